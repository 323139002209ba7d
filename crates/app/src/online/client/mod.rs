//! One device in one room: what its player has chosen, and what it knows.
//!
//! A choice is first a *plan*. A plan is saved, sent as soon as it is legal, sent again as often as it takes,
//! and dropped only when the log holds it or has overtaken it. So no move is lost, and none is doubled.

mod keeping;
mod subscription;
mod syncing;

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Fleet;
use seabattle_wire::RoomId;
use subscription::Subscription;
pub use subscription::Trouble;

use super::action::{Action, Introduction};
use super::coin::Coin;
use super::fleet_commitment::FleetCommitment;
use super::keys::{Invite, SeatKey};
use super::log::Log;
use super::room::RoomState;
use super::round::Round;

/// A relay's room holds 4,096 entries and 1 MB. Past these there might not be space for one more game.
const ROOMY_ENTRIES: usize = 3_600;
const ROOMY_BYTES: usize = 850_000;

#[derive(Clone)]
pub struct Client {
    invite: Invite,
    key: SeatKey,
    pub(super) log: Log,
    plans: Vec<Action>,
    filed: usize,
    /// Whether the player has done something that is not saved.
    unsaved: bool,
    /// Whether the log has grown since it was saved.
    grown: bool,
    subscription: Subscription,
}

impl Client {
    /// It watches the room, unless `key` has a seat there or comes to take one.
    pub fn visit(invite: Invite, key: SeatKey) -> Self {
        let subscription = Subscription::default();
        Self {
            invite,
            key,
            log: Log::new(invite),
            plans: Vec::new(),
            filed: 0,
            unsaved: false,
            grown: false,
            subscription,
        }
    }

    pub fn host(invite: Invite, key: SeatKey, game: GameKind, name: &str) -> Self {
        let mut client = Self::visit(invite, key);
        client.plan(Action::Create(game, client.introduction(name)));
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

    pub fn seat(&self) -> Option<Player> {
        self.state()?.seat_of(&self.key.public())
    }

    /// Whether the player has a seat, or has asked for one and not been refused.
    pub fn takes_part(&self) -> bool {
        self.seat().is_some() || !self.plans.is_empty()
    }

    pub fn plans(&self) -> &[Action] {
        &self.plans
    }

    /// The cells of a move that is chosen, but not in the log yet.
    pub fn planned_move(&self) -> Option<&[Cell]> {
        self.plans.iter().find_map(|plan| match plan {
            Action::Move(cells) => Some(cells.as_slice()),
            _ => None,
        })
    }

    /// The fleet that the player has set for this round, whether or not the log holds it yet.
    pub fn own_fleet(&self) -> Option<Fleet> {
        let duel = self.state()?.round().duel()?;
        let planned = self.plans.iter().find_map(|plan| match plan {
            Action::Commit(commitment) => commitment.recall(&self.key),
            _ => None,
        });
        duel.opening(self.seat()?, &self.key).or(planned)?.fleet(duel.rules())
    }

    /// Whether the room can take another game, and so phrases too.
    pub fn has_space(&self) -> bool {
        self.log.len() < ROOMY_ENTRIES && self.log.entries().iter().map(Vec::len).sum::<usize>() < ROOMY_BYTES
    }

    /// Whether [`Client::plan`] would take this.
    pub fn may(&self, action: &Action) -> bool {
        let is_optional = matches!(action, Action::Say(_) | Action::Rematch(_));
        // A name that is typed twice, faster than the relay answers, is two plans.
        let is_planned =
            self.plans.iter().any(|plan| plan.is_like(action)) && !matches!(action, Action::Rename(_));
        let is_in_order = match (action, self.state().zip(self.seat())) {
            // The result is on the screen before the log has the player's own fleet. The plan waits for that.
            (Action::Rematch(_), Some((state, seat))) => state.may_want_rematch(seat),
            _ => self.log.allows(&self.key.public(), action),
        };
        !is_planned && (!is_optional || self.has_space()) && is_in_order
    }

    /// Does nothing with an action that the player may not choose now.
    pub fn plan(&mut self, action: Action) {
        if self.may(&action) {
            self.add_plan(action);
        }
    }

    pub fn join(&mut self, name: &str) {
        self.plan(Action::Join(self.introduction(name)));
    }

    /// The host may do this before anyone has joined. The plan then waits for the guest.
    pub fn set_fleet(&mut self, fleet: &Fleet) {
        let (Some(state), Some(seat), None) = (self.state(), self.seat(), self.own_fleet()) else { return };
        let fits = state.game() == GameKind::SeaBattle(fleet.rules()) && fleet.is_complete();
        if fits && !state.round().is_over() {
            self.add_plan(Action::Commit(FleetCommitment::new(fleet, seat, &self.key, state.round_number())));
        }
    }

    /// The action that offers a rematch, or accepts one.
    pub fn rematch(&self) -> Action {
        let next_round = self.state().map_or(0, RoomState::round_number) + 1;
        Action::Rematch(Coin::pledge_of(&self.key.coin_half(next_round)))
    }

    /// The player's settled rounds that the record may not have as they now stand, each with its number.
    pub fn unfiled(&self) -> Vec<(usize, &Round)> {
        let (Some(state), Some(seat)) = (self.state(), self.seat()) else { return Vec::new() };
        let is_final = |round: &Round| round.is_settled_for(seat) && !round.waits_for_device(seat);
        state
            .rounds()
            .enumerate()
            .filter(|(_, round)| round.changed_at >= self.filed && is_final(round))
            .collect()
    }

    /// How many entries the device holds.
    pub fn progress(&self) -> usize {
        self.log.len()
    }

    /// Notes that the record has all that [`Client::unfiled`] gave at that `progress`.
    pub fn mark_filed(&mut self, progress: usize) {
        self.filed = self.filed.max(progress);
        self.unsaved = true;
    }

    fn introduction(&self, name: &str) -> Introduction {
        Introduction {
            name: name.into(),
            badge: self.key.badge(),
            pledge: Coin::pledge_of(&self.key.coin_half(0)),
        }
    }

    fn add_plan(&mut self, action: Action) {
        self.plans.push(action);
        self.unsaved = true;
    }

    /// What to send next: whatever the rules oblige, or else the first plan that is legal.
    pub(super) fn next_action(&self) -> Option<Action> {
        let duty = self.state().zip(self.seat());
        let duty = duty.and_then(|(state, seat)| state.round().duty(seat, &self.key, state.round_number()));
        let author = self.key.public();
        duty.iter().chain(&self.plans).find(|action| self.log.allows(&author, action)).cloned()
    }

    /// Adds the next entry to the log, and drops the plans that it fulfils or overtakes.
    fn take(&mut self, entry: Vec<u8>) {
        let is_over = |client: &Self| client.state().is_some_and(|state| state.round().is_over());
        let was_over = is_over(self);
        self.grown = true;
        let Some((author, action)) = self.log.push(entry) else { return };

        // The player's other device may have made a different move, and that too is the turn taken.
        let me = self.key.public();
        if let Some(done) = self.plans.iter().position(|plan| author == me && plan.is_like(&action)) {
            self.plans.remove(done);
        }
        let (round_ended, log) = (is_over(self) && !was_over, &self.log);
        self.plans.retain(|plan| match plan {
            _ if log.state().is_some_and(|state| state.seat_of(&me).is_none()) => log.allows(&me, plan),
            Action::Rename(_) => log.allows(&me, plan),
            Action::StopWaiting => !round_ended && log.allows(&me, plan),
            _ => !(round_ended && plan.ends_with_the_round()),
        });
    }
}
