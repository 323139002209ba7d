//! From a player's choice to the entry that carries it.

use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Fleet;
use seabattle_wire::{Demand, Record, Request, hash};

use super::Client;
use crate::online::action::{Action, Plan};
use crate::online::envelopes::OwnFleet;
use crate::online::room::RoomState;
use crate::online::round::Round;

impl Client {
    /// What the player has chosen in this round, and the log does not hold yet.
    pub fn planned(&self) -> impl Iterator<Item = &Action> {
        self.plans.iter().filter(|plan| plan.round == self.round_number()).map(|plan| &plan.action)
    }

    pub fn has_planned(&self, action: &Action) -> bool {
        self.planned().any(|planned| planned.is_like(action))
    }

    pub fn planned_move(&self) -> Option<&[Cell]> {
        self.planned()
            .find_map(|action| if let Action::Move { cells, .. } = action { Some(&cells[..]) } else { None })
    }

    /// Whether [`Client::plan`] would take this.
    pub fn may(&self, action: &Action) -> bool {
        let is_optional = matches!(action, Action::Say(_) | Action::Rematch);
        // A name that is typed twice, faster than the relay answers, is two plans.
        let is_double = self.has_planned(action) && !matches!(action, Action::Rename(_) | Action::SetPace(_));
        let gives_up = self.has_planned(&Action::Resign) || self.has_planned(&Action::CallOff);
        let is_in_order = match action {
            // These wait for the plan before them.
            Action::Rematch if gives_up => self.state().is_some_and(RoomState::has_guest),
            Action::NoRematch if self.has_planned(&Action::Rematch) => true,
            _ => !gives_up && self.log.allows(&self.key.public(), action),
        };
        is_in_order && !is_double && (!is_optional || self.has_space())
    }

    /// Does nothing with an action that the player may not choose now.
    pub fn plan(&mut self, action: Action) {
        if self.may(&action) {
            self.plans.push(Plan { round: self.round_number(), action });
            (self.unsaved, self.revision) = (true, self.revision.wrapping_add(1));
        }
    }

    pub fn play(&mut self, cells: Vec<Cell>) {
        if let Some((round, seat)) = self.round().zip(self.seat()) {
            self.plan(Action::Move { place: round.turns_made(seat), cells });
        }
    }

    /// The host may do this before anyone has joined.
    pub fn set_fleet(&mut self, fleet: &Fleet) {
        let Some((state, seat)) = self.state().zip(self.seat()) else { return };
        if state.round().lacks_fleet(seat)
            && state.game().fleet_rules() == Some(fleet.rules())
            && fleet.is_complete()
        {
            self.plan(Action::Commit(OwnFleet::new(fleet, &self.key, state.round_number()).memo(&self.key)));
        }
    }

    pub fn round_number(&self) -> usize {
        self.state().map_or(0, RoomState::round_number)
    }

    /// What to append next: the oldest plan, or whatever the rules oblige.
    pub(super) fn next_append(&self) -> Option<Request> {
        let mut duty = self.round().zip(self.seat()).and_then(|(round, seat)| round.duty(seat));
        // A round must be conceded and audited before a rematch closes it.
        let urgent = duty.take_if(|_| self.round().is_some_and(Round::is_over));
        let mut plans = self.planned();
        let oldest = plans.next();
        // A shot may have to wait for a lost deposit. Of the later plans, only an end to the game goes before it.
        let endings = plans.filter(|action| matches!(action, Action::Resign | Action::Claim(_)));
        urgent.iter().chain(oldest).chain(endings).chain(&duty).find_map(|action| self.append_of(action))
    }

    fn append_of(&self, action: &Action) -> Option<Request> {
        let duel = self.round().and_then(|round| round.duel()).zip(self.seat());
        let (demand, envelopes) = match (action, duel) {
            _ if !self.log.allows(&self.key.public(), action) => return None,
            (Action::Commit(memo), Some((duel, seat))) => {
                let envelopes = duel.envelopes(seat, memo, &self.key)?;
                (Demand::Deposit(envelopes.iter().map(|envelope| hash(envelope)).collect()), envelopes)
            }
            (Action::Move { cells, .. }, Some((duel, seat))) => (duel.opening(seat, cells)?, Vec::new()),
            (Action::Audit, Some((duel, seat))) => (duel.opening(seat, &duel.unopened(seat))?, Vec::new()),
            _ => (Demand::Nothing, Vec::new()),
        };
        let entry = Box::new(self.log.next_entry(&self.key, demand, action));
        Some(Request::Append { number: self.log.len() as u32, entry, envelopes, is_refill: false })
    }

    /// What puts a record back in a relay that has lost it. Only its owner can put back a deposit's envelopes.
    pub(super) fn refill_of(&self, number: u32, record: &Record) -> Request {
        let (entry, opened) = match record {
            Record::Unsigned(entry) => return Request::RefillUnsigned { number, entry: entry.clone() },
            Record::Signed { entry, opened, .. } => (entry.clone(), opened),
        };
        let own_deposit = || {
            let (seat, round) = (self.seat()?, self.round()?);
            let envelopes = round.duel()?.envelopes(seat, round.duel()?.memo(seat)?, &self.key)?;
            entry.demand.is_met_by(&envelopes, &[]).then_some(envelopes)
        };
        let envelopes = match entry.demand {
            Demand::Deposit(_) => own_deposit().unwrap_or_default(),
            _ => opened.clone(),
        };
        Request::Append { number, entry, envelopes, is_refill: true }
    }

    /// Adds the next record to the log, and drops the plan that it fulfils.
    pub(super) fn take(&mut self, record: Record) {
        let (number, me) = (self.log.len(), self.key.public());
        let is_own = matches!(&record, Record::Signed { entry, .. } if entry.author == me);
        self.log.push(record);
        // The player's other device may have made a different move, and that too is the turn taken.
        let done = self.log.deeds_from(number).next().filter(|(author, _)| *author == me);
        let fulfils = |plan: &Plan| match done {
            Some((_, done)) => plan.round == done.round && plan.action.is_like(&done.action),
            // A claim that did not hold has had its answer too.
            None => is_own && matches!(plan.action, Action::Claim(_)),
        };
        if let Some(place) = self.plans.iter().position(fulfils) {
            self.plans.remove(place);
        }
        self.log_has_changed();
    }

    pub(super) fn log_has_changed(&mut self) {
        (self.grown, self.revision) = (true, self.revision.wrapping_add(1));
    }

    /// Drops the plans that the log has overtaken. Call it only when the log is whole: a later plan may be waiting
    /// for an earlier one, so only the oldest is judged.
    pub(super) fn drop_overtaken_plans(&mut self) {
        let me = self.key.public();
        // A shot that version 1 left unanswered is fired again, at the envelopes.
        let unanswered = self.log.unanswered().filter(|(author, plan)| *author == me && self.is_due(plan));
        if let Some((_, plan)) = unanswered.filter(|_| self.planned_move().is_none()) {
            self.plans.insert(0, plan.clone());
            self.revision = self.revision.wrapping_add(1);
        }
        // What followed the friend's lost move waits for it.
        while self.lost_move.is_none() && self.plans.first().is_some_and(|plan| !self.is_due(plan)) {
            self.plans.remove(0);
            (self.unsaved, self.revision) = (true, self.revision.wrapping_add(1));
        }
    }

    fn is_due(&self, plan: &Plan) -> bool {
        plan.round == self.round_number() && self.log.allows(&self.key.public(), &plan.action)
    }
}
