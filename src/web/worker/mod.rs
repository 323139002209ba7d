//! Has a worker answer the tables' questions, so that the page never stutters.

pub(super) mod inside;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;

use seabattle_app::table::Question;
use seabattle_engine::json;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use super::address;
use super::queue::{self, on};

const SCRIPT: &str = "worker.js";
/// How long a question waits for the worker to start, in milliseconds. A download can stall and never fail.
const START_TIMEOUT: u32 = 2000;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Starting,
    Idle,
    Busy,
    /// The worker is late, could not be fetched, or has crashed. The page answers its own questions.
    Absent,
}

struct Asked {
    message: String,
    reply: Box<dyn FnOnce(&str)>,
}

#[derive(Default)]
pub(super) struct Worker {
    worker: OnceCell<web_sys::Worker>,
    state: Cell<State>,
    /// Oldest first. The worker is given one at a time.
    waiting: RefCell<VecDeque<Asked>>,
}

impl Worker {
    pub fn ask<Q: Question>(&'static self, question: &Q, reply: impl FnOnce(Q::Answer) + 'static) {
        let reply = move |answer: &str| reply(json::read(answer).expect("the worker runs this very build"));
        let message = format!("{} {}", Q::KIND, json::write(question));
        self.waiting.borrow_mut().push_back(Asked { message, reply: Box::new(reply) });
        self.send_next();
    }

    fn send_next(&'static self) {
        let Some(message) = self.next_message() else { return };
        let worker = self.worker.get_or_init(|| self.start());
        match self.state.get() {
            State::Idle => {
                self.state.set(State::Busy);
                worker.post_message(&message.into()).unwrap_throw();
            }
            State::Absent => queue::push(|| {
                if let Some(message) = self.next_message() {
                    self.deliver(&inside::answer(&message));
                }
            }),
            State::Starting | State::Busy => {}
        }
    }

    fn next_message(&self) -> Option<String> {
        self.waiting.borrow().front().map(|asked| asked.message.clone())
    }

    fn deliver(&'static self, answer: &str) {
        let asked = self.waiting.borrow_mut().pop_front().unwrap_throw();
        (asked.reply)(answer);
        self.send_next();
    }

    fn start(&'static self) -> web_sys::Worker {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&address::of_file(SCRIPT), &options).unwrap_throw();
        worker.post_message(&wasm_bindgen::module()).unwrap_throw();
        // Its first message only says that it is listening.
        on(&worker, "message", |event: &MessageEvent| match self.state.replace(State::Idle) {
            State::Busy => self.deliver(&event.data().as_string().unwrap_throw()),
            _ => self.send_next(),
        });
        on(&worker, "error", |event: &Event| {
            // A failed download needs no report, since the page answers instead. A crash must reach the console.
            if self.state.get() != State::Busy {
                event.prevent_default();
            }
            self.answer_on_page();
        });
        queue::after(START_TIMEOUT, || {
            if self.state.get() == State::Starting {
                self.answer_on_page();
            }
        })
        .forget();
        worker
    }

    fn answer_on_page(&'static self) {
        self.state.set(State::Absent);
        self.send_next();
    }
}
