//! The list of past games, and its pager.

use seabattle_app::store::{Ending, Summary};
use seabattle_app::table::record::{PageStep, RecordTable};
use seabattle_app::text::{DateStyle, Words, record};
use web_sys::HtmlElement;

use crate::web::address;
use crate::web::clock::midday;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};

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
    pub fn steps(&self) -> [(&HtmlElement, PageStep); 4] {
        let Self { newest, newer, older, oldest, .. } = self;
        [
            (newest, PageStep::Newest),
            (newer, PageStep::Newer),
            (older, PageStep::Older),
            (oldest, PageStep::Oldest),
        ]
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
        for (button, step) in self.steps() {
            button.attr("aria-disabled", &(table.page_after(step) == table.page()).to_string());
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
