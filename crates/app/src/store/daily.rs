//! The fleet that everyone fires at on one date.

use std::collections::HashSet;
use std::iter::successors;

use seabattle_engine::game::Outcome;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::Date;

/// Stands for the par of a game until the admiral has finished.
pub(crate) const PAR_UNKNOWN: usize = 0;

const FIRST_DAY: Date = Date::from_ymd_opt(2026, 1, 1).unwrap();

/// It is the same in every release.
pub fn fleet(date: Date) -> Fleet {
    Fleet::random(Rules::Classic, &seed(date))
}

/// The id of a date's game. A history holds an id once, so a date has one scored try on any number of devices.
pub fn id(date: Date) -> String {
    format!("daily-{date}")
}

/// Counted from the first of January 2026. An earlier date has none.
pub fn number(date: Date) -> Option<u32> {
    let days = (date - FIRST_DAY).num_days();
    u32::try_from(days).ok().map(|days| days + 1)
}

/// How many days running were played, up to today. Until today is played, yesterday's streak stands.
pub fn streak(dates: &[Date], today: Date) -> usize {
    let played: HashSet<_> = dates.iter().collect();
    let earlier = successors(today.pred_opt(), Date::pred_opt).take_while(|day| played.contains(day));
    usize::from(played.contains(&today)) + earlier.count()
}

/// How each shot went, in order and ten to a line. It says nothing of where they fell.
pub(crate) fn trail(referee: &Referee) -> String {
    let mut trail = String::new();
    for (index, played) in referee.moves().iter().enumerate() {
        if index > 0 && index % 10 == 0 {
            trail.push('\n');
        }
        trail.push(match played.outcome {
            Outcome::Hit => '🟨',
            Outcome::Sunk => '💥',
            _ => '🟦',
        });
    }
    trail
}

/// Of the fleet, and of the admiral who sets the par.
pub fn seed(date: Date) -> String {
    format!("daily {date}")
}
