//! Strokes on a canvas, in units that do not depend on its size. Shapes are SVG path data.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use js_sys::Array;
use seabattle_app::text::Words;
use seabattle_engine::grid::Cell;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement, Path2d};

use crate::web::dom::window;

/// The side of a cell, in the pen's units.
pub const SQUARE: f64 = 40.0;

/// A colour of the theme, by its name in the style sheet.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink(&'static str);

impl Ink {
    pub const BLUE: Self = Self("--ink");
    pub const PENCIL: Self = Self("--soft-ink");
    pub const RED: Self = Self("--red");
    pub const GREEN: Self = Self("--green");
    pub const PAPER: Self = Self("--paper");
    pub const RULING: Self = Self("--ruling");
    pub const HULL: Self = Self("--hull");
    pub const HIGHLIGHTER: Self = Self("--highlighter");
    /// Dark in both themes, to show on yellow.
    pub const ON_HIGHLIGHTER: Self = Self("--on-highlighter");
    pub const HEAT: Self = Self("--heat");
}

/// The shapes that a board has drawn so far, by their path data, so that the browser parses each only once.
pub type Shapes = Rc<RefCell<HashMap<String, Path2d>>>;

pub struct Pen {
    pub words: &'static Words,
    context: CanvasRenderingContext2d,
    theme: CssStyleDeclaration,
    /// Those read from the theme so far. Reading one is slow, and a picture asks hundreds of times.
    colours: RefCell<HashMap<&'static str, String>>,
    shapes: Shapes,
    /// Cells along a side.
    size: i32,
    /// The size of a device pixel, in the pen's units.
    pixel: f64,
    /// The side of a cell in CSS pixels, for leaving out detail that would not show.
    pub cell_width: f64,
}

impl Pen {
    /// Clears `canvas` and gives it a pixel for each of the screen's. A hidden canvas gets no pen.
    pub fn on(canvas: &HtmlCanvasElement, size: i32, words: &'static Words, shapes: Shapes) -> Option<Self> {
        let width = Some(canvas.get_bounding_client_rect().width()).filter(|&width| width >= 1.0)?;
        let pixels = (width * window().device_pixel_ratio()).round();
        // Setting even the same size would lay the page out again.
        if (canvas.width(), canvas.height()) != (pixels as u32, pixels as u32) {
            canvas.set_width(pixels as u32);
            canvas.set_height(pixels as u32);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let pixel = SQUARE * f64::from(size) / pixels;
        context.reset_transform().ok()?;
        context.clear_rect(0.0, 0.0, pixels, pixels);
        context.scale(1.0 / pixel, 1.0 / pixel).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        let theme = window().get_computed_style(canvas).ok()??;
        let cell_width = width / f64::from(size);
        Some(Self { words, context, theme, colours: RefCell::default(), shapes, size, pixel, cell_width })
    }

    /// Lays paper with a line between each two cells, on whole pixels so that it is crisp.
    pub fn rule(&self) {
        let side = SQUARE * f64::from(self.size);
        self.context.set_fill_style_str(&self.colour(Ink::PAPER));
        self.context.fill_rect(0.0, 0.0, side, side);
        self.context.set_fill_style_str(&self.colour(Ink::RULING));
        let thickness = window().device_pixel_ratio().floor().max(1.0) * self.pixel;
        for line in 1..self.size {
            let at = (f64::from(line) * SQUARE / self.pixel).round() * self.pixel;
            self.context.fill_rect(at, 0.0, thickness, side);
            self.context.fill_rect(0.0, at, side, thickness);
        }
    }

    /// Draws with the middle of `cell` as the origin. Whatever `draw` sets ends with it.
    pub fn at(&self, cell: Cell, draw: impl FnOnce()) {
        self.scoped(|| {
            self.shift((f64::from(cell.column()) + 0.5) * SQUARE, (f64::from(cell.row()) + 0.5) * SQUARE);
            draw();
        });
    }

    pub fn scoped(&self, draw: impl FnOnce()) {
        self.context.save();
        draw();
        self.context.restore();
    }

    pub fn shift(&self, x: f64, y: f64) {
        self.context.translate(x, y).unwrap_throw();
    }

    pub fn turn(&self, radians: f64) {
        self.context.rotate(radians).unwrap_throw();
    }

    pub fn scale(&self, factor: f64) {
        self.context.scale(factor, factor).unwrap_throw();
    }

    /// Tilts what follows a little, as a hand would. A cell always gets the same tilt.
    pub fn waver(&self, cell: Cell) {
        self.turn((cell.index() * 37 % 11) as f64 * 0.022 - 0.11);
    }

    pub fn fade(&self, opacity: f64) {
        self.context.set_global_alpha(self.context.global_alpha() * opacity);
    }

    pub fn dash(&self, stroke: f64, gap: f64) {
        self.context.set_line_dash(&Array::of2(&stroke.into(), &gap.into())).unwrap_throw();
    }

    pub fn clip(&self, shape: &str) {
        self.context.clip_with_path_2d(&self.path(shape));
    }

    pub fn stroke(&self, shape: &str, ink: Ink, width: f64) {
        self.context.set_stroke_style_str(&self.colour(ink));
        self.context.set_line_width(width.max(self.pixel * 0.8));
        self.context.stroke_with_path(&self.path(shape));
    }

    /// Strokes the first `part`, from 0 to 1, of a line that is about `length` long.
    pub fn stroke_part(&self, shape: &str, ink: Ink, width: f64, length: f64, part: f64) {
        self.scoped(|| {
            if part < 1.0 {
                self.dash(length * part.max(0.0), length * 2.0);
            }
            if part > 0.0 {
                self.stroke(shape, ink, width);
            }
        });
    }

    pub fn fill(&self, shape: &str, ink: Ink) {
        self.context.set_fill_style_str(&self.colour(ink));
        self.context.fill_with_path_2d(&self.path(shape));
    }

    /// Writes `text` around the origin. `font` is a CSS weight and size, such as `600 14px`.
    pub fn write(&self, text: &str, ink: Ink, font: &str) {
        self.context.set_fill_style_str(&self.colour(ink));
        self.context.set_font(&format!("{font} system-ui, sans-serif"));
        self.context.fill_text(text, 0.0, 1.0).unwrap_throw();
    }

    fn colour(&self, Ink(name): Ink) -> String {
        let read = || self.theme.get_property_value(name).unwrap_throw();
        self.colours.borrow_mut().entry(name).or_insert_with(read).clone()
    }

    fn path(&self, shape: &str) -> Path2d {
        let parse = || Path2d::new_with_path_string(shape).unwrap_throw();
        self.shapes.borrow_mut().entry(shape.into()).or_insert_with(parse).clone()
    }
}
