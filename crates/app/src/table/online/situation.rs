//! What the open room is waiting for, which is all that its panel needs to know.

use seabattle_engine::game::{Player, Status};

use crate::online::{Client, Phrase, RoundEnd, Trouble};
use crate::store::clean_name;

/// For how many entries a phrase is still news.
const PHRASE_LIFE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Connecting,
    NoRelay,
    /// The relay has no such room.
    Missing,
    Trouble(Trouble),
    /// A seat is free, and the visitor may take it.
    Invited,
    /// The host took the invite back.
    Withdrawn,
    AwaitingGuest,
    /// The viewer has a fleet to set.
    Placing,
    /// For the other's fleet, or for their half of the coin.
    AwaitingStart,
    Playing,
    /// The viewer's move has not reached the friend.
    MoveSent,
    /// The game is over, and the friend has yet to show their fleet.
    AwaitingFleet,
    Over(RoundEnd),
}

impl Situation {
    pub(super) fn of(client: &Client, relay_is_down: bool) -> Self {
        if let Some(trouble) = client.trouble() {
            return Self::Trouble(trouble);
        }
        // A visitor who has heard only the start of a log must not be offered a seat that is taken.
        let is_known =
            client.is_live() || client.seat().is_some() || client.state().is_some_and(|it| it.has_guest());
        let is_asking = client.seat().is_none() && client.takes_part();
        let Some(state) = client.state().filter(|_| is_known && !is_asking) else {
            return match (relay_is_down, client.is_live() && !is_asking) {
                (true, _) => Self::NoRelay,
                (false, true) => Self::Missing,
                (false, false) => Self::Connecting,
            };
        };
        let (round, seat) = (state.round(), client.seat());
        let friend_is_here = seat.is_some_and(|seat| client.is_present(seat.other()));
        match (round.ending(), seat, state.has_guest()) {
            (Some(_), _, false) => Self::Withdrawn,
            (Some(_), Some(seat), _) if !round.is_settled_for(seat) => Self::AwaitingFleet,
            (Some(ending), ..) => Self::Over(ending),
            (None, None, false) => Self::Invited,
            (None, Some(_), false) => Self::AwaitingGuest,
            _ if must_place(client) => Self::Placing,
            _ if round.board_status().is_none() => Self::AwaitingStart,
            _ if !friend_is_here && has_move_in_flight(client) => Self::MoveSent,
            _ => Self::Playing,
        }
    }
}

/// The player at this screen. A visitor who may still join is no watcher yet.
pub fn viewer(client: &Client) -> Option<Player> {
    let is_taken = client.state().is_some_and(|state| state.has_guest());
    client.seat().or((!is_taken).then_some(Player::Second))
}

pub fn must_place(client: &Client) -> bool {
    let at_sea =
        client.state().is_some_and(|state| state.round().duel().is_some() && !state.round().is_over());
    at_sea && client.seat().is_some() && client.own_fleet().is_none()
}

/// Whether the player can move now.
pub fn may_move(client: &Client) -> bool {
    let mover = client.state().and_then(|state| state.round().mover());
    let is_halted = matches!(client.trouble(), Some(Trouble::Rewritten | Trouble::Newer));
    mover.is_some() && mover == client.seat() && client.planned_move().is_none() && !is_halted
}

/// Whether the friend is waiting for this player: to place, to move or to answer the offer of a rematch.
pub fn is_awaited(client: &Client) -> bool {
    let Some((state, seat)) = client.state().zip(client.seat()) else { return false };
    let is_asked = state.wants_rematch(seat.other()) && client.may(&client.rematch());
    state.has_guest() && (may_move(client) || must_place(client) || is_asked)
}

pub fn has_offered_rematch(client: &Client) -> bool {
    client.plans().contains(&client.rematch())
        || client.state().zip(client.seat()).is_some_and(|(state, seat)| state.wants_rematch(seat))
}

pub fn is_in_play(client: &Client) -> bool {
    client.seat().is_some()
        && client.state().is_some_and(|state| state.has_guest() && !state.round().is_over())
}

/// Who spoke last, what they said and in which entry, unless play has since moved on.
pub fn latest_phrase(client: &Client) -> Option<(Player, Phrase, usize)> {
    client.state()?.latest_phrase().filter(|&(.., number)| number + PHRASE_LIFE >= client.progress())
}

/// Both names, fit to be shown. One that was not given is empty.
pub fn names(client: &Client) -> [String; 2] {
    Player::BOTH.map(|player| client.state().map(|state| clean_name(state.name(player))).unwrap_or_default())
}

fn has_move_in_flight(client: &Client) -> bool {
    let Some((state, seat)) = client.state().zip(client.seat()) else { return false };
    let round = state.round();
    round.board_status() == Some(Status::Turn(seat)) && !may_move(client)
}
