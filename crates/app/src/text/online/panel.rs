//! What stands beside the table: the invite, the friend, the clock and the phrases.

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;

use super::names::{friend, player};
use super::status::out_of_touch;
use crate::online::{Pace, Phrase};
use crate::table::online::RoomView;
use crate::text::{Words, common, rules};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// What an invite is to.
pub fn game(words: &Words, game: GameKind) -> String {
    match game {
        GameKind::SeaBattle(chosen) => {
            format!("{}\n{}", rules::label(words, chosen), rules::summary(words, chosen))
        }
        GameKind::Marks(game) => common::line_game(words, game),
    }
}

pub fn pace(words: &Words, pace: Pace) -> String {
    match pace {
        Pace::TakeYourTime => say!(words, "online.pace.take-your-time"),
        Pace::Timed => say!(words, "online.pace.timed"),
    }
}

/// The line about the friend.
pub fn presence(words: &Words, room: RoomView) -> String {
    let Some((state, seat)) = room.client.state().zip(room.client.seat()) else {
        return say!(words, "online.watching");
    };
    let name = friend(words, room);
    if !room.client.is_live() {
        out_of_touch(words, room)
    } else if !room.has_guest() {
        say!(words, "online.nobody-yet")
    } else if room.is_offered_rematch() {
        say!(words, "online.rematch-wanted", name)
    } else if state.has_declined(seat.other()) {
        say!(words, "online.rematch-declined", name)
    } else if room.client.is_present(seat.other()) {
        say!(words, "online.here", name)
    } else {
        say!(words, "online.away", name)
    }
}

/// The time that is left for the move which is owed. It rounds up, so it reads zero only when the time is out.
pub fn clock(words: &Words, room: RoomView) -> Option<String> {
    let deadline = room.deadline()?;
    let seconds = deadline.time.saturating_sub(room.now).div_ceil(1000);
    let left = match seconds {
        _ if seconds > DAY => say!(words, "online.days", count = seconds.div_ceil(DAY)),
        _ if seconds > HOUR => say!(words, "online.hours", count = seconds.div_ceil(HOUR)),
        _ => format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE),
    };
    Some(match room.client.seat() {
        Some(seat) if seat == deadline.player => say!(words, "online.clock.yours", left),
        // The line above it has named the friend.
        Some(_) => say!(words, "online.clock.friends", left),
        None => say!(words, "online.clock.theirs", name = player(words, room, deadline.player), left),
    })
}

/// What goes with the link when a friend is reminded.
pub fn reminder(words: &Words) -> String {
    say!(words, "online.reminder")
}

pub fn phrase(words: &Words, phrase: Phrase) -> String {
    match phrase {
        Phrase::Hello => say!(words, "online.phrase.hello"),
        Phrase::GoodLuck => say!(words, "online.phrase.good-luck"),
        Phrase::NiceMove => say!(words, "online.phrase.nice-move"),
        Phrase::Oops => say!(words, "online.phrase.oops"),
        Phrase::BackSoon => say!(words, "online.phrase.back-soon"),
        Phrase::GoodGame => say!(words, "online.phrase.good-game"),
        Phrase::Cool => "😎".into(),
        Phrase::Laugh => "😄".into(),
        Phrase::Gasp => "😮".into(),
        Phrase::Cry => "😢".into(),
    }
}

pub fn speech(words: &Words, room: RoomView, speaker: Player, said: Phrase) -> String {
    let name = if room.client.seat() == Some(speaker) {
        say!(words, "online.you")
    } else {
        player(words, room, speaker)
    };
    say!(words, "online.speech", name, phrase = phrase(words, said))
}

/// The question before calling off, and the button that says yes.
pub fn call_off_question(words: &Words, room: RoomView) -> [String; 2] {
    if room.has_guest() {
        [say!(words, "online.call-off-question"), say!(words, "online.call-off")]
    } else {
        [say!(words, "online.withdraw-question"), say!(words, "online.withdraw")]
    }
}
