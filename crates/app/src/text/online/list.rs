//! A room as a line in the list of this device's games.

use seabattle_engine::games::GameKind;

use super::names::friend;
use super::status::trouble;
use crate::online::{Action, RoundEnd};
use crate::table::online::{Offer, RoomView, Situation};
use crate::text::{Words, chart, common};

pub fn listing(words: &Words, room: RoomView) -> String {
    let game = match room.client.state().map(|state| state.game()) {
        Some(GameKind::SeaBattle(chosen)) => chart::rules(words, chosen),
        Some(GameKind::Marks(game)) => common::line_game(words, game),
        None => return announcement(words, room),
    };
    format!("{} · {game}", announcement(words, room))
}

/// What a room that wants attention puts before the title of the page.
pub fn title(words: &Words, room: RoomView) -> String {
    match room.situation() {
        Situation::Over(_) if room.is_offered_rematch() => say!(words, "online.title.rematch"),
        Situation::Over(_) => say!(words, "online.title.over"),
        _ if room.offers(Offer::Claim) => say!(words, "online.title.late"),
        _ => say!(words, "online.your-turn"),
    }
}

/// How it stands, or how it ended.
pub fn announcement(words: &Words, room: RoomView) -> String {
    let name = friend(words, room);
    match room.situation() {
        Situation::Trouble(cause) if cause.is_final() => trouble(words, cause),
        _ if !room.has_guest() => say!(words, "online.list.invite"),
        _ if room.is_offered_rematch() && !room.client.has_unseen_result() => {
            say!(words, "online.rematch-wanted", name)
        }
        _ if room.offers(Offer::Claim) => say!(words, "online.list.late", name),
        Situation::Over(RoundEnd::Drawn) => say!(words, "online.list.drawn", name),
        Situation::Over(RoundEnd::CalledOff(_)) => say!(words, "online.list.called-off", name),
        Situation::Over(ending) if ending.winner() == room.viewer() => say!(words, "online.list.won", name),
        Situation::Over(_) => say!(words, "online.list.lost", name),
        Situation::Placing => say!(words, "online.list.place", name),
        Situation::AwaitingFleet if room.client.has_planned(&Action::Commit(Vec::new())) => {
            say!(words, "online.list.unsent", name)
        }
        Situation::AwaitingFleet => say!(words, "online.list.not-placed", name),
        Situation::AwaitingReady => say!(words, "online.list.timed", name),
        _ if room.is_awaited() => say!(words, "online.list.your-turn", name),
        _ if room.client.planned_move().is_some() => say!(words, "online.list.unsent", name),
        _ => say!(words, "online.list.their-turn", name),
    }
}
