//! The tools of a battle, and its log, which the menu and the result open.

use seabattle_app::table::play::{Phase, Turn};
use seabattle_app::table::sea::{Action, SeaTable};
use seabattle_app::text::{Words, say, seats};
use seabattle_engine::sea_battle::Battle;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::panels::ShotLog;

elements! {
    struct Parts {
        tools: HtmlElement,
        fire: HtmlElement,
        hints: HtmlElement,
        clue: HtmlElement,
        pencil: HtmlElement,
        other_game: HtmlElement,
        resign: HtmlElement,
        open_log: HtmlElement,
        open_figures: HtmlElement,
        log_dialog: HtmlDialogElement,
        log_title: HtmlElement,
        no_shots: HtmlElement,
    }
}

pub struct BattleView {
    parts: Parts,
    log: ShotLog,
}

impl BattleView {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), log: ShotLog::on_page() }
    }

    pub fn buttons(&self) -> [(&HtmlElement, Action); 6] {
        let Parts { fire, hints, clue, pencil, other_game, resign, .. } = &self.parts;
        [
            (fire, Action::Fire),
            (hints, Action::Hint),
            (clue, Action::Clue),
            (pencil, Action::Pencil),
            (other_game, Action::OtherGame),
            (resign, Action::Resign),
        ]
    }

    pub fn bind(&'static self) {
        // It gives way to Hint, which takes over the focus. The press itself was bound first.
        self.parts.clue.on_click(|| self.parts.hints.take_focus());
        for opener in [&self.parts.open_log, &self.parts.open_figures] {
            opener.on_click(|| {
                self.parts.log_dialog.show_modal().unwrap_throw();
                self.log.scroll_to_end();
            });
        }
    }

    pub fn show(&self, words: &Words, table: &SeaTable) {
        let moves = table.game().map_or(&[][..], |game| game.moves());
        self.log.show(words, moves, &seats::sides(words, &table.seats()));
        self.parts.log_title.say(&match table.phase() {
            Phase::Result(_) => say!(words, "common.stats"),
            _ => say!(words, "battle.log-title"),
        });
        self.parts.no_shots.show(moves.is_empty());
        self.parts.tools.show(matches!(table.phase(), Phase::Playing(_)));
        self.parts.open_log.show(table.game().is_some());
        if let Phase::Playing(turn) = table.phase() {
            self.parts.hints.attr("aria-pressed", &table.shows_hints().to_string());
            self.parts.pencil.attr("aria-pressed", &table.pencil_in_hand().to_string());
            self.show_salvo(turn);
        }
    }

    fn show_salvo(&self, turn: &Turn<Battle>) {
        let (aimed, due) = turn.salvo().unwrap_or_default();
        let ready = due > 0 && aimed == due;
        self.parts.fire.set_class_name(if ready { "primary" } else { "" });
        self.parts.fire.attr("aria-disabled", &(due == 0).to_string());
        self.parts.fire.attr("data-shells", &("●".repeat(aimed) + &"○".repeat(due.saturating_sub(aimed))));
    }
}
