//! The list of past games, and its pager.

use web_sys::HtmlElement;

use crate::store::{Ending, Summary};
use crate::table::record::{Leaf, RecordTable};
use crate::text::{DateStyle, Words, record};
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::{address, midday};

elements! {
    pub(super) struct ListView {
        past: HtmlElement,
        past_title: HtmlElement,
        count: HtmlElement,
        games: HtmlElement,
        game_template: Template,
        pager: HtmlElement,
        page: HtmlElement,
        newest: HtmlElement,
        newer: HtmlElement,
        older: HtmlElement,
        oldest: HtmlElement,
    }
}

elements! {
    struct Row {
        element: HtmlElement,
        review: HtmlElement,
        opponent: HtmlElement,
        outcome: HtmlElement,
        details: HtmlElement,
        close: HtmlElement,
    }
}

impl ListView {
    pub fn leaves(&self) -> [(&HtmlElement, Leaf); 4] {
        let Self { newest, newer, older, oldest, .. } = self;
        [(newest, Leaf::Newest), (newer, Leaf::Newer), (older, Leaf::Older), (oldest, Leaf::Oldest)]
    }

    pub fn show(&self, words: &Words, table: &RecordTable) {
        self.past.show(!table.games.is_empty());
        self.count.say(&record::games(words, table.games.len()));
        let (games, review) = (table.listed(), address::of_page("review.html"));
        let rows = self.game_template.fill(&self.games, games.len());
        for (row, game) in rows.iter().map(Row::within).zip(games.iter().rev()) {
            row.element.flag("data-success", game.ending() == Ending::Won);
            row.review.attr("href", &format!("{review}#game={}", game.id));
            row.opponent.say(&record::opponent(words, game));
            row.outcome.say(&record::outcome(words, game));
            row.details.say(&record::details(words, game, day_of(words, game)));
            row.close.attr("data-game", &game.id);
            row.close.attr("aria-label", &record::delete_game(words, &name(words, game)));
        }
        self.past.flag("data-paged", table.last_page() > 0);
        self.pager.show(table.last_page() > 0);
        self.page.say(&record::page(words, table));
        for (button, leaf) in self.leaves() {
            button.attr("aria-disabled", &(table.page_after(leaf) == table.page()).to_string());
        }
    }
}

pub(super) fn name(words: &Words, game: &Summary) -> String {
    format!("{}, {}", record::opponent(words, game), day_of(words, game))
}

/// A daily game goes by its fleet's date, whenever it was finished.
fn day_of(words: &Words, game: &Summary) -> String {
    day(words, game.seats.date().map_or(game.ended as f64, midday))
}

/// A day, with its year unless that is this one.
pub(super) fn day(words: &Words, time: f64) -> String {
    let this_year = js_sys::Date::new(&time.into()).get_full_year() == js_sys::Date::new_0().get_full_year();
    words.date(time, if this_year { DateStyle::ShortDay } else { DateStyle::ShortDayAndYear })
}
