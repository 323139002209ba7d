//! A month of daily fleets, and how each went.

use chrono::{Datelike, Days, Months};

use crate::store::{Date, Ending, Match, Summary, daily, progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// Still to come, or from before the first daily fleet.
    Closed,
    Open,
    Begun,
    /// In this many shots.
    Sunk(usize),
    GivenUp,
}

pub struct Calendar {
    /// The first day of the month on show.
    pub month: Date,
    pub today: Date,
    finished: Vec<Summary>,
    begun: Vec<Date>,
}

impl Calendar {
    pub fn new(shown: Date, today: Date, finished: Vec<Summary>, in_play: &[Match]) -> Self {
        let begun = in_play.iter().filter(|game| !game.is_over() && !game.referee.moves().is_empty());
        let begun = begun.filter_map(|game| game.seats.date()).collect();
        Self { month: shown - Days::new(shown.day0().into()), today, finished, begun }
    }

    /// The month that is `step` months on, if it has any day to play.
    pub fn month_after(&self, step: i32) -> Option<Date> {
        let months = Months::new(step.unsigned_abs());
        let first = if step < 0 {
            self.month.checked_sub_months(months)
        } else {
            self.month.checked_add_months(months)
        };
        first.filter(|&first| self.is_playable(first))
    }

    pub fn days(&self) -> Vec<(Date, Day)> {
        let days = self.month.iter_days().take_while(|date| date.month() == self.month.month());
        days.map(|date| (date, self.day(date))).collect()
    }

    pub fn streak(&self) -> usize {
        progress::streak(&self.finished, self.today)
    }

    fn day(&self, date: Date) -> Day {
        match progress::daily(&self.finished, date) {
            Some(game) if game.ending() == Ending::Won => Day::Sunk(game.shots_fired()),
            Some(_) => Day::GivenUp,
            None if self.begun.contains(&date) => Day::Begun,
            None if self.is_playable(date) => Day::Open,
            None => Day::Closed,
        }
    }

    fn is_playable(&self, date: Date) -> bool {
        date <= self.today && daily::number(date).is_some()
    }
}
