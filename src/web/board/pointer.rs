//! Turns a mouse, a pen or a finger into gestures.

use std::cell::{Cell as Shared, OnceCell};
use std::rc::Rc;

use seabattle_app::table::{Device, Gesture};
use seabattle_engine::grid::Cell;
use web_sys::{DomRect, Event, HtmlElement, MouseEvent, PointerEvent};

use super::{BoardView, relay};
use crate::web::dom::{Markup, root};

/// How far a press moves before it is a drag, in CSS pixels.
const MOUSE_SLOP: i32 = 8;
const FINGER_SLOP: i32 = 16;
/// How far above a finger its load is carried, in cells, so that the finger does not hide it.
const LIFT: f64 = 1.4;
/// No double click has a longer gap, in milliseconds.
const DOUBLE_CLICK: f64 = 1000.0;

#[derive(Default)]
pub(super) struct Pointer {
    press: Shared<Option<Press>>,
    touching: Shared<bool>,
    hovered: Shared<Option<Cell>>,
    clicked_at: Shared<Option<f64>>,
    dragging: Shared<bool>,
    /// Set once a press has been a drag or a right click, so that its end is no click.
    spent: Shared<bool>,
    /// Where ships wait to be placed.
    dock: OnceCell<HtmlElement>,
}

#[derive(Clone, Copy)]
struct Press {
    x: i32,
    y: i32,
    cell: Option<Cell>,
    /// Settled when it lands, because a ship leaves its cells once it is lifted.
    may_drag: bool,
}

impl BoardView {
    pub(super) fn bind_pointer(self: &Rc<Self>) {
        self.accept_drags_from(&self.canvas);
        // A click, unlike the end of a press, never follows a scroll or a pinch.
        relay(self, &self.canvas, "click", Self::click);
        relay(self, &self.canvas, "pointerleave", |board, _: &Event| board.pass_over(None));
        relay(self, &self.canvas, "contextmenu", |board, event: &MouseEvent| {
            event.prevent_default();
            if let Some(cell) = board.cell_under(event).filter(|_| !board.pointer.touching.get()) {
                // On a Mac this is Ctrl and the left button, and Safari sends a click after it.
                board.pointer.spent.set(true);
                if !board.pointer.dragging.get() {
                    board.pointer.press.take();
                }
                board.tell(Gesture::Turn(cell));
            }
        });
        relay(self, &self.canvas, "touchmove", |board, event: &Event| {
            if board.pointer.press.get().is_some_and(|press| press.may_drag) && event.cancelable() {
                event.prevent_default();
            }
        });
    }

    /// Lets a drag that starts on `source` end on the board.
    pub fn accept_drags_from(self: &Rc<Self>, source: &HtmlElement) {
        relay(self, source, "pointerdown", Self::press);
        relay(self, source, "pointermove", Self::slide);
        relay(self, source, "pointerup", |board, _: &Event| board.release(Gesture::Drop));
        relay(self, source, "pointercancel", |board, _: &Event| board.release(Gesture::Abandon));
    }

    /// A drag that ends on `dock` is not on the board, however near it is.
    pub fn set_dock(&self, dock: &HtmlElement) {
        self.pointer.dock.get_or_init(|| dock.clone());
    }

    /// A finger that starts on open water is scrolling the page.
    fn may_drag(&self, from: Option<Cell>) -> bool {
        let on_a_ship =
            |cell| self.picture.borrow().as_ref().is_some_and(|picture| picture.movable().contains(cell));
        self.takes_drags() && (!self.pointer.touching.get() || from.is_none_or(on_a_ship))
    }

