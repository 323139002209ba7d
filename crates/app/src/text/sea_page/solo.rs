//! What the daily fleet and the challenges say, on the page and in what is sent.

use std::cmp::Ordering;

use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::Rules;

use crate::store::{Challenge, Date, Match, Solo, daily};
use crate::table::sea::{Day, KnownBattle, Race, SeaTable};
use crate::text::common::{self, shots};
use crate::text::{Words, record};

const MINUTES_AN_HOUR: u32 = 60;

/// Which day's fleet is on the table, or whose. `day` spells a date out.
pub fn brief(
    words: &Words,
    table: &SeaTable,
    today: Date,
    streak: usize,
    day: &dyn Fn(Date) -> String,
) -> String {
    let Some(game) = table.game() else { return String::new() };
    let parts = match game.seats.solo() {
        Some(&Solo::Daily { date, late, .. }) => [
            number(words, date),
            Some(if date == today { day(date) } else { say!(words, "daily.other-day", day = day(date)) }),
            if late { Some(say!(words, "daily.late")) } else { streak_of(words, streak) },
        ],
        Some(Solo::Challenge(_)) if table.is_own_challenge() => {
            [Some(say!(words, "challenge.own")), None, None]
        }
        Some(Solo::Challenge(challenge)) => [
            Some(say!(words, "challenge.from", name = friend(words, &challenge.sender))),
            Some(record::rules(words, game.sea_of(Player::Second).rules())),
            challenge.seen_before.then(|| say!(words, "challenge.seen-before")),
        ],
        None => return String::new(),
    };
    joined(parts)
}

/// A finished daily game says it in its verdict.
pub fn score_to_beat(words: &Words, game: &KnownBattle, Race { fired, par, .. }: Race) -> Option<String> {
    let rival = match game.seats.solo()? {
        Solo::Challenge(Challenge { sender, par: Some(_), .. }) => friend(words, sender),
        Solo::Daily { .. } if game.is_over() => return None,
        _ => say!(words, "level.admiral"),
    };
    let Some(par) = par else { return Some(say!(words, "race.pending")) };
    let score = say!(words, "race.score", rival, shots = shots(words, par));
    let own = match fired.cmp(&par) {
        _ if !game.is_over() => Some(say!(words, "race.fired", fired)),
        _ if game.record.as_ref().is_some_and(Match::had_help) => None,
        Ordering::Less if !game.is_lost() => Some(say!(words, "race.beaten")),
        Ordering::Equal if !game.is_lost() => Some(say!(words, "race.equalled")),
        _ => None,
    };
    Some(joined([Some(score), own]))
}

pub fn countdown(words: &Words, minutes: u32) -> String {
    let (hours, minutes) = (minutes / MINUTES_AN_HOUR, minutes % MINUTES_AN_HOUR);
    if hours == 0 {
        say!(words, "daily.next-soon", minutes)
    } else {
        say!(words, "daily.next", hours, minutes)
    }
}

/// A day of the calendar, in full.
pub fn day(words: &Words, date: &str, day: Day) -> String {
    match day {
        Day::Closed | Day::Open => date.into(),
        Day::Begun => say!(words, "daily.day-begun", date),
        Day::Sunk(count) => say!(words, "daily.day-sunk", date, shots = shots(words, count)),
        Day::GivenUp => say!(words, "daily.day-given-up", date),
    }
}

pub fn about_streak(words: &Words, count: usize) -> String {
    if count == 0 { say!(words, "daily.no-streak") } else { say!(words, "daily.about-streak", count) }
}

/// A few lines that give no position away, and the address where anyone can play.
pub fn daily_result(words: &Words, game: &Match, streak: usize, address: &str) -> Option<String> {
    let &Solo::Daily { date, admiral, late } = game.seats.solo()? else { return None };
    let spent = shots(words, game.referee.moves().len());
    let score = if game.referee.resigned().is_some() { say!(words, "daily.gave-up", spent) } else { spent };
    let title =
        joined([Some(say!(words, "daily.shared-title")), number(words, date), Some(date.to_string())]);
    let scores = joined([
        Some(score),
        game.hinted.then(|| say!(words, "record.hinted")),
        (admiral != daily::PAR_UNKNOWN).then(|| say!(words, "record.par", shots = admiral)),
        if late { Some(say!(words, "record.late")) } else { streak_of(words, streak) },
    ]);
    Some(format!("{title}\n{scores}\n{}\n{address}", daily::trail(&game.referee)))
}

pub fn other_challenges(words: &Words, count: usize) -> String {
    say!(words, "challenge.others", count)
}

/// What goes with a challenge's link. `admiral` is the admiral's score on the fleet, once that is known.
pub fn dare(words: &Words, rules: Rules, sender: &str, admiral: Option<usize>) -> String {
    let rules = record::rules(words, rules);
    let goal = match admiral {
        Some(par) => say!(words, "challenge.beat-admirals", shots = shots(words, par)),
        None => say!(words, "challenge.beat-admiral"),
    };
    signed(sender, say!(words, "challenge.dare", rules, goal))
}

/// What goes with the link to a finished challenge.
pub fn answer(words: &Words, game: &Match) -> String {
    let spent = shots(words, game.referee.moves().len());
    let message = match game.seats.solo() {
        _ if game.referee.resigned().is_some() => say!(words, "challenge.answer-gave-up", spent),
        Some(Solo::Challenge(terms)) if terms.seen_before => say!(words, "challenge.answer-replay", spent),
        _ if game.hinted => say!(words, "challenge.answer-hinted", spent),
        _ => say!(words, "challenge.answer", spent),
    };
    signed(game.seats.of(Player::First).name().unwrap_or_default(), message)
}

fn signed(name: &str, message: String) -> String {
    if name.is_empty() { message } else { format!("{message} — {}", common::name(name)) }
}

fn friend(words: &Words, name: &str) -> String {
    if name.is_empty() { say!(words, "record.friend") } else { common::name(name) }
}

fn number(words: &Words, date: Date) -> Option<String> {
    daily::number(date).map(|number| say!(words, "daily.number", number))
}

fn streak_of(words: &Words, count: usize) -> Option<String> {
    (count > 0).then(|| say!(words, "daily.streak", count))
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
