//! One room as its player finds it: what it is waiting for, and what they may do.

use seabattle_engine::game::Player;
use seabattle_wire::Clock;

use crate::online::{Action, Client, Deadline, Pace, Phrase, RoomState, Round, RoundEnd, Trouble};
use crate::store::clean_name;

/// For how many entries a phrase is still news.
const PHRASE_LIFE: usize = 6;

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
    /// For the other's fleet.
    AwaitingFleet,
    /// A timed game waits for both to press Ready.
    AwaitingReady,
    Playing,
    Over(RoundEnd),
}

/// What a room may offer its player, besides the table's own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    KeepFiring,
    Claim,
    Ready,
    /// Cancels the invite, or a game that has had no move.
    CallOff,
    WithdrawRematch,
    DeclineRematch,
    /// Sends the link to a friend who is away and is waited for.
    Remind,
    /// Removes a room that cannot go on.
    Forget,
}

#[derive(Clone, Copy)]
pub struct RoomView<'a> {
    pub client: &'a Client,
    /// Whether the relay is known to be out of reach.
    pub is_cut_off: bool,
    /// What the relay last said of its time.
    pub(super) heard: Option<Clock>,
    /// Its time now, as near as can be told.
    pub now: u64,
    pub(super) keeps_firing: bool,
}

impl<'a> RoomView<'a> {
    pub fn situation(self) -> Situation {
        let client = self.client;
        // Nothing that befalls the relay hides a result.
        let is_settled = client.round().is_some_and(Round::is_over) && client.planned().next().is_none();
        if let Some(trouble) = client.trouble().filter(|_| !is_settled) {
            return Situation::Trouble(trouble);
        }
        // A visitor who has heard only the start of a log must not be offered a seat that is taken.
        let is_known = client.is_live() || client.seat().is_some() || self.has_guest();
        let is_asking = client.seat().is_none() && client.takes_part();
        let Some(round) = client.round().filter(|_| is_known && !is_asking) else {
            return match (self.is_cut_off, client.is_live() && !is_asking) {
                (true, _) => Situation::NoRelay,
                (false, true) => Situation::Missing,
                (false, false) => Situation::Connecting,
            };
        };
        match (self.ending(), client.seat(), self.has_guest()) {
            (Some(_), _, false) => Situation::Withdrawn,
            (Some(ending), ..) => Situation::Over(ending),
            (None, None, false) => Situation::Invited,
            (None, Some(_), false) => Situation::AwaitingGuest,
            _ if self.must_place() => Situation::Placing,
            _ if !round.has_begun() => Situation::AwaitingFleet,
            _ if round.awaits_ready() => Situation::AwaitingReady,
            _ => Situation::Playing,
        }
    }

    /// The log's, or else the one that the player has chosen and the relay has yet to take.
    pub fn ending(self) -> Option<RoundEnd> {
        let chosen = |action| self.client.seat().filter(|_| self.client.has_planned(&action));
        let resigned = chosen(Action::Resign).map(RoundEnd::Resigned);
        self.client.round()?.ending().or(resigned).or(chosen(Action::CallOff).map(RoundEnd::CalledOff))
    }

    pub fn offers(self, offer: Offer) -> bool {
        let client = self.client;
        if offer == Offer::Forget {
            return matches!(client.trouble(), Some(trouble) if trouble.is_final()) && client.takes_part();
        }
        let (Some(state), Some(seat), false) = (client.state(), client.seat(), self.is_halted()) else {
            return false;
        };
        let (round, friend) = (state.round(), seat.other());
        let is_away = client.is_live() && !client.is_present(friend);
        match offer {
            Offer::KeepFiring => {
                is_away && !self.keeps_firing && round.turn() == Some(friend) && self.may_fire_ahead()
            }
            Offer::Claim => self.is_time_out() && client.may(&Action::Claim(0)),
            Offer::Ready => {
                round.awaits_ready()
                    && client.is_present(friend)
                    && !self.is_ready(seat)
                    && client.may(&Action::Ready(0))
            }
            Offer::CallOff => client.may(&Action::CallOff) && client.planned_move().is_none(),
            Offer::WithdrawRematch => self.has_offered_rematch(),
            Offer::DeclineRematch => self.is_offered_rematch(),
            Offer::Remind => is_away && state.awaits(friend) && client.planned().next().is_none(),
            Offer::Forget => false,
        }
    }

    /// The player at this screen. A visitor who may still join is no watcher yet.
    pub fn viewer(self) -> Option<Player> {
        self.client.seat().or((!self.has_guest()).then_some(Player::Second))
    }

    pub fn has_guest(self) -> bool {
        self.client.state().is_some_and(|state| state.has_guest())
    }

