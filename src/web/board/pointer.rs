//! Turns a mouse, a pen or a finger into gestures.

use std::cell::{Cell as Shared, OnceCell};

use seabattle_app::table::{Device, Gesture};
use seabattle_engine::grid::Cell;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Event, HtmlElement, MouseEvent, PointerEvent};

use super::canvas::Canvas;
use super::gestures::Gestures;
use super::grid::Grid;
use crate::web::dom::{Markup, root};
use crate::web::queue::on;

/// How far a press moves before it is a drag, in CSS pixels.
const MOUSE_SLOP: i32 = 8;
const FINGER_SLOP: i32 = 16;
/// How far above a finger a ship from the dock is dragged, in cells, so that the finger does not hide it. One that is on
/// the board already stays under the finger, or it would jump.
const LIFT: f64 = 1.4;
/// No double click has a longer gap, in milliseconds.
const DOUBLE_CLICK: f64 = 1000.0;

pub(super) struct Pointer {
    frame: HtmlElement,
    canvas: &'static Canvas,
    grid: &'static Grid,
    gestures: &'static Gestures,
    state: State,
}

#[derive(Default)]
struct State {
    press: Shared<Option<Press>>,
    touching: Shared<bool>,
    hovered: Shared<Option<Cell>>,
    clicked_at: Shared<Option<f64>>,
    dragging: Shared<bool>,
    /// Set once a press has been a drag or a right click, so that its end is no click.
    is_not_a_click: Shared<bool>,
    /// Where ships wait to be placed.
    dock: OnceCell<HtmlElement>,
}

#[derive(Clone, Copy)]
struct Press {
    x: i32,
    y: i32,
    cell: Option<Cell>,
    /// Decided when the press begins, because a ship leaves its cells once it is lifted.
    may_drag: bool,
}

