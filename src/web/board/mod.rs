//! A board on the page: a canvas to look at and point at, and a grid behind it for keys and screen readers.

mod keys;
mod pointer;

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, HtmlElement, ResizeObserver};

use super::dom::{Markup, find, media_matches, on, stamp, window};
use super::paint::{Pen, Picture};
use crate::grid::{Cell, Cells};
use crate::table::Gesture;
use crate::text;

/// How long the newest mark takes to settle, in milliseconds.
const SETTLING: f64 = 500.0;

type Listener = Box<dyn Fn(Gesture)>;

pub struct BoardView {
    frame: HtmlElement,
    canvas: HtmlCanvasElement,
    size: i32,
    listener: RefCell<Option<Listener>>,
    picture: RefCell<Option<Box<dyn Picture>>>,
    /// When the picture's newest mark was made.
    marked_at: Slot<f64>,
    next_frame: RefCell<Option<AnimationFrame>>,
    pointer: pointer::Pointer,
}

impl BoardView {
    /// Binds to a canvas that is alone in a `.board`.
    pub fn new(canvas: &str, size: i32) -> Rc<Self> {
        let canvas: HtmlCanvasElement = find(canvas).unchecked_into();
        let board = Rc::new(Self {
            frame: canvas.parent_element().unwrap_throw().unchecked_into(),
            canvas,
            size,
            listener: RefCell::default(),
            picture: RefCell::default(),
            marked_at: Slot::new(f64::MIN),
            next_frame: RefCell::default(),
            pointer: pointer::Pointer::default(),
        });
        board.build_grid();
        board.bind_keys();
        board.bind_pointer();
        board.repaint_on_resize();
        board
    }

    pub fn listen(&self, listener: impl Fn(Gesture) + 'static) {
        *self.listener.borrow_mut() = Some(Box::new(listener));
    }

    /// Shows `picture` on the next frame. `name` is what a screen reader calls the board.
    pub fn show(self: &Rc<Self>, name: &str, picture: impl Picture + 'static) {
        self.show_boxed(name, Box::new(picture));
    }

    fn show_boxed(self: &Rc<Self>, name: &str, picture: Box<dyn Picture>) {
        self.frame.find("[role=grid]").attr("aria-label", name);
        for (cell, element) in self.cells().iter().zip(self.frame.all("[role=gridcell]")) {
            element.attr("aria-label", &picture.describe(cell));
        }
        for (column, letter) in (0..).zip(self.frame.all(".columns > *")) {
            letter.say(&text::board::column(column).to_string());
        }
        let newest = picture.newest();
        let before = self.picture.replace(Some(picture));
        if before.is_some_and(|before| before.newest() != newest)
            && !media_matches("(prefers-reduced-motion)")
        {
            self.marked_at.set(now());
        }
        self.repaint();
    }

    fn cells(&self) -> Cells {
        Cells::block(self.size as u32, self.size as u32)
    }

    fn cell_at(&self, column: i32, row: i32) -> Option<Cell> {
        Cell::at(column, row).filter(|&cell| self.cells().contains(cell))
    }

    fn tell(&self, gesture: Gesture) {
        if let Some(listener) = &*self.listener.borrow() {
            listener(gesture);
        }
    }

    fn build_grid(&self) {
        let (size, backing) = (self.size as usize, stamp("#board-template"));
        backing.find(".columns").rows("#label-template", size);
        for (number, label) in (1..).zip(backing.find(".rows").rows("#label-template", size)) {
            label.say(&usize::to_string(&number));
        }
        for row in backing.find("[role=grid]").rows("#row-template", size) {
            row.rows("#cell-template", size);
        }
        backing.find("[role=gridcell]").set_tab_index(0);
        self.canvas.attr("aria-hidden", "true");
        self.frame.add(&backing);
    }

    fn repaint_on_resize(self: &Rc<Self>) {
        let board = self.clone();
        let repaint = Closure::<dyn Fn()>::new(move || board.repaint()).into_js_value();
        ResizeObserver::new(repaint.unchecked_ref()).unwrap_throw().observe(&self.canvas);
        self.repaint_on_new_density();
    }

    /// Zooming, or moving to another monitor, can change the pixels without changing the size.
    fn repaint_on_new_density(self: &Rc<Self>) {
        let dpi = (window().device_pixel_ratio() * 96.0) as u32;
        let query = format!("(min-resolution: {}dpi) and (max-resolution: {}dpi)", dpi - 1, dpi + 1);
        let (list, board) = (window().match_media(&query).ok().flatten().unwrap_throw(), self.clone());
        gloo_events::EventListener::once(&list, "change", move |_| {
            board.repaint();
            board.repaint_on_new_density();
        })
        .forget();
    }

    fn repaint(self: &Rc<Self>) {
        let board = self.clone();
        self.next_frame.borrow_mut().get_or_insert_with(|| request_animation_frame(move |_| board.paint()));
    }

    fn paint(self: &Rc<Self>) {
        self.next_frame.take();
        let age = now() - self.marked_at.get();
        if let (Some(picture), Some(pen)) = (&*self.picture.borrow(), Pen::on(&self.canvas, self.size)) {
            picture.paint(&pen, age);
            if age < SETTLING {
                self.repaint();
            }
        }
    }
}

fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// Listens on behalf of a board.
fn relay<E: JsCast + 'static>(
    board: &Rc<BoardView>,
    target: &HtmlElement,
    event: &'static str,
    handle: fn(&BoardView, &E),
) {
    let board = board.clone();
    on(target, event, move |event: &Event| handle(&board, event.unchecked_ref()));
}
