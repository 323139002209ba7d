//! The board as one tab stop, with a cursor that the arrows move.

use std::rc::Rc;

use seabattle_app::table::{Device, Gesture};
use seabattle_engine::grid::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::{BoardView, relay};
use crate::web::dom::Markup;

impl BoardView {
    pub fn focus(&self) {
        let cursor = self
            .elements
            .borrow()
            .iter()
            .map(|(_, element)| element)
            .find(|cell| cell.tab_index() == 0)
            .cloned();
        cursor.inspect(Markup::take_focus);
    }

    /// Puts the cursor back in the corner, where it tells nothing of what was done last.
    pub fn reset_cursor(&self) {
        self.move_cursor(Cell::default());
    }

    pub fn has_focus(&self) -> bool {
        self.frame.matches(":focus-within").unwrap_or_default()
    }

    /// Moves the key cursor to `cell`, if the board has the focus.
    pub fn point_at(&self, cell: Cell) {
        if self.has_focus() {
            self.move_cursor(cell);
            self.focus();
            self.tell(Gesture::Point(Some(cell)));
        }
    }

    pub(super) fn bind_keys(self: &Rc<Self>) {
        let grid = &self.backing.grid;
        // A screen reader moves the focus by itself.
        relay(self, grid, "focusin", |board, event: &Event| {
            if let Some(cell) = board.target(event) {
                board.move_cursor(cell);
            }
        });
        relay(self, grid, "keydown", Self::key_down);
        // The grid lets the pointer through, so these clicks come from a screen reader.
        relay(self, grid, "click", |board, event: &Event| {
            if let Some(cell) = board.target(event) {
                board.tell(Gesture::Choose(cell, Device::Keys));
            }
        });
        relay(self, grid, "keyup", |board, event: &KeyboardEvent| {
            if event.key() == "Tab" {
                board.tell(Gesture::Point(board.target(event)));
            }
        });
    }

    fn key_down(&self, event: &KeyboardEvent) {
        let Some(cell) = self.target(event).filter(|_| !event.alt_key() && !event.meta_key()) else { return };
        let (column, row, last) = (cell.column(), cell.row(), self.size.get() - 1);
        let go = |column, row| {
            self.point_at(self.cell_at(column, row).unwrap_or(cell));
        };
        match event.key().as_str() {
            "ArrowLeft" => go(column - 1, row),
            "ArrowRight" => go(column + 1, row),
            "ArrowUp" => go(column, row - 1),
            "ArrowDown" => go(column, row + 1),
            "Home" => go(0, if event.ctrl_key() { 0 } else { row }),
            "End" => go(last, if event.ctrl_key() { last } else { row }),
            "PageUp" => go(column, 0),
            "PageDown" => go(column, last),
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => self.tell(Gesture::Choose(cell, Device::Keys)),
            "Tab" => return self.tell(Gesture::Point(None)),
            _ => return,
        }
        event.prevent_default();
    }

    /// Makes `cell` the board's tab stop.
    pub(super) fn move_cursor(&self, to: Cell) {
        for (cell, element) in self.elements.borrow().iter() {
            element.attr("tabindex", if *cell == to { "0" } else { "-1" });
        }
    }

    fn target(&self, event: &Event) -> Option<Cell> {
        let target: HtmlElement = event.target()?.unchecked_into();
        self.elements.borrow().iter().find(|(_, element)| *element == target).map(|&(cell, _)| cell)
    }
}
