//! What stands beside a daily fleet or a challenge.

mod calendar;
mod sending;

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use seabattle_app::store::Date;
use seabattle_app::table::play::Phase;
use seabattle_app::table::sea::{Action, AdmiralsTry, Intent, Race, SeaTable};
use seabattle_app::text::DateStyle;
use seabattle_app::text::sea_page::solo;
pub use sending::Outgoing;
use web_sys::HtmlElement;

use crate::web::clock::{midday, minutes_to_midnight, today};
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::queue;
use crate::web::sea_page::Page;

const MINUTE: u32 = 60_000;

elements! {
    struct Parts {
        solo: HtmlElement,
        brief: HtmlElement,
        open_calendar: HtmlElement,
        other_challenge: HtmlElement,
        score_to_beat: HtmlElement,
        race: HtmlElement,
        own_lane: HtmlElement,
        admirals_lane: HtmlElement,
        countdown: HtmlElement,
        compose: HtmlElement,
    }
}

pub struct SoloView {
    parts: Parts,
    calendar: calendar::CalendarView,
    pub sending: sending::SendingView,
    /// What the worker is at.
    asked: RefCell<Option<AdmiralsTry>>,
    /// Runs only while the countdown is in view.
    ticking: RefCell<Option<Interval>>,
}

impl SoloView {
    pub fn new() -> Self {
        Self {
            parts: Parts::on_page(),
            calendar: calendar::CalendarView::new(),
            sending: sending::SendingView::new(),
            asked: RefCell::default(),
            ticking: RefCell::default(),
        }
    }

    pub fn buttons(&self) -> [(&HtmlElement, Action); 1] {
        [(&self.parts.compose, Action::Compose)]
    }

    pub fn bind(&'static self, page: &'static Page) {
        self.calendar.bind(page);
        self.sending.bind(page);
        self.parts.open_calendar.on_click(move || self.calendar.open(page));
        self.parts.other_challenge.on_click(move || {
            if let Some((fleet, terms)) = page.table(|table| table.other_challenges().into_iter().next()) {
                page.act(Intent::OpenChallenge(fleet, terms));
            }
        });
    }

    /// Has the admiral try the fleet on the table, unless that is done or under way.
    pub fn start_race(&'static self, page: &'static Page) {
        let Some(question) = page.table(SeaTable::unraced) else { return };
        if self.asked.borrow().is_none() {
            let name = page.table(SeaTable::name);
            self.asked.replace(Some(question.clone()));
            page.app.ask_worker(&question, move |strikes| {
                if let Some(question) = self.asked.take() {
                    page.act_at(name, Intent::Raced(Box::new(question), strikes));
                }
            });
        }
    }

    pub fn show(&self, page: &Page, table: &SeaTable) {
        let (parts, words) = (&self.parts, page.app.words());
        self.calendar.refresh(page, table);
        self.ticking.take();
        parts.solo.show(table.race().is_some());
        let (Some(game), Some(race)) = (table.game(), table.race()) else { return };
        let (date, in_play) = (game.seats.date(), matches!(table.phase(), Phase::Playing(_)));
        let day = |date: Date| words.date(midday(date), DateStyle::Day);
        parts.brief.say(&solo::brief(words, table, today(), table.streak(), &day));
        parts.open_calendar.show(date.is_some());
        let counts_down = date == Some(today()) && !in_play;
        parts.countdown.show(counts_down);
        if counts_down {
            let line = parts.countdown.clone();
            let tick = move || line.say(&solo::countdown(words, minutes_to_midnight()));
            tick();
            self.ticking.replace(Some(queue::every(MINUTE, tick)));
        }

        let score = solo::score_to_beat(words, game, race);
        parts.score_to_beat.show(score.is_some());
        parts.score_to_beat.say(&score.unwrap_or_default());
        self.show_lanes(Some(race).filter(|_| in_play));

        // On a result, its own button leads on.
        let others = table.other_challenges().len();
        parts.other_challenge.show(in_play && others > 0);
        parts.other_challenge.say(&solo::other_challenges(words, others));
        parts.compose.show(in_play && others == 0 && table.offers(Action::Compose));
    }

    fn show_lanes(&self, race: Option<Race>) {
        let parts = &self.parts;
        parts.race.show(race.is_some_and(|race| race.admirals_hits.is_some()));
        let Some(Race { decks, hits, admirals_hits: Some(admirals_hits), .. }) = race else { return };
        parts.race.css("--decks", &decks.to_string());
        for (lane, hits) in [(&parts.own_lane, hits), (&parts.admirals_lane, admirals_hits)] {
            lane.css("--hits", &hits.to_string());
            lane.say(&hits.to_string());
        }
    }
}
