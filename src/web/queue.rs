//! The one queue through which everything reaches a page: events, timers, frames, and answers from storage, the
//! worker and the socket.
//!
//! Changing the page can fire an event on the spot, as hiding a field fires `change`. Such an event waits here
//! until the job in hand has ended, so no handler ever runs inside another. `clippy.toml` forbids the ways round it.
//!
//! The browser has finished with an event that waited. Its `target` holds, but it has no `current_target` or
//! `composed_path`, and cannot be cancelled. A click or a key from the player never waits.
//!
//! Jobs are boxed at once, so that the module holds one copy of the code behind them and not one for each caller.

#![expect(clippy::disallowed_methods, reason = "these are the wrappers that all other code must use")]

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::AnimationFrame;
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, ResizeObserver};

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
}

/// Runs `job` now or, if another is running, after that and all that were pushed before.
pub fn push(job: impl FnOnce() + 'static) {
    push_boxed(Box::new(job));
}

fn push_boxed(job: Box<dyn FnOnce()>) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(job));
    if !IS_BUSY.get() {
        run_first(|| {});
    }
}

fn queued(job: Box<dyn FnOnce()>) -> impl FnOnce() {
    || push_boxed(job)
}

/// Runs `job`, and then all that it has pushed. Only the browser calls it, never another job.
fn run_first<T>(job: impl FnOnce() -> T) -> T {
    IS_BUSY.set(true);
    let result = job();
    while let Some(next) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        next();
    }
    IS_BUSY.set(false);
    result
}

/// Listens for as long as the page lives.
pub fn on<E: JsCast>(target: &EventTarget, event: &'static str, handle: impl Fn(&E) + 'static) {
    listen(target, event, handle).forget();
}

/// The same, but ahead of the listeners of anything inside `target`.
pub fn on_capture<E: JsCast>(target: &EventTarget, event: &'static str, handle: impl Fn(&E) + 'static) {
    listen_in(
        EventListenerPhase::Capture,
        target,
        event,
        Rc::new(move |event| handle(event.unchecked_ref())),
    )
    .forget();
}

/// Listens for the next such event only.
pub fn once(target: &EventTarget, event: &'static str, job: impl FnOnce() + 'static) {
    EventListener::once(target, event, |_| push(job)).forget();
}

/// Watches the size of `element` for as long as the page lives.
pub fn on_resize(element: &Element, job: impl Fn() + Clone + 'static) {
    let callback = Closure::<dyn Fn()>::new(move || push(job.clone())).into_js_value();
    ResizeObserver::new(callback.unchecked_ref()).unwrap_throw().observe(element);
}

/// Listens until the result is dropped.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    event: &'static str,
    handle: impl Fn(&E) + 'static,
) -> EventListener {
    listen_in(EventListenerPhase::Bubble, target, event, Rc::new(move |event| handle(event.unchecked_ref())))
}

fn listen_in(
    phase: EventListenerPhase,
    target: &EventTarget,
    event: &'static str,
    handle: Rc<dyn Fn(&Event)>,
) -> EventListener {
    EventListener::new_with_options(
        target,
        event,
        EventListenerOptions { phase, passive: false },
        move |event| {
            let (handle, event) = (handle.clone(), event.clone());
            push(move || handle(&event));
        },
    )
}

/// Dropping the result cancels it.
pub fn after(milliseconds: u32, job: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(milliseconds, queued(Box::new(job)))
}

/// Dropping the result stops it.
pub fn every(milliseconds: u32, job: impl Fn() + Clone + 'static) -> Interval {
    Interval::new(milliseconds, move || push(job.clone()))
}

/// Dropping the result cancels it.
pub fn before_next_frame(job: impl FnOnce() + 'static) -> AnimationFrame {
    gloo_render::request_animation_frame(|_| push(job))
}

/// Each stretch of `task` between two waits is one job.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(mut task: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(std::future::poll_fn(move |context| {
        run_first(|| task.as_mut().poll(context))
    }));
}

/// Lets the page paint and answer input, in the middle of a long task.
pub async fn yield_to_browser() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}
