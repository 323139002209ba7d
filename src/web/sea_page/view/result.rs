//! A finished game: its stamp, its figures and the ways on.

use web_sys::HtmlElement;

use crate::game::Player;
use crate::store::Puzzle;
use crate::table::sea::{Action, KnownGame, Phase, SeaTable};
use crate::text::sea_page::result;
use crate::text::{Words, say, seats};
use crate::web::dom::{Markup, document};
use crate::web::elements::elements;
use crate::web::sea_page::{Page, links};

elements! {
    pub struct ResultView {
        result: HtmlElement,
        stamp: HtmlElement,
        hinted: HtmlElement,
        again: HtmlElement,
        share_result: HtmlElement,
        review: HtmlElement,
    }
}

impl ResultView {
    pub fn buttons(&self) -> [(&HtmlElement, Action); 1] {
        [(&self.again, Action::Again)]
    }

    pub fn bind(&self, page: &'static Page) {
        self.share_result.on_click(move || links::share_result(page));
    }

    /// Takes the focus if what had it has gone from view.
    pub fn catch_lost_focus(&self) {
        if document().active_element().is_none_or(|element| element.client_width() == 0) {
            self.result.find(".primary").take_focus();
        }
    }

    pub fn show(&self, page: &Page, table: &SeaTable) {
        self.result.show(matches!(table.phase(), Phase::Result(_)));
        let Phase::Result(game) = table.phase() else { return };
        let (words, puzzle) = (page.app.words(), game.seats.puzzle());
        self.show_figures(words, game);
        self.stamp.say(&result::stamp(words, game));
        self.again.say(&result::again(words, table));
        self.again.set_class_name(if puzzle.is_some() { "" } else { "primary" });
        self.share_result.set_class_name(if puzzle.is_some() { "primary" } else { "" });
        self.share_result.say(&match puzzle {
            Some(Puzzle::Challenge(_)) => say!(words, "result.send"),
            _ => say!(words, "result.share"),
        });
        self.hinted.show(game.record.as_ref().is_some_and(|record| record.hinted));
        self.share_result.show(game.record.is_some());
        self.review.show(game.record.is_some());
        if let Some(record) = &game.record {
            self.review.attr("href", &links::review(page, record));
        }
    }

    fn show_figures(&self, words: &Words, game: &KnownGame) {
        for player in Player::BOTH {
            let shots = || game.moves().iter().filter(|shot| shot.player == player);
            let (fired, hits) = (shots().count(), shots().filter(|shot| shot.outcome.struck()).count());
            let accuracy =
                (hits * 100 + fired / 2).checked_div(fired).map_or("—".into(), |share| format!("{share}%"));
            let figures =
                [seats::side(words, &game.seats, player), fired.to_string(), hits.to_string(), accuracy];
            for (cell, figure) in
                self.result.all(&format!("[data-side='{}']", player.index())).iter().zip(&figures)
            {
                cell.say(figure);
                cell.show(player == Player::First || game.seats.puzzle().is_none());
            }
        }
    }
}
