//! The computer across the desk: its face, what it says, and its seal.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::game::Player;
use crate::table::sea::{Occasion, SeaTable};
use crate::text::sea_page::opponent;
use crate::text::{Words, common, seats};
use crate::web::dom::Markup;
use crate::web::elements::elements;

elements! {
    pub struct OpponentView {
        opponent: HtmlElement,
        face: HtmlElement = "#opponent use",
        rank: HtmlElement,
        difficulty: HtmlElement,
        speech: HtmlElement,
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

    pub fn show(&self, words: &Words, table: &SeaTable) {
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

        let occasion = table.game().and_then(|game| game.occasion(Player::Second));
        self.speech.say(&occasion.map(|occasion| opponent::line(words, level, occasion)).unwrap_or_default());
        let mood = match occasion {
            Some(Occasion::SankOne | Occasion::Won) => "glad",
            Some(Occasion::LostOne | Occasion::DownToLastShip | Occasion::Lost) => "sad",
            Some(Occasion::Greeting | Occasion::FiredWide) | None => "calm",
        };
        self.opponent.attr("data-mood", mood);
        self.opponent
            .flag("data-aside", table.shows_hints() || table.game().is_some_and(|game| game.is_over()));
    }
}
