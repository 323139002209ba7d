//! A board on the page: a canvas to look at and point at, and a grid behind it for keys and screen readers.

mod keys;
mod pointer;

use std::cell::{Cell as Shared, RefCell};
use std::rc::Rc;

use gloo_render::AnimationFrame;
use seabattle_app::table::Gesture;
use seabattle_app::text::chart;
use seabattle_engine::grid::{Cell, Cells};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, HtmlElement, ResizeObserver};

use super::app::App;
use super::dom::{Markup, media_matches, window};
use super::elements::{Elements, Template, elements};
use super::memo::Memo;
use super::paint::{Pen, Picture, Stencils};
use super::queue::{self, on};

/// How long the newest mark takes to settle, in milliseconds.
const SETTLING: f64 = 500.0;
const CSS_PIXELS_PER_INCH: f64 = 96.0;

type Listener = Box<dyn Fn(Gesture)>;

elements! {
    struct Templates {
        board_template: Template,
        label_template: Template,
        row_template: Template,
        cell_template: Template,
    }
}

elements! {
    struct Backing {
        element: HtmlElement,
        columns: HtmlElement,
        rows: HtmlElement,
        grid: HtmlElement = "[role=grid]",
    }
}

pub struct BoardView {
    app: &'static App,
    frame: HtmlElement,
    canvas: HtmlCanvasElement,
    templates: Templates,
    backing: Backing,
    /// Cells along a side. It follows the picture.
    size: Shared<i32>,
    /// The grid's element for each cell, row by row.
    elements: RefCell<Vec<(Cell, HtmlElement)>>,
    listener: RefCell<Option<Listener>>,
    picture: RefCell<Option<Box<dyn Picture>>>,
    /// When the picture's newest mark was made.
    marked_at: Shared<f64>,
    next_frame: RefCell<Option<AnimationFrame>>,
    stencils: Stencils,
    pointer: pointer::Pointer,
}

impl BoardView {
    /// Binds to the canvas of a `.board`.
    pub fn of(app: &'static App, canvas: &HtmlCanvasElement) -> Rc<Self> {
        let templates = Templates::on_page();
        let board = Rc::new(Self {
            app,
            frame: canvas.parent_element().unwrap_throw().unchecked_into(),
            canvas: canvas.clone(),
            backing: Backing::within(&templates.board_template.copy()),
            templates,
            size: Shared::default(),
            elements: RefCell::default(),
            listener: RefCell::default(),
            picture: RefCell::default(),
            marked_at: Shared::new(f64::MIN),
            next_frame: RefCell::default(),
            stencils: Rc::new(Memo::new()),
            pointer: pointer::Pointer::default(),
        });
        board.canvas.attr("aria-hidden", "true");
        board.frame.add(&board.backing.element);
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
        self.name(name, picture.size());
        self.draw(Box::new(picture), Cells::ALL);
    }

    /// Shows a picture that differs from the last only in what follows the pointer.
    pub fn hover(self: &Rc<Self>, picture: impl Picture + 'static) {
        let before = self.picture.borrow().as_ref().map_or(Cells::NONE, |picture| picture.under_pointer());
        let changed = before | picture.under_pointer();
        self.draw(Box::new(picture), changed);
    }

    /// Leaves no trace of the picture, not even in a board that is out of view.
    pub fn clear(&self) {
        if self.picture.take().is_some() {
            self.canvas.set_width(0);
            self.resize(0);
        }
    }

    fn name(&self, name: &str, size: usize) {
        if self.size.get() != size as i32 {
            self.resize(size);
        }
        self.backing.grid.attr("aria-label", name);
        for (column, letter) in (0..).zip(self.templates.label_template.fill(&self.backing.columns, size)) {
            letter.say(&chart::column(self.app.words(), column).to_string());
        }
    }

    fn draw(self: &Rc<Self>, picture: Box<dyn Picture>, relabelled: Cells) {
        for (cell, element) in self.elements.borrow().iter().filter(|(cell, _)| relabelled.contains(*cell)) {
            element.attr("aria-label", &picture.describe(self.app.words(), *cell));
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

    fn resize(&self, size: usize) {
        let Templates { label_template, row_template, cell_template, .. } = &self.templates;
        self.size.set(size as i32);
        self.frame.css("--cells", &size.to_string());
        for (number, label) in (1..).zip(label_template.fill(&self.backing.rows, size)) {
            label.say(&usize::to_string(&number));
        }
        let rows = row_template.fill(&self.backing.grid, size);
        let elements = rows.iter().flat_map(|row| cell_template.fill(row, size));
        self.elements.replace(self.cells().iter().zip(elements).collect());
        self.reset_cursor();
    }

    fn cells(&self) -> Cells {
        let size = self.size.get() as u32;
        Cells::block(size, size)
    }

    fn cell_at(&self, column: i32, row: i32) -> Option<Cell> {
        Cell::at(column, row).filter(|&cell| self.cells().contains(cell))
    }

    fn tell(&self, gesture: Gesture) {
        if let Some(listener) = &*self.listener.borrow() {
            listener(gesture);
        }
    }

    fn repaint_on_resize(self: &Rc<Self>) {
        let board = self.clone();
        let repaint = Closure::<dyn Fn()>::new(move || board.repaint()).into_js_value();
        ResizeObserver::new(repaint.unchecked_ref()).unwrap_throw().observe(&self.canvas);
        self.repaint_on_new_density();
    }

    /// Zooming, or moving to another monitor, can change the pixels without changing the size.
    fn repaint_on_new_density(self: &Rc<Self>) {
        let dpi = (window().device_pixel_ratio() * CSS_PIXELS_PER_INCH) as u32;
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
        self.next_frame.borrow_mut().get_or_insert_with(|| queue::before_next_frame(move || board.paint()));
    }

    fn paint(self: &Rc<Self>) {
        self.next_frame.take();
        let age = now() - self.marked_at.get();
        if let (Some(picture), Some(pen)) = (
            &*self.picture.borrow(),
            Pen::on(&self.canvas, self.size.get(), self.app.words(), self.stencils.clone()),
        ) {
            pen.scoped(|| picture.paint(&pen, age));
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