    fn press(&self, event: &PointerEvent) {
        // A second finger makes it a pinch.
        self.release(Gesture::Abandon);
        self.pointer.touching.set(event.pointer_type() == "touch");
        if event.is_primary() && event.button() == 0 {
            let (x, y) = (event.client_x(), event.client_y());
            let cell = self.cell_under(event);
            self.pointer.press.set(Some(Press { x, y, cell, may_drag: self.may_drag(cell) }));
            self.pointer.spent.set(false);
            let source: Option<HtmlElement> =
                event.current_target().map(wasm_bindgen::JsCast::unchecked_into);
            source.map(|source| source.set_pointer_capture(event.pointer_id()));
        }
    }

    fn slide(&self, event: &PointerEvent) {
        let touching = event.pointer_type() == "touch";
        let Some(press) = self.pointer.press.get().filter(|press| press.may_drag) else {
            return self.pass_over(self.cell_under(event).filter(|_| !touching));
        };
        let moved = (event.client_x() - press.x).abs().max((event.client_y() - press.y).abs());
        let slop = if touching { FINGER_SLOP } else { MOUSE_SLOP };
        if moved > slop && !self.pointer.dragging.replace(true) {
            self.pointer.spent.set(true);
            self.tell(Gesture::Grab(press.cell));
        }
        if !self.pointer.dragging.get() {
            return;
        }
        if self.is_over_dock(event) {
            self.tell(Gesture::CarryAway);
        } else {
            let (x, y) = self.locate(event);
            let y = if touching { y - self.lift(event) } else { y };
            self.tell(Gesture::Carry { column: x.floor() as i32, row: y.floor() as i32 });
        }
    }

    fn dock_area(&self) -> Option<DomRect> {
        self.pointer.dock.get().map(|dock| dock.get_bounding_client_rect())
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
        let last_row = self.canvas.get_bounding_client_rect().bottom();
        let dock = self.dock_area().map(|dock| dock.top()).filter(|&top| top >= last_row);
        let floor = dock.unwrap_or(f64::MAX).min(root().client_height().into());
        let room = (floor - f64::from(event.client_y())) * f64::from(self.size.get());
        (room / f64::from(self.canvas.client_width()) - 0.5).clamp(0.0, LIFT)
    }

    fn release(&self, ending: Gesture) {
        self.pointer.press.take();
        if self.pointer.dragging.take() {
            self.tell(ending);
        }
    }

    fn click(&self, event: &MouseEvent) {
        let spent = self.pointer.spent.take();
        let Some(cell) = self.cell_under(event).filter(|_| !spent) else { return };
        // Quick taps on neighbouring cells count as a double click too, and each is meant. One whose first half
        // was on something else, which has made way for the board, is not.
        let before = self.pointer.clicked_at.replace(Some(event.time_stamp()));
        if event.detail() > 1 && before.is_none_or(|before| event.time_stamp() - before > DOUBLE_CLICK) {
            return;
        }
        self.move_cursor(cell);
        let device = if self.pointer.touching.get() { Device::Touch } else { Device::Mouse };
        self.tell(Gesture::Choose(cell, device));
    }

    fn pass_over(&self, cell: Option<Cell>) {
        if self.pointer.hovered.replace(cell) != cell {
            self.tell(Gesture::Point(cell));
        }
    }

    /// Only while this is on does a drag belong to the game, and not scroll the page.
    pub fn take_drags(&self, on: bool) {
        self.frame.flag("data-drags", on);
    }

    fn takes_drags(&self) -> bool {
        self.frame.has_attribute("data-drags")
    }

    /// Where the pointer is, in cells from the board's top left corner.
    fn locate(&self, event: &MouseEvent) -> (f64, f64) {
        let area = self.canvas.get_bounding_client_rect();
        let cell = area.width() / f64::from(self.size.get());
        // The event names a whole pixel, so aim at its middle.
        let (x, y) = (f64::from(event.client_x()) + 0.5, f64::from(event.client_y()) + 0.5);
        ((x - area.left()) / cell, (y - area.top()) / cell)
    }

    fn cell_under(&self, event: &MouseEvent) -> Option<Cell> {
        let (x, y) = self.locate(event);
        self.cell_at(x.floor() as i32, y.floor() as i32)
    }
}
