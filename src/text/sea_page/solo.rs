//! What the daily fleet and the challenges say, on the page and in what is sent.

use crate::store::{Date, Match, Puzzle, daily};
use crate::table::sea::KnownGame;
use crate::text::Words;
use crate::text::common::shots;

/// The lines beside a game with one fleet. `day` spells a date out.
pub fn brief(
    words: &Words,
    game: &KnownGame,
    today: Date,
    streak: usize,
    day: &dyn Fn(Date) -> String,
) -> Option<String> {
    let fired = game.moves().len();
    Some(match game.seats.puzzle()? {
        &Puzzle::Daily { date, admiral, .. } => {
            let day = day(date);
            let heading = if date == today { day } else { say!(words, "solo.other-day", day) };
            format!("{heading}{}\n{}", streak_of(words, streak), say!(words, "solo.race", fired, admiral))
        }
        Puzzle::Challenge(challenge) => {
            let heading = if challenge.seen_before {
                say!(words, "solo.seen-before")
            } else {
                say!(words, "solo.dared")
            };
            format!("{heading}\n{}", say!(words, "solo.fired", fired))
        }
    })
}

/// A few lines that give no position away.
pub fn daily_result(words: &Words, game: &Match, streak: usize) -> Option<String> {
    let &Puzzle::Daily { date, admiral, .. } = game.seats.puzzle()? else { return None };
    let spent = shots(words, game.referee.moves().len());
    let score = if game.referee.resigned().is_some() { say!(words, "solo.gave-up", spent) } else { spent };
    let score = if game.hinted { say!(words, "solo.with-hints", score) } else { score };
    let lines = say!(words, "solo.daily-result", date, score, admiral);
    Some(format!("{lines}{}\n{}", streak_of(words, streak), daily::trail(&game.referee)))
}

fn streak_of(words: &Words, count: usize) -> String {
    if count == 0 { String::new() } else { format!(" · {}", say!(words, "solo.streak", count)) }
}
