//! "Your own rules": every value of a rule set, beside a picture of the fleet on its board.

use std::cell::RefCell;
use std::rc::Rc;

use seabattle_app::table::{HouseRules, SeaScene};
use seabattle_app::text::{chart, rules, say};
use seabattle_engine::error::Error;
use seabattle_engine::sea_battle::{Fleet, Rules, Spacing, Turns};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlCanvasElement, HtmlDialogElement, HtmlElement};

use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::Markup;
use crate::web::elements::{Choice, Elements, Template, elements};
use crate::web::panels;

elements! {
    struct Parts {
        editor: HtmlDialogElement,
        editor_picture: HtmlElement,
        editor_board: HtmlCanvasElement,
        editor_verdict: HtmlElement,
        editor_size: Choice,
        editor_ships: HtmlElement,
        editor_spacing: Choice,
        editor_turns: Choice,
        editor_done: HtmlElement,
        counter_template: Template,
        ship_template: Template,
    }
}

elements! {
    /// How many ships there are of one length.
    struct Counter {
        element: HtmlElement,
        portrait: HtmlElement,
        fewer: HtmlElement,
        count: HtmlElement,
        more: HtmlElement,
    }
}

pub(super) struct Editor {
    app: &'static App,
    parts: Parts,
    board: Rc<BoardView>,
    /// With the length that each counts.
    counters: Vec<(usize, Counter)>,
    values: RefCell<HouseRules>,
}

impl Editor {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        let rows = parts.counter_template.fill(&parts.editor_ships, Rules::LONGEST_SHIP);
        let counters: Vec<_> = (1..).zip(rows.iter().map(Counter::within)).collect();
        for (length, counter) in &counters {
            counter.portrait.attr("data-length", &length.to_string());
            panels::draw_ship(&parts.ship_template.fill(&counter.portrait, 1)[0], *length);
        }
        let (board, values) = (BoardView::of(app, &parts.editor_board), HouseRules::like(Rules::default()));
        Self { app, parts, board, counters, values: RefCell::new(values) }
    }

    pub fn bind(&'static self, on_done: impl Fn(Rules) + 'static) {
        let parts = &self.parts;
        parts
            .editor_size
            .on_pick(|size| self.edit(|values| values.size = size.parse().unwrap_or(values.size)));
        parts.editor_spacing.on_pick(|name| {
            let picked = Spacing::ALL.into_iter().find(|spacing| spacing.name() == name);
            self.edit(|values| values.spacing = picked.unwrap_or(values.spacing));
        });
        parts.editor_turns.on_pick(|name| {
            let picked = Turns::ALL.into_iter().find(|turns| turns.name() == name);
            self.edit(|values| values.turns = picked.unwrap_or(values.turns));
        });
        for &(length, ref counter) in &self.counters {
            counter.fewer.on_click(move || self.edit(|values| values.remove(length)));
            counter.more.on_click(move || {
                if self.values.borrow().can_add() {
                    self.edit(|values| values.add(length));
                } else {
                    parts.editor_verdict.say(&say!(self.app.words(), "editor.full"));
                }
            });
        }
        parts.editor_done.on_click(move || {
            let chosen = self.values.borrow().rules();
            if let Ok(rules) = chosen {
                parts.editor.close();
                on_done(rules);
            }
        });
    }

    pub fn open(&self, rules: Rules) {
        self.parts.editor.show_modal().unwrap_throw();
        self.edit(|values| *values = HouseRules::like(rules));
    }

    fn edit(&self, change: impl FnOnce(&mut HouseRules)) {
        change(&mut self.values.borrow_mut());
        self.show(&self.values.borrow());
    }

    fn show(&self, values: &HouseRules) {
        let parts = &self.parts;
        parts.editor_size.pick(&values.size.to_string());
        parts.editor_spacing.pick(values.spacing.name());
        parts.editor_turns.pick(values.turns.name());
        self.show_counters(values);
        self.show_outcome(values);
    }

    fn show_counters(&self, values: &HouseRules) {
        let words = self.app.words();
        for &(length, ref counter) in &self.counters {
            counter.element.attr("aria-label", &chart::ship_of(words, length));
            counter.count.say(&values.ships_of(length).to_string());
            counter.element.flag("data-none", values.ships_of(length) == 0);
            // Not `disabled`, which would drop the focus.
            counter.fewer.attr("aria-disabled", &(!values.can_remove(length)).to_string());
            counter.more.attr("aria-disabled", &(!values.can_add()).to_string());
        }
    }

    fn show_outcome(&self, values: &HouseRules) {
        let (parts, words, outcome) = (&self.parts, self.app.words(), values.rules());
        parts.editor_picture.flag("data-stale", outcome.is_err());
        parts.editor_done.flag("disabled", outcome.is_err());
        parts.editor_verdict.say(&match outcome {
            Ok(chosen) => {
                let fleet = Fleet::random(chosen, "a picture");
                self.board.show(&say!(words, "editor.picture"), SeaScene::of_fleet(&fleet));
                rules::label(words, chosen)
            }
            Err(Error::ImpossibleRules { fitting, ships, .. }) => {
                say!(words, "editor.no-room", fitting, ships)
            }
            Err(other) => other.to_string(),
        });
    }
}
