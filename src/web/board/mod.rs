//! A board on the page: a canvas to look at and point at, and a grid behind it for keys and screen readers.

mod canvas;
mod gestures;
mod grid;
mod pointer;

use std::rc::Rc;

use canvas::Canvas;
use gestures::Gestures;
use grid::Grid;
use pointer::Pointer;
use seabattle_app::table::Gesture;
use seabattle_engine::grid::{Cell, Cells};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::app::App;
use super::paint::Picture;

pub struct BoardView {
    app: &'static App,
    canvas: &'static Canvas,
    grid: &'static Grid,
    pointer: &'static Pointer,
    gestures: &'static Gestures,
}

impl BoardView {
    /// Binds to the canvas of a `.board`, for as long as the page lives.
    pub fn of(app: &'static App, canvas: &HtmlCanvasElement) -> Rc<Self> {
        let frame: HtmlElement = canvas.parent_element().unwrap_throw().unchecked_into();
        let gestures: &'static Gestures = Box::leak(Box::default());
        let (canvas, grid) = (Canvas::bind(app, canvas), Grid::add_to(&frame, gestures));
        Rc::new(Self { app, canvas, grid, pointer: Pointer::bind(frame, canvas, grid, gestures), gestures })
    }

    /// Call it once. Each gesture comes as a job of its own on the queue.
    pub fn listen(&self, listener: impl Fn(Gesture) + 'static) {
        self.gestures.listen(listener);
    }

    /// Shows `picture` on the next frame. `name` is what a screen reader calls the board.
    pub fn show(&self, name: &str, picture: impl Picture + 'static) {
        self.grid.resize(picture.size());
        self.grid.label(self.app.words(), name);
        self.grid.describe(self.app.words(), &picture, Cells::ALL);
        self.canvas.show(Box::new(picture));
    }

    /// Shows a picture that differs from the last only in what follows the pointer.
    pub fn hover(&self, picture: impl Picture + 'static) {
        self.grid.describe(self.app.words(), &picture, self.canvas.under_pointer() | picture.under_pointer());
        self.canvas.show(Box::new(picture));
    }

    /// Leaves no trace of the picture, not even in a board that is out of view.
    pub fn clear(&self) {
        self.canvas.clear();
        self.grid.resize(0);
    }

    pub fn focus(&self) {
        self.grid.focus();
    }

    pub fn has_focus(&self) -> bool {
        self.grid.has_focus()
    }

    /// Moves the key cursor to `cell`, if the board has the focus.
    pub fn point_at(&self, cell: Cell) {
        self.grid.point_at(cell);
    }

    /// Puts the cursor back in the corner, so that the next player cannot see where the last one left it.
    pub fn reset_cursor(&self) {
        self.grid.move_cursor(Cell::default());
    }

    /// Only while this is on does a drag belong to the game, and not scroll the page.
    pub fn take_drags(&self, on: bool) {
        self.pointer.take_drags(on);
    }

    /// Lets a drag that starts on `source` end on the board.
    pub fn accept_drags_from(&self, source: &HtmlElement) {
        self.pointer.accept_drags_from(source);
    }

    /// A drag that ends on `dock` is not on the board, however near it is.
    pub fn set_dock(&self, dock: &HtmlElement) {
        self.pointer.set_dock(dock);
    }
}
