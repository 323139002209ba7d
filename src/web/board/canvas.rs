//! Keeps a board's picture painted, at any size and pixel density.

use std::cell::{Cell as Shared, RefCell};

use gloo_render::AnimationFrame;
use seabattle_engine::grid::{Cell, Cells};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlCanvasElement;

use crate::web::app::App;
use crate::web::dom::{Markup, media_matches, window};
use crate::web::paint::{Pen, Picture, Shapes};
use crate::web::queue;

/// How long the newest mark is animated, in milliseconds.
const ANIMATION: f64 = 500.0;
const CSS_PIXELS_PER_INCH: f64 = 96.0;

pub(super) struct Canvas {
    app: &'static App,
    pub element: HtmlCanvasElement,
    picture: RefCell<Option<Box<dyn Picture>>>,
    /// When the picture's newest mark was made.
    marked_at: Shared<f64>,
    next_frame: RefCell<Option<AnimationFrame>>,
    shapes: Shapes,
}

impl Canvas {
    pub fn bind(app: &'static App, element: &HtmlCanvasElement) -> &'static Self {
        let canvas: &'static Self = Box::leak(Box::new(Self {
            app,
            element: element.clone(),
            picture: RefCell::default(),
            marked_at: Shared::new(f64::MIN),
            next_frame: RefCell::default(),
            shapes: Shapes::default(),
        }));
        element.attr("aria-hidden", "true");
        queue::on_resize(element, || canvas.repaint());
        canvas.repaint_on_new_density();
        canvas
    }

    /// Paints `picture` on the next frame.
    pub fn show(&'static self, picture: Box<dyn Picture>) {
        let newest = picture.newest();
        let before = self.picture.replace(Some(picture));
        if before.is_some_and(|before| before.newest() != newest)
            && !media_matches("(prefers-reduced-motion)")
        {
            self.marked_at.set(now());
        }
        self.repaint();
    }

    pub fn clear(&self) {
        if self.picture.take().is_some() {
            self.element.set_width(0);
        }
    }

    /// Cells along a side. With no picture there are none.
    pub fn size(&self) -> i32 {
        self.picture.borrow().as_ref().map_or(0, |picture| picture.size() as i32)
    }

    pub fn under_pointer(&self) -> Cells {
        self.picture.borrow().as_ref().map_or(Cells::NONE, |picture| picture.under_pointer())
    }

    pub fn is_movable(&self, cell: Cell) -> bool {
        self.picture.borrow().as_ref().is_some_and(|picture| picture.movable().contains(cell))
    }

    /// Zooming, or moving to another monitor, can change the pixels without changing the size.
    fn repaint_on_new_density(&'static self) {
        let dpi = (window().device_pixel_ratio() * CSS_PIXELS_PER_INCH) as u32;
        let query = format!("(min-resolution: {}dpi) and (max-resolution: {}dpi)", dpi - 1, dpi + 1);
        queue::once(&window().match_media(&query).ok().flatten().unwrap_throw(), "change", || {
            self.repaint();
            self.repaint_on_new_density();
        });
    }

    fn repaint(&'static self) {
        self.next_frame.borrow_mut().get_or_insert_with(|| queue::before_next_frame(|| self.paint()));
    }

    fn paint(&'static self) {
        self.next_frame.take();
        let age = now() - self.marked_at.get();
        if let Some(picture) = &*self.picture.borrow()
            && let Some(pen) = Pen::on(&self.element, self.size(), self.app.words(), self.shapes.clone())
        {
            pen.scoped(|| picture.paint(&pen, age));
            if age < ANIMATION {
                self.repaint();
            }
        }
    }
}

fn now() -> f64 {
    window().performance().unwrap_throw().now()
}
