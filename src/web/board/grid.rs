//! The elements behind a board's canvas, for keys and screen readers: one tab stop, with a cursor that the arrows move.

use std::cell::{Cell as Shared, RefCell};

use seabattle_app::table::{Device, Gesture};
use seabattle_app::text::{Words, chart};
use seabattle_engine::grid::{Cell, Cells};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::gestures::Gestures;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::paint::Picture;
use crate::web::queue::on;

elements! {
    struct Templates {
        board_template: Template,
        label_template: Template,
        row_template: Template,
        cell_template: Template,
    }
}

elements! {
    struct Parts {
        element: HtmlElement,
        columns: HtmlElement,
        rows: HtmlElement,
        grid: HtmlElement = "[role=grid]",
    }
}

pub(super) struct Grid {
    frame: HtmlElement,
    templates: Templates,
    parts: Parts,
    gestures: &'static Gestures,
    /// Cells along a side.
    size: Shared<i32>,
    /// Each cell with its element, row by row.
    cells: RefCell<Vec<(Cell, HtmlElement)>>,
}

impl Grid {
    pub fn add_to(frame: &HtmlElement, gestures: &'static Gestures) -> &'static Self {
        let templates = Templates::on_page();
        let parts = Parts::within(&templates.board_template.copy());
        frame.add(&parts.element);
        let grid: &'static Self = Box::leak(Box::new(Self {
            frame: frame.clone(),
            templates,
            parts,
            gestures,
            size: Shared::default(),
            cells: RefCell::default(),
        }));
        grid.listen();
        grid
    }

    /// Names the board and its columns.
    pub fn label(&self, words: &Words, name: &str) {
        self.parts.grid.attr("aria-label", name);
        let letters = self.templates.label_template.fill(&self.parts.columns, self.size.get() as usize);
        for (column, letter) in (0..).zip(letters) {
            letter.say(&chart::column(words, column).to_string());
        }
    }

    /// Tells a screen reader what `picture` shows in the `changed` cells.
    pub fn describe(&self, words: &Words, picture: &dyn Picture, changed: Cells) {
        for (cell, element) in self.cells.borrow().iter().filter(|(cell, _)| changed.contains(*cell)) {
            element.attr("aria-label", &picture.describe(words, *cell));
        }
    }

    pub fn resize(&self, size: usize) {
        if self.size.replace(size as i32) == size as i32 {
            return;
        }
        let Templates { label_template, row_template, cell_template, .. } = &self.templates;
        self.frame.css("--cells", &size.to_string());
        for (number, label) in (1..).zip(label_template.fill(&self.parts.rows, size)) {
            label.say(&usize::to_string(&number));
        }
        let rows = row_template.fill(&self.parts.grid, size);
        let elements = rows.iter().flat_map(|row| cell_template.fill(row, size));
        self.cells.replace(Cells::block(size as u32, size as u32).iter().zip(elements).collect());
        self.move_cursor(Cell::default());
    }

    /// There is none off the board.
    pub fn cell_at(&self, column: i32, row: i32) -> Option<Cell> {
        Cell::at(column, row).filter(|_| column.max(row) < self.size.get())
    }

    pub fn focus(&self) {
        if let Some((_, cursor)) = self.cells.borrow().iter().find(|(_, element)| element.tab_index() == 0) {
            cursor.take_focus();
        }
    }

    pub fn has_focus(&self) -> bool {
        self.frame.matches(":focus-within").unwrap_or_default()
    }

    pub fn point_at(&'static self, cell: Cell) {
        if self.has_focus() {
            self.move_cursor(cell);
            self.focus();
            self.gestures.send(Gesture::Point(Some(cell)));
        }
    }

    fn listen(&'static self) {
        let grid = &self.parts.grid;
        // A screen reader moves the focus by itself.
        on(grid, "focusin", |event: &Event| {
            if let Some(cell) = self.target(event) {
                self.move_cursor(cell);
            }
        });
        on(grid, "keydown", |event| self.key_down(event));
        // The grid lets the pointer through, so these clicks come from a screen reader.
        on(grid, "click", |event: &Event| {
            if let Some(cell) = self.target(event) {
                self.gestures.send(Gesture::Choose(cell, Device::Keys));
            }
        });
        on(grid, "keyup", |event: &KeyboardEvent| {
            if event.key() == "Tab" {
                self.gestures.send(Gesture::Point(self.target(event)));
            }
        });
    }

    fn key_down(&'static self, event: &KeyboardEvent) {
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
            "Enter" | " " => self.gestures.send(Gesture::Choose(cell, Device::Keys)),
            "Tab" => return self.gestures.send(Gesture::Point(None)),
            _ => return,
        }
        event.prevent_default();
    }

    /// Makes `cell` the board's tab stop.
    pub fn move_cursor(&self, to: Cell) {
        for (cell, element) in self.cells.borrow().iter() {
            element.attr("tabindex", if *cell == to { "0" } else { "-1" });
        }
    }

    fn target(&self, event: &Event) -> Option<Cell> {
        let target: HtmlElement = event.target()?.unchecked_into();
        self.cells.borrow().iter().find(|(_, element)| *element == target).map(|&(cell, _)| cell)
    }
}
