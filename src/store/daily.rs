//! The fleet that everyone fires at on one date.

use super::Date;
use crate::game::Outcome;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

/// Stands for the par of a game until the admiral has finished.
pub(crate) const PAR_UNKNOWN: usize = 0;

/// It is the same in every release.
pub(crate) fn fleet(date: Date) -> Fleet {
    Fleet::random(Rules::Classic, &seed(date))
}

/// The id of a date's game. A history holds an id once, so a date has one scored try on any number of devices.
pub(crate) fn id(date: Date) -> String {
    format!("daily-{date}")
}

/// Counted from the first of January 2026. An earlier date has none.
pub(crate) fn number(date: Date) -> Option<u32> {
    let days = date.days_since(Date::new(2026, 1, 1)?);
    u32::try_from(days).ok().map(|days| days + 1)
}

/// How many days running were played, up to today. Until today is played, yesterday's streak stands.
pub(crate) fn streak(dates: &[Date], today: Date) -> usize {
    let mut played = vec![false; dates.len() + 1];
    for days_ago in dates.iter().filter_map(|&date| usize::try_from(today.days_since(date)).ok()) {
        if let Some(day) = played.get_mut(days_ago) {
            *day = true;
        }
    }
    usize::from(played[0]) + played[1..].iter().take_while(|&&day| day).count()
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
pub(crate) fn seed(date: Date) -> String {
    format!("daily {date}")
}