impl Pointer {
    pub fn bind(
        frame: HtmlElement,
        canvas: &'static Canvas,
        grid: &'static Grid,
        gestures: &'static Gestures,
    ) -> &'static Self {
        let pointer: &'static Self =
            Box::leak(Box::new(Self { frame, canvas, grid, gestures, state: State::default() }));
        pointer.listen();
        pointer
    }

    fn listen(&'static self) {
        let canvas = &self.canvas.element;
        self.accept_drags_from(canvas);
        // A click, unlike the end of a press, never follows a scroll or a pinch.
        on(canvas, "click", |event| self.click(event));
        on(canvas, "pointerleave", |_: &Event| self.hover(None));
        on(canvas, "contextmenu", |event: &MouseEvent| {
            event.prevent_default();
            if let Some(cell) = self.cell_under(event).filter(|_| !self.state.touching.get()) {
                // On a Mac this is Ctrl and the left button, and Safari sends a click after it.
                self.state.is_not_a_click.set(true);
                if !self.state.dragging.get() {
                    self.state.press.take();
                }
                self.gestures.send(Gesture::Turn(cell));
            }
        });
        on(canvas, "touchmove", |event: &Event| {
            if self.state.press.get().is_some_and(|press| press.may_drag) && event.cancelable() {
                event.prevent_default();
            }
        });
    }

    pub fn accept_drags_from(&'static self, source: &HtmlElement) {
        on(source, "pointerdown", |event| self.press(event));
        on(source, "pointermove", |event| self.slide(event));
        on(source, "pointerup", |_: &Event| self.release(Gesture::Drop));
        on(source, "pointercancel", |_: &Event| self.release(Gesture::Abandon));
    }

    pub fn set_dock(&self, dock: &HtmlElement) {
        self.state.dock.get_or_init(|| dock.clone());
    }

    /// A finger that starts on open water is scrolling the page.
    fn may_drag(&self, from: Option<Cell>) -> bool {
        self.takes_drags()
            && (!self.state.touching.get() || from.is_none_or(|cell| self.canvas.is_movable(cell)))
    }

    fn press(&self, event: &PointerEvent) {
        // A second finger makes it a pinch.
        self.release(Gesture::Abandon);
        self.state.touching.set(event.pointer_type() == "touch");
        if event.is_primary() && event.button() == 0 {
            let (x, y) = (event.client_x(), event.client_y());
            let cell = self.cell_under(event);
            self.state.press.set(Some(Press { x, y, cell, may_drag: self.may_drag(cell) }));
            self.state.is_not_a_click.set(false);
            let source: Option<HtmlElement> = event.current_target().map(JsCast::unchecked_into);
            source.map(|source| source.set_pointer_capture(event.pointer_id()));
        }
    }

    fn slide(&self, event: &PointerEvent) {
        let touching = event.pointer_type() == "touch";
        let Some(press) = self.state.press.get().filter(|press| press.may_drag) else {
            return self.hover(self.cell_under(event).filter(|_| !touching));
        };
        let moved = (event.client_x() - press.x).abs().max((event.client_y() - press.y).abs());
        let slop = if touching { FINGER_SLOP } else { MOUSE_SLOP };
        if moved > slop && !self.state.dragging.replace(true) {
            self.state.is_not_a_click.set(true);
            self.gestures.send(Gesture::Grab(press.cell));
        }
        if !self.state.dragging.get() {
            return;
        }
        if self.is_over_dock(event) {
            self.gestures.send(Gesture::CarryAway);
        } else {
            let (x, y) = self.locate(event);
            let y = if touching && press.cell.is_none() { y - self.lift(event) } else { y };
            self.gestures.send(Gesture::Carry { column: x.floor() as i32, row: y.floor() as i32 });
        }
    }

    fn dock_area(&self) -> Option<DomRect> {
        self.state.dock.get().map(|dock| dock.get_bounding_client_rect())
    }

    fn is_over_dock(&self, event: &MouseEvent) -> bool {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        let holds = |area: DomRect| {
            (area.left()..=area.right()).contains(&x) && (area.top()..=area.bottom()).contains(&y)
        };
        self.dock_area().is_some_and(holds)
    }

    /// The lift shrinks towards the foot of the screen or a dock below, or no finger could reach the last row.
    fn lift(&self, event: &MouseEvent) -> f64 {
        let last_row = self.canvas.element.get_bounding_client_rect().bottom();
        let dock = self.dock_area().map(|dock| dock.top()).filter(|&top| top >= last_row);
        let floor = dock.unwrap_or(f64::MAX).min(root().client_height().into());
        let room = (floor - f64::from(event.client_y())) * f64::from(self.canvas.size());
        (room / f64::from(self.canvas.element.client_width()) - 0.5).clamp(0.0, LIFT)
    }

    fn release(&self, ending: Gesture) {
        self.state.press.take();
        if self.state.dragging.take() {
            self.gestures.send(ending);
        }
    }

    fn click(&self, event: &MouseEvent) {
        let is_not_a_click = self.state.is_not_a_click.take();
        let Some(cell) = self.cell_under(event).filter(|_| !is_not_a_click) else { return };
        // The browser counts quick taps on neighbouring cells as a double click, and both must fire. But ignore the
        // second half of a double click on a button that the board has just replaced.
        let before = self.state.clicked_at.replace(Some(event.time_stamp()));
        if event.detail() > 1 && before.is_none_or(|before| event.time_stamp() - before > DOUBLE_CLICK) {
            return;
        }
        self.grid.move_cursor(cell);
        let device = if self.state.touching.get() { Device::Touch } else { Device::Mouse };
        self.gestures.send(Gesture::Choose(cell, device));
    }

    fn hover(&self, cell: Option<Cell>) {
        if self.state.hovered.replace(cell) != cell {
            self.gestures.send(Gesture::Point(cell));
        }
    }

    pub fn take_drags(&self, is_on: bool) {
        self.frame.flag("data-drags", is_on);
    }

    fn takes_drags(&self) -> bool {
        self.frame.has_attribute("data-drags")
    }

    /// Where the pointer is, in cells from the board's top left corner.
    fn locate(&self, event: &MouseEvent) -> (f64, f64) {
        let area = self.canvas.element.get_bounding_client_rect();
        let cell = area.width() / f64::from(self.canvas.size());
        // The event names a whole pixel, so aim at its middle.
        let (x, y) = (f64::from(event.client_x()) + 0.5, f64::from(event.client_y()) + 0.5);
        ((x - area.left()) / cell, (y - area.top()) / cell)
    }

    fn cell_under(&self, event: &MouseEvent) -> Option<Cell> {
        let (x, y) = self.locate(event);
        self.grid.cell_at(x.floor() as i32, y.floor() as i32)
    }
}
