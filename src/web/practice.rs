//! The dialog in which a technique is practised. Any button with a technique's name in `data-practice` opens it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use seabattle_app::table::Gesture;
use seabattle_app::table::practice::Practice;
use seabattle_app::text::{coach, practice as text, say};
use seabattle_engine::coach::Technique;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlCanvasElement, HtmlDialogElement, HtmlElement};

use super::app::App;
use super::board::BoardView;
use super::dom::{Markup, root};
use super::elements::{Elements, elements};
use super::panels::Squadron;

elements! {
    struct Parts {
        practice: HtmlDialogElement,
        practice_title: HtmlElement,
        practice_how: HtmlElement,
        practice_fleet: HtmlElement,
        practice_board: HtmlCanvasElement,
        practice_status: HtmlElement,
        practice_next: HtmlElement,
    }
}

struct Dialog {
    app: &'static App,
    parts: Parts,
    /// It is made on first use, which most visits never come to.
    board: OnceCell<Rc<BoardView>>,
    practice: RefCell<Option<Practice>>,
}

pub fn start(app: &'static App) {
    let dialog =
        Dialog { app, parts: Parts::on_page(), board: OnceCell::new(), practice: RefCell::default() };
    let dialog: &'static Dialog = Box::leak(Box::new(dialog));
    for button in root().all("[data-practice]") {
        button.clone().on_click(move || {
            let name = button.get_attribute("data-practice").unwrap_or_default();
            for technique in Technique::ALL.into_iter().filter(|technique| technique.name() == name) {
                dialog.open(technique, 0);
            }
        });
    }
    dialog.parts.practice_next.on_click(|| match dialog.practice.take().filter(|it| !it.is_last()) {
        Some(Practice { technique, number, .. }) => dialog.open(technique, number + 1),
        None => dialog.parts.practice.close(),
    });
}

impl Dialog {
    fn open(&'static self, technique: Technique, number: usize) {
        self.practice.replace(Some(Practice::new(technique, number)));
        self.parts.practice.show_modal().unwrap_throw();
        self.show();
        self.board().focus();
    }

    fn board(&'static self) -> &'static BoardView {
        self.board.get_or_init(|| {
            let board = BoardView::of(self.app, &self.parts.practice_board);
            board.listen(|gesture| {
                if let Gesture::Choose(cell, _) = gesture {
                    self.practice.borrow_mut().iter_mut().for_each(|practice| practice.try_cell(cell));
                    self.show();
                }
            });
            board
        })
    }

    fn show(&'static self) {
        let (parts, words) = (&self.parts, self.app.words());
        let Some(practice) = &*self.practice.borrow() else { return };
        parts.practice_title.say(&text::title(words, practice));
        parts.practice_how.say(&coach::how_to(words, practice.technique));
        parts.practice_status.say(&text::status(words, practice));
        parts.practice_status.flag("data-right", practice.is_right() == Some(true));
        parts.practice_next.say(&text::proceed(words, practice));
        parts.practice_next.show(practice.is_right() == Some(true));
        Squadron::of(&parts.practice_fleet).show(words, &practice.exercise.chart);
        self.board().show(&say!(words, "practice.board"), practice.scene());
    }
}
