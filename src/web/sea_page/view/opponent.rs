//! The computer across the desk: its face, what it says, and its seal.

use seabattle_app::table::sea::SeaTable;
use seabattle_app::text::opponent;
use seabattle_app::text::{Words, common, seats};
use seabattle_engine::game::Player;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::web::dom::Markup;
use crate::web::elements::elements;
use crate::web::panels::Speech;

elements! {
    pub struct OpponentView {
        opponent: HtmlElement,
        face: HtmlElement = "#opponent use",
        rank: HtmlElement,
        difficulty: HtmlElement,
        placing_seal: HtmlElement,
        battle_seal: HtmlElement,
        seal_dialog: HtmlDialogElement,
        fingerprint: HtmlElement,
    }
}

impl OpponentView {
    pub fn bind(&'static self) {
        for seal in [&self.placing_seal, &self.battle_seal] {
            seal.on_click(|| self.seal_dialog.show_modal().unwrap_throw());
        }
    }

    pub fn show(&self, words: &Words, table: &SeaTable, speech: &Speech) {
        let seats = table.seats();
        for part in [&self.opponent, &self.placing_seal, &self.battle_seal] {
            part.show(seats.commitment().is_some());
        }
        let Some(commitment) = seats.commitment() else { return };
        let level = commitment.level();
        self.fingerprint.say(commitment.fingerprint());
        self.face.attr("href", &format!("#face-{level}"));
        self.rank.say(&common::level(words, level));
        self.difficulty.say(&seats::difficulty(words, level));

        let topic = table.game().and_then(|game| game.topic(Player::Second));
        speech.show(topic, |topic| opponent::line(words, level, topic));
    }
}
