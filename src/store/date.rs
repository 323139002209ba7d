use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// A day of the local calendar, with no time or zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let real = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        real.then_some(Self { year, month, day })
    }

    /// The year, the month and the day.
    pub fn parts(self) -> [u32; 3] {
        [self.year, self.month, self.day]
    }

    /// Negative if `other` is the later one.
    pub fn days_since(self, other: Self) -> i32 {
        self.ordinal() as i32 - other.ordinal() as i32
    }

    /// From 0 for a Monday, which the first day of year 1 was.
    pub fn weekday(self) -> usize {
        (self.ordinal() as usize - 1) % 7
    }

    /// The first day of the month that is `step` months on.
    pub fn first_of_month(self, step: i32) -> Option<Self> {
        let months = (self.year * 12 + self.month - 1).checked_add_signed(step)?;
        Self::new(months / 12, months % 12 + 1, 1)
    }

    fn ordinal(self) -> u32 {
        let years = self.year - 1;
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.splitn(3, '-');
        let mut part = || parts.next()?.parse().ok();
        let mut date = || Self::new(part()?, part()?, part()?);
        date().ok_or_else(|| Error::not_a("a date, such as 2026-12-25", text))
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_days_across_months_and_leap_years() {
        for (later, earlier, days) in [
            ("2027-01-01", "2026-12-31", 1),
            ("2028-03-01", "2028-02-28", 2),
            ("2100-03-01", "2100-02-28", 1),
            ("2000-01-01", "1970-01-01", 10_957),
            ("2026-12-24", "2026-12-25", -1),
        ] {
            let [later, earlier] = [later, earlier].map(|text| text.parse::<Date>().unwrap());
            assert_eq!(later.days_since(earlier), days, "{earlier} to {later}");
        }
    }

    #[test]
    fn refuses_days_that_do_not_exist() {
        for text in ["2026-02-29", "2026-13-01", "2026-04-31", "0000-01-01", "2026-12", "2026-12-25-1", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
