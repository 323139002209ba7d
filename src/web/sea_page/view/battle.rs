//! The tools of a battle, and its log, which is folded away.

use seabattle_app::table::play::{Phase, Turn};
use seabattle_app::table::sea::{Action, SeaTable};
use seabattle_app::text::{Words, chart, coach, say, seats};
use seabattle_engine::coach::Commitment;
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
        pencil: HtmlElement,
        other_game: HtmlElement,
        resign: HtmlElement,
        open_log: HtmlElement,
        open_figures: HtmlElement,
        hint: HtmlElement,
        hint_reason: HtmlElement,
        hint_assumption: HtmlElement,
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

    pub fn buttons(&self) -> [(&HtmlElement, Action); 5] {
        let Parts { fire, hints, pencil, other_game, resign, .. } = &self.parts;
        [
            (fire, Action::Fire),
            (hints, Action::Hints),
            (pencil, Action::Pencil),
            (other_game, Action::OtherGame),
            (resign, Action::Resign),
        ]
    }

    pub fn bind(&'static self) {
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
            Phase::Result(_) => say!(words, "result.figures"),
            _ => say!(words, "battle.log-title"),
        });
        self.parts.no_shots.show(moves.is_empty());
        self.parts.tools.show(matches!(table.phase(), Phase::Playing(_)));
        self.parts.hint.show(table.shows_hints());
        if let Phase::Playing(turn) = table.phase() {
            self.parts.hints.attr("aria-pressed", &table.shows_hints().to_string());
            self.parts.pencil.attr("aria-pressed", &table.pencil_in_hand().to_string());
            self.show_salvo(turn);
            self.show_hint(words, turn);
        }
    }

    fn show_hint(&self, words: &Words, turn: &Turn<Battle>) {
        let reason = turn.advice().map(|advice| {
            format!("{}: {}", chart::cell(words, advice.cell), coach::reason(words, advice.reason))
        });
        self.parts.hint_reason.say(&reason.unwrap_or_default());
        self.parts.hint_assumption.show(!turn.game.seats.commitment().is_some_and(Commitment::odds_hold));
    }

    fn show_salvo(&self, turn: &Turn<Battle>) {
        let (aimed, due) = turn.salvo().unwrap_or_default();
        let ready = due > 0 && aimed == due;
        self.parts.fire.set_class_name(if ready { "primary" } else { "" });
        self.parts.fire.attr("aria-disabled", &(due == 0).to_string());
        self.parts.fire.attr("data-shells", &("●".repeat(aimed) + &"○".repeat(due.saturating_sub(aimed))));
    }
}