    pub fn must_place(self) -> bool {
        let lacks_fleet = |(round, seat): (&Round, Player)| {
            round.lacks_fleet(seat) && self.client.own_fleet(round).is_none()
        };
        self.ending().is_none() && self.seated().is_some_and(lacks_fleet)
    }

    /// Whether the player's next shot would be one ahead of their turn.
    pub fn is_firing_ahead(self) -> bool {
        self.keeps_firing
            && self.may_fire_ahead()
            && self.seated().is_some_and(|(round, seat)| round.turn() != Some(seat))
    }

    /// Whether no move can be made, whoever's turn it is.
    pub fn is_held_up(self) -> bool {
        let waits =
            |(round, seat): (&Round, Player)| round.awaits_ready() || round.is_fleet_lost(seat.other());
        self.is_halted() || self.seated().is_some_and(waits)
    }

    /// Whether the friend is waiting for this player, who has not done their part yet.
    pub fn is_awaited(self) -> bool {
        let Some((state, seat)) = self.client.state().zip(self.client.seat()) else { return false };
        let has_answered =
            self.client.planned().any(|action| !matches!(action, Action::Say(_) | Action::Rename(_)));
        state.awaits(seat) && !has_answered && !self.is_ready(seat) && !self.is_halted()
    }

    /// Whether it counts on the Friend tab: it waits for the player, or has a result or a claim for them.
    pub fn wants_attention(self) -> bool {
        self.is_awaited() || self.client.has_unseen_result() || self.offers(Offer::Claim)
    }

    /// Whether the player has done all that they can until a friend who is away comes.
    pub fn can_only_wait(self) -> bool {
        match self.situation() {
            Situation::AwaitingGuest => {
                self.client.round().is_some_and(|round| self.client.own_fleet(round).is_some())
            }
            _ => self.offers(Offer::Remind) && !self.must_place() && !self.may_fire_ahead(),
        }
    }

    /// Whether a game is on, with both players at it.
    pub fn is_played_live(self) -> bool {
        self.ending().is_none() && self.client.seat().is_some_and(|seat| self.client.is_present(seat.other()))
    }

    /// The room's, or the one that its host has just picked.
    pub fn pace(self) -> Option<Pace> {
        let picked = self
            .client
            .planned()
            .filter_map(|action| if let Action::SetPace(pace) = action { Some(*pace) } else { None });
        picked.last().or(self.client.state().map(RoomState::pace))
    }

    pub fn is_ready(self, player: Player) -> bool {
        self.client.round().is_some_and(|round| round.awaits_ready() && round.is_ready(player, self.now))
    }

    pub fn has_offered_rematch(self) -> bool {
        let is_logged = self
            .client
            .state()
            .zip(self.client.seat())
            .is_some_and(|(state, seat)| state.wants_rematch(seat));
        (is_logged || self.client.has_planned(&Action::Rematch))
            && !self.client.has_planned(&Action::NoRematch)
    }

    pub fn is_offered_rematch(self) -> bool {
        let is_logged = self
            .client
            .state()
            .zip(self.client.seat())
            .is_some_and(|(state, seat)| state.wants_rematch(seat.other()));
        is_logged && self.client.planned().next().is_none()
    }

    /// Who owes a move, and until when. Time does not run out within a minute of the relay's coming back.
    pub fn deadline(self) -> Option<Deadline> {
        let deadline = self.client.round()?.deadline().filter(|_| self.ending().is_none())?;
        Some(Deadline { time: deadline.time.max(self.heard?.steady_from), ..deadline })
    }

    /// Only the relay's own word counts, since a device's clock can be set.
    pub(super) fn is_time_out(self) -> bool {
        let is_past = |(deadline, clock): (Deadline, Clock)| deadline.time <= clock.now;
        self.client.is_in_step() && self.deadline().zip(self.heard).is_some_and(is_past)
    }

    /// Who spoke last, what they said and in which entry, unless play has since moved on.
    pub fn latest_phrase(self) -> Option<(Player, Phrase, usize)> {
        self.client
            .state()?
            .latest_phrase()
            .filter(|&(.., number)| number + PHRASE_LIFE >= self.client.progress())
    }

    /// Both names, fit to be shown. One that was not given is empty.
    pub fn names(self) -> [String; 2] {
        Player::BOTH
            .map(|player| self.client.state().map(|state| clean_name(state.name(player))).unwrap_or_default())
    }

    fn seated(self) -> Option<(&'a Round, Player)> {
        self.client.round().zip(self.client.seat())
    }

    fn may_fire_ahead(self) -> bool {
        self.ending().is_none()
            && !self.is_held_up()
            && self.seated().is_some_and(|(round, seat)| round.may_fire_ahead(seat))
    }

    fn is_halted(self) -> bool {
        self.client.trouble().is_some_and(|trouble| trouble.is_final() || trouble == Trouble::Newer)
    }
}
