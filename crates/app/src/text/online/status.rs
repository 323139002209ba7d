//! The status line, where the room has more to say than the table.

use seabattle_engine::game::Player;

use super::names::{friend, player};
use crate::online::{Action, Cheat, Refusal, Round, RoundEnd, Trouble};
use crate::table::online::{Offer, RoomView, Situation};
use crate::text::{Words, common};

pub fn status(words: &Words, room: RoomView) -> Option<String> {
    let (client, name) = (room.client, friend(words, room));
    let friend_is_here = client.seat().is_some_and(|seat| client.is_present(seat.other()));
    Some(match room.situation() {
        Situation::Connecting => say!(words, "online.connecting"),
        Situation::NoRelay => say!(words, "online.no-relay"),
        Situation::Missing => say!(words, "online.missing"),
        Situation::Trouble(cause) => trouble(words, cause),
        Situation::Invited => say!(words, "online.invited", name),
        Situation::Withdrawn => say!(words, "online.withdrawn"),
        _ if !client.is_live() && unsent(words, room).is_some() => {
            return if room.is_cut_off { unsent(words, room) } else { Some(out_of_touch(words, room)) };
        }
        Situation::AwaitingGuest if !room.must_place() => say!(words, "online.awaiting-guest"),
        Situation::AwaitingGuest | Situation::Placing => return None,
        Situation::AwaitingFleet | Situation::AwaitingReady if client.seat().is_none() => {
            say!(words, "online.about-to-start")
        }
        Situation::AwaitingFleet | Situation::AwaitingReady if !client.is_live() => out_of_touch(words, room),
        Situation::AwaitingFleet if !client.round()?.lacks_fleet(client.seat()?.other()) => {
            say!(words, "online.starting")
        }
        Situation::AwaitingFleet if friend_is_here => say!(words, "online.friend-placing", name),
        Situation::AwaitingFleet => say!(words, "online.friend-has-not-placed", name),
        Situation::AwaitingReady if !friend_is_here => say!(words, "online.timed-needs-both"),
        Situation::AwaitingReady if room.offers(Offer::Ready) => say!(words, "online.press-ready"),
        Situation::AwaitingReady => say!(words, "online.awaiting-ready", name),
        Situation::Playing => return in_play(words, room, client.round()?, client.seat()?),
        Situation::Over(_) if room.has_offered_rematch() && !client.has_planned(&Action::Rematch) => {
            say!(words, "online.awaiting-rematch", name)
        }
        Situation::Over(ending) => return verdict(words, room, ending),
    })
}

/// The status line while the host has the invite before them.
pub fn invite_step(words: &Words, room: RoomView) -> String {
    status(words, room).unwrap_or_else(|| say!(words, "online.send-and-place"))
}

/// For a device that has not heard all that the relay holds, and so knows nothing of the friend.
pub(super) fn out_of_touch(words: &Words, room: RoomView) -> String {
    if room.is_cut_off { say!(words, "online.cut-off") } else { say!(words, "online.connecting") }
}

/// What the player has done that the relay has not had.
fn unsent(words: &Words, room: RoomView) -> Option<String> {
    room.client.planned().find_map(|action| match action {
        Action::Resign => Some(say!(words, "online.unsent.resignation")),
        Action::Move { .. } if !room.client.has_planned(&Action::Resign) => {
            Some(say!(words, "online.unsent.move"))
        }
        Action::Commit(_) => Some(say!(words, "online.unsent.fleet")),
        Action::Rematch | Action::NoRematch | Action::CallOff | Action::Claim(_) => {
            Some(say!(words, "online.unsent.other"))
        }
        _ => None,
    })
}

fn in_play(words: &Words, room: RoomView, round: &Round, seat: Player) -> Option<String> {
    let (name, is_friends_turn) = (friend(words, room), round.turn() == Some(seat.other()));
    let is_away = room.client.is_live() && !room.client.is_present(seat.other());
    let has_sunk_all = round.game_seen_by(seat).status().winner() == Some(seat);
    Some(match () {
        () if room.offers(Offer::Claim) => say!(words, "online.time-is-out", name),
        () if round.is_fleet_lost(seat.other()) => say!(words, "online.fleet-lost", name),
        () if has_sunk_all => {
            say!(words, "online.all-sunk-ahead", name, shots = common::shots(words, round.turns_made(seat)))
        }
        () if room.offers(Offer::KeepFiring) => say!(words, "online.keep-firing-or-wait"),
        () if is_friends_turn && is_away && !room.is_firing_ahead() => {
            say!(words, "online.come-back-later")
        }
        () => return None,
    })
}

/// How it ended, where the board does not show that.
pub(super) fn verdict(words: &Words, room: RoomView, ending: RoundEnd) -> Option<String> {
    let (RoundEnd::CalledOff(who) | RoundEnd::TimedOut(who) | RoundEnd::Caught(who, _)) = ending else {
        return None;
    };
    let (name, is_viewer) = (player(words, room, who), room.client.seat() == Some(who));
    Some(match ending {
        RoundEnd::TimedOut(_) if is_viewer => say!(words, "online.you-were-late"),
        RoundEnd::TimedOut(_) if room.client.seat().is_some() => say!(words, "online.you-win-on-time", name),
        RoundEnd::TimedOut(_) => say!(words, "online.was-late", name),
        RoundEnd::Caught(_, Cheat::Peeked) => say!(words, "online.cheat.peeked", name),
        RoundEnd::Caught(_, Cheat::Nonsense) => say!(words, "online.cheat.nonsense", name),
        RoundEnd::Caught(_, Cheat::IllegalFleet) => say!(words, "online.cheat.illegal", name),
        RoundEnd::Caught(_, Cheat::SwappedFleet) => say!(words, "online.cheat.swapped", name),
        _ if is_viewer => say!(words, "online.you-called-off"),
        _ => say!(words, "online.called-off", name),
    })
}

pub(super) fn trouble(words: &Words, trouble: Trouble) -> String {
    match trouble {
        Trouble::Newer => say!(words, "online.trouble.newer"),
        Trouble::Rewritten => say!(words, "online.trouble.rewritten"),
        Trouble::Forged => say!(words, "online.trouble.forged"),
        Trouble::Refused(Refusal::Expired) => say!(words, "online.trouble.expired"),
        Trouble::Refused(Refusal::NotASeat) => say!(words, "online.trouble.seat-taken"),
        Trouble::Refused(Refusal::RoomFull | Refusal::EntryTooLarge) => {
            say!(words, "online.trouble.room-full")
        }
        Trouble::Refused(Refusal::RoomCrowded) => say!(words, "online.trouble.crowded"),
        Trouble::Refused(Refusal::TooManyRooms) => say!(words, "online.trouble.too-many"),
        Trouble::Refused(Refusal::StoreFull | Refusal::ShareFull) => say!(words, "online.trouble.store-full"),
        Trouble::Refused(_) => say!(words, "online.trouble.busy"),
    }
}
