//! A finished game: its stamp, its verdict, the series and the ways on. The figures are folded away with the log.

use std::cell::Cell;

use seabattle_app::store::progress::Achievement;
use seabattle_app::store::{Seat, Solo};
use seabattle_app::table::play::Phase;
use seabattle_app::table::sea::{Action, Intent, KnownBattle, Rivalry, SeaTable, Verdict};
use seabattle_app::text::sea_page::result;
use seabattle_app::text::{Words, coach, record, say, seats};
use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;
use web_sys::HtmlElement;

use crate::web::dom::{Markup, document};
use crate::web::elements::{Elements, elements};
use crate::web::game_page::review_address;
use crate::web::sea_page::Page;

elements! {
    struct Parts {
        result: HtmlElement,
        stamp: HtmlElement,
        verdict: HtmlElement,
        portrait: HtmlElement = "#verdict .face",
        likeness: HtmlElement = "#verdict .likeness",
        shot_like: HtmlElement,
        step: HtmlElement,
        goal_met: HtmlElement,
        series: HtmlElement,
        series_score: HtmlElement,
        afterword: HtmlElement,
        next_level: HtmlElement,
        next_level_label: HtmlElement,
        next_face: HtmlElement = "#next-level .likeness",
        again: HtmlElement,
        again_label: HtmlElement,
        share_result: HtmlElement,
        share_label: HtmlElement,
        review: HtmlElement,
        figures: HtmlElement,
        hinted: HtmlElement,
    }
}

pub struct ResultView {
    parts: Parts,
    /// The level that is on offer.
    next_level: Cell<Option<Level>>,
}

impl ResultView {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), next_level: Cell::default() }
    }

    pub fn buttons(&self) -> [(&HtmlElement, Action); 1] {
        [(&self.parts.again, Action::Again)]
    }

    pub fn bind(&'static self, page: &'static Page, share: impl Fn() + 'static) {
        self.parts.share_result.on_click(share);
        self.parts.next_level.on_click(move || {
            if let Some(level) = self.next_level.get() {
                page.act(Intent::Press(Action::Again));
                page.act(Intent::ChooseLevel(level));
            }
        });
    }

    /// Takes the focus if what had it has gone from view.
    pub fn catch_lost_focus(&self) {
        if document().active_element().is_none_or(|element| element.client_width() == 0) {
            self.parts.result.all(".primary:not([hidden])").first().inspect(|button| button.take_focus());
        }
    }

    pub fn show(&self, page: &Page, table: &SeaTable) {
        let (parts, words) = (&self.parts, page.app.words());
        for part in [&parts.result, &parts.stamp, &parts.verdict, &parts.figures] {
            part.show(matches!(table.phase(), Phase::Result(_)));
        }
        let Phase::Result(game) = table.phase() else { return };
        let history = table.history();
        let series = Rivalry::of(history, &game.id);
        self.next_level.set(series.as_ref().and_then(Rivalry::level_to_offer));

        self.show_stamp(words, table, game);
        self.show_verdict(words, table.verdict().unwrap_or_default());
        self.show_series(words, game, series.as_ref());
        let achievement =
            || Achievement::of(history, &game.id).map(|earned| record::achievement(words, earned));
        parts.afterword.say(&result::prior_knowledge(words, game).or_else(achievement).unwrap_or_default());
        self.show_ways_on(page, table, game);
        self.show_figures(words, game);
    }

    fn show_stamp(&self, words: &Words, table: &SeaTable, game: &KnownBattle) {
        let stamp = &self.parts.stamp;
        stamp.show(game.winner().is_some());
        stamp.say(&result::stamp(words, game));
        stamp.flag("data-lost", game.is_lost());
        if let Some(sea) = table.seas().into_iter().flatten().find(|sea| sea.is_main) {
            stamp.flag("data-near", sea.owner == table.near_side());
            stamp.css("--row", &sea.scene.clearest_row().to_string());
            stamp.css("--rows", &sea.scene.rules.size().to_string());
        }
    }

    fn show_verdict(&self, words: &Words, Verdict { level, step, goal }: Verdict) {
        let parts = &self.parts;
        parts.portrait.show(level.is_some());
        level.inspect(|level| parts.likeness.attr("href", &format!("#face-{level}")));
        parts.shot_like.say(&level.map(|level| coach::shot_like(words, level)).unwrap_or_default());
        parts.step.say(&level.map(|level| coach::step(words, level, step)).unwrap_or_default());
        parts.goal_met.say(&goal.map(|goal| result::goal(words, goal)).unwrap_or_default());
    }

    fn show_series(&self, words: &Words, game: &KnownBattle, series: Option<&Rivalry>) {
        // A room keeps a score of its own, and a puzzle has nobody to keep one with.
        let series = series
            .filter(|_| game.seats.0.iter().all(|seat| matches!(seat, Seat::Local(_) | Seat::Computer(_))));
        self.parts.series.show(series.is_some());
        if let Some([first, second]) = series.map(Rivalry::score) {
            self.parts.series_score.say(&format!("{first} : {second}"));
            for (name, side) in
                self.parts.series.all("[data-side]").iter().zip(seats::sides(words, &game.seats))
            {
                name.say(&side);
            }
        }
    }

    /// One of them is the primary button.
    fn show_ways_on(&self, page: &Page, table: &SeaTable, game: &KnownBattle) {
        let (parts, words, puzzle) = (&self.parts, page.app.words(), game.seats.solo());
        let next_level = self.next_level.get();
        let look = |is_primary| if is_primary { "primary" } else { "implement" };
        parts.next_level.show(next_level.is_some());
        parts
            .next_level_label
            .say(&next_level.map(|level| result::other_level(words, game, level)).unwrap_or_default());
        next_level.inspect(|level| parts.next_face.attr("href", &format!("#face-{level}")));
        parts.again_label.say(&result::again(words, table));
        let moves_up = next_level.is_some() && !game.is_lost();
        parts.next_level.set_class_name(look(moves_up));
        parts.again.set_class_name(look(puzzle.is_none() && !moves_up));
        parts.share_result.set_class_name(look(puzzle.is_some()));
        parts.share_label.say(&match puzzle {
            Some(Solo::Challenge(_)) => say!(words, "result.send"),
            _ => say!(words, "result.share"),
        });
        // The other level takes its place in the row; the review can be shared too.
        parts.share_result.show(game.record.is_some() && next_level.is_none());
        parts.review.show(game.record.is_some());
        if let Some(record) = &game.record {
            parts.review.attr("href", &review_address(table, record));
        }
    }

    fn show_figures(&self, words: &Words, game: &KnownBattle) {
        self.parts.hinted.show(game.record.as_ref().is_some_and(|record| record.hinted));
        for player in Player::BOTH {
            let shots = || game.moves().iter().filter(|shot| shot.player == player);
            let (fired, hits) = (shots().count(), shots().filter(|shot| shot.outcome.struck()).count());
            let figures = [seats::side(words, &game.seats, player), fired.to_string(), hits.to_string()];
            let column = self.parts.figures.all(&format!("[data-side='{}']", player.index()));
            for (cell, figure) in column.iter().zip(&figures) {
                cell.say(figure);
                cell.show(player == Player::First || game.seats.solo().is_none());
            }
        }
    }
}
