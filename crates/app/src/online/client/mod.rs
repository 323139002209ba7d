//! One device in one room: what its player has chosen, and what it knows.
//!
//! A choice is first a *plan*. A plan is saved, sent as soon as it is legal, sent again as often as it takes,
//! and dropped only when the log holds it or has overtaken it. So no move is lost, and none is doubled.

mod keeping;
mod plans;
mod subscription;
mod syncing;

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::sea_battle::Fleet;
use seabattle_wire::{Record, RoomId};
use subscription::Subscription;
pub use subscription::Trouble;

use super::action::{Action, Pace, Plan};
use super::envelopes::OwnFleet;
use super::keys::{Invite, SeatKey};
use super::log::Log;
use super::room::RoomState;
use super::round::{Round, TIMED_OUT};

/// Well within a seat's share of a relay's default limits, even with the deposited envelopes, which are not counted here.
const ROOMY_ENTRIES: usize = 1_800;
const ROOMY_BYTES: usize = 400_000;

#[derive(Clone)]
pub struct Client {
    invite: Invite,
    key: SeatKey,
    pub(super) log: Log,
    plans: Vec<Plan>,
    /// As in [`SavedRoom`](super::SavedRoom).
    lost_move: Option<Plan>,
    filed: Vec<Option<String>>,
    seen: usize,
    /// Whether the player has done something that is not saved.
    unsaved: bool,
    /// Whether the log has changed since it was saved.
    grown: bool,
    /// Rises with every change that a page could show.
    revision: u32,
    subscription: Subscription,
}

impl Client {
    /// It watches the room, unless `key` has a seat there or comes to take one.
    pub fn visit(invite: Invite, key: SeatKey) -> Self {
        Self {
            invite,
            key,
            log: Log::new(invite),
            plans: Vec::new(),
            lost_move: None,
            filed: Vec::new(),
            seen: 0,
            unsaved: false,
            grown: false,
            revision: 0,
            subscription: Subscription::default(),
        }
    }

    pub fn host(invite: Invite, key: SeatKey, game: GameKind, pace: Pace, name: &str) -> Self {
        let mut client = Self::visit(invite, key);
        client.plan(Action::Create { game, pace, name: name.into() });
        client
    }

    pub fn invite(&self) -> Invite {
        self.invite
    }

    pub fn key(&self) -> &SeatKey {
        &self.key
    }

    pub fn room(&self) -> RoomId {
        self.log.room()
    }

    pub fn state(&self) -> Option<&RoomState> {
        self.log.state()
    }

    pub fn round(&self) -> Option<&Round> {
        self.state().map(RoomState::round)
    }

    pub fn seat(&self) -> Option<Player> {
        self.state()?.seat_of(&self.key.public())
    }

    /// Whether the player has a seat, or has asked for one and not been refused.
    pub fn takes_part(&self) -> bool {
        self.seat().is_some() || !self.plans.is_empty()
    }

    /// How many entries the device holds.
    pub fn progress(&self) -> usize {
        self.log.len()
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The fleet that the player has set for `round`, whether or not the log holds it yet.
    pub fn own_fleet(&self, round: &Round) -> Option<Fleet> {
        let planned = self
            .planned()
            .find_map(|action| if let Action::Commit(memo) = action { Some(&memo[..]) } else { None });
        let memo = round.duel()?.memo(self.seat()?).or(planned.filter(|_| !round.is_over()))?;
        OwnFleet::recall(memo, &self.key, round.battle()?.rules()).map(|own| own.fleet)
    }

    /// Whether the room can take another game, and so phrases too.
    pub fn has_space(&self) -> bool {
        let size = |record: &Record| match record {
            Record::Signed { entry, .. } if entry.author == self.key.public() => Some(record.encode().len()),
            _ => None,
        };
        let (entries, bytes) = self
            .log
            .records()
            .iter()
            .filter_map(size)
            .fold((0, 0), |(count, sum), size| (count + 1, sum + size));
        entries < ROOMY_ENTRIES && bytes < ROOMY_BYTES
    }

    /// The numbers of the player's rounds that the history does not have as they now stand. A round that is in play
    /// again, because its claim has lapsed, is among them.
    pub fn unfiled(&self) -> Vec<usize> {
        let is_stale = |&(number, ref result): &(usize, Option<String>)| {
            self.filed.get(number).unwrap_or(&None) != result
        };
        self.results().into_iter().enumerate().filter(is_stale).map(|(number, _)| number).collect()
    }

    /// What [`Client::mark_filed`] takes once the history has all the rounds as they now stand.
    pub fn results(&self) -> Vec<Option<String>> {
        // Part of a backlog could pass for a game that has not ended.
        let state = self.state().filter(|_| self.seat().is_some() && !self.is_catching_up());
        // Only a claim can lapse. Any other result stays in the history, even if the relay has lost the game's end.
        let stands = |filed: &String| !(filed.starts_with(TIMED_OUT) && self.is_in_step());
        let result = |(number, round): (usize, &Round)| {
            round.result_so_far().or_else(|| self.filed.get(number)?.clone().filter(stands))
        };
        state.into_iter().flat_map(RoomState::rounds).enumerate().map(result).collect()
    }

    pub fn mark_filed(&mut self, results: Vec<Option<String>>) {
        self.filed.splice(..results.len().min(self.filed.len()), results);
        self.unsaved = true;
    }

    /// Whether the latest round has ended, and the player has not been shown that.
    pub fn has_unseen_result(&self) -> bool {
        let is_news = |state: &RoomState| {
            state.has_guest() && state.round().is_over() && self.seen <= state.round_number()
        };
        self.seat().is_some() && self.state().is_some_and(is_news)
    }

    pub fn mark_seen(&mut self) {
        if let Some(state) = self.state().filter(|_| self.has_unseen_result()) {
            (self.seen, self.unsaved) = (state.round_number() + 1, true);
        }
    }
}
