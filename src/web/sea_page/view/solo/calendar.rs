//! The dialog of past days.

use std::cell::RefCell;

use seabattle_app::store::Date;
use seabattle_app::store::Datelike;
use seabattle_app::table::sea::{Calendar, Day, Intent, SeaTable};
use seabattle_app::text::sea_page::solo;
use seabattle_app::text::{DateStyle, Words};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, HtmlDialogElement, HtmlElement};

use crate::web::clock::{midday, minutes_to_midnight, today};
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::queue::on;
use crate::web::sea_page::Page;

const WEEK: usize = 7;

elements! {
    struct Parts {
        calendar: HtmlDialogElement,
        month: HtmlElement,
        earlier_month: HtmlElement,
        later_month: HtmlElement,
        weekdays: HtmlElement,
        days: HtmlElement,
        calendar_note: HtmlElement,
        weekday_template: Template,
        day_template: Template,
    }
}

elements! {
    struct DayButton {
        element: HtmlElement,
        number: HtmlElement,
        score: HtmlElement,
    }
}

pub struct CalendarView {
    parts: Parts,
    calendar: RefCell<Option<Calendar>>,
}

impl CalendarView {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), calendar: RefCell::default() }
    }

    fn steps(&self) -> [(&HtmlElement, i32); 2] {
        [(&self.parts.earlier_month, -1), (&self.parts.later_month, 1)]
    }

    pub fn bind(&'static self, page: &'static Page) {
        for (button, step) in self.steps() {
            button.on_click(move || {
                if let Some(calendar) = &mut *self.calendar.borrow_mut() {
                    calendar.month = calendar.month_after(step).unwrap_or(calendar.month);
                    self.show(page.app.words(), calendar);
                }
            });
        }
        on(&self.parts.days, "click", move |event: &Event| {
            let button: HtmlElement = event.target().unwrap_throw().unchecked_into();
            if let Some(date) = button.get_attribute("value").and_then(|date| date.parse().ok()) {
                self.parts.calendar.close();
                page.act(Intent::OpenDaily(date));
            }
        });
    }

    pub fn open(&self, page: &Page) {
        page.table(|table| self.turn_to(table.seats().date().unwrap_or_else(today), page, table));
        self.parts.calendar.show_modal().unwrap_throw();
    }

    /// The history may arrive, or change, while the dialog is open.
    pub fn refresh(&self, page: &Page, table: &SeaTable) {
        if let Some(calendar) = self.calendar.take().filter(|_| self.parts.calendar.open()) {
            self.turn_to(calendar.month, page, table);
        }
    }

    fn turn_to(&self, date: Date, page: &Page, table: &SeaTable) {
        let calendar = Calendar::new(date, today(), table.dailies(), &table.slot().games);
        self.show(page.app.words(), &calendar);
        self.calendar.replace(Some(calendar));
    }

    fn show(&self, words: &Words, calendar: &Calendar) {
        let (parts, days) = (&self.parts, calendar.days());
        let spell = |date: Date, style| words.date(midday(date), style);
        parts.month.say(&spell(calendar.month, DateStyle::Month));
        for (button, step) in self.steps() {
            button.attr("aria-disabled", &calendar.month_after(step).is_none().to_string());
        }
        let weekdays = parts.weekday_template.fill(&parts.weekdays, WEEK);
        for &(date, _) in &days[..WEEK] {
            weekdays[date.weekday().num_days_from_monday() as usize].say(&spell(date, DateStyle::Weekday));
        }
        parts.days.css("--first-column", &calendar.month.weekday().number_from_monday().to_string());
        let buttons = parts.day_template.fill(&parts.days, days.len());
        for (button, &(date, day)) in buttons.iter().map(DayButton::within).zip(&days) {
            let number = date.day();
            let (state, score) = match day {
                Day::Closed | Day::Open => ("open", String::new()),
                Day::Begun => ("begun", "…".into()),
                Day::Sunk(shots) => ("sunk", shots.to_string()),
                Day::GivenUp => ("given-up", "×".into()),
            };
            button.number.say(&number.to_string());
            button.score.say(&score);
            button.element.attr("data-state", state);
            button.element.attr("value", &date.to_string());
            button.element.attr("title", &solo::day(words, &spell(date, DateStyle::Day), day));
            button.element.attr("aria-current", if date == calendar.today { "date" } else { "false" });
            button.element.flag("disabled", day == Day::Closed);
        }
        parts.calendar_note.say(&format!(
            "{} {}",
            solo::about_streak(words, calendar.streak()),
            solo::countdown(words, minutes_to_midnight())
        ));
    }
}
