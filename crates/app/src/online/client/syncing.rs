//! Keeping a client's log and the relay's the same, whatever either loses.

use std::cmp::Ordering;

use seabattle_engine::game::Player;
use seabattle_wire::{Record, Refusal, Reply, Request, SeatProof};

use super::Client;
use super::subscription::{Subscription, SubscriptionStage, Trouble};
use crate::online::action::{Action, Plan};
use crate::online::log::Log;
use crate::online::round::Round;

/// How many seconds without progress pass before a client subscribes afresh, and so retries.
const PATIENCE: u32 = 3;
/// The same, after a refusal that will not soon change.
const LONG_PATIENCE: u32 = 30;

impl Client {
    /// Call it when the socket closes. The next requests then start afresh.
    pub fn disconnect(&mut self) {
        self.fold_restamped();
        self.subscription = Subscription { agreed: self.subscription.agreed, ..Subscription::default() };
    }

    /// Whether the device has heard all that the relay held.
    pub fn is_live(&self) -> bool {
        self.subscription.stage == SubscriptionStage::Live
    }

    pub fn is_catching_up(&self) -> bool {
        self.subscription.stage == SubscriptionStage::CatchingUp
    }

    pub fn trouble(&self) -> Option<Trouble> {
        if self.log.is_newer() { Some(Trouble::Newer) } else { self.subscription.trouble }
    }

    /// Whether some other connection to the room is that player's.
    pub fn is_present(&self, player: Player) -> bool {
        let key = self.state().and_then(|state| state.key(player));
        key.is_some_and(|key| self.subscription.present.contains(&key))
    }

    pub fn receive(&mut self, reply: Reply) {
        let subscription = &mut self.subscription;
        match reply {
            Reply::Entry { number, record } => self.receive_record(number as usize, record),
            Reply::Length(length) if subscription.stage == SubscriptionStage::CatchingUp => {
                match (length as usize).cmp(&subscription.agreed) {
                    Ordering::Less => self.compare_from_the_start(),
                    Ordering::Equal => subscription.stage = SubscriptionStage::Refilling,
                    // It ends an earlier subscription.
                    Ordering::Greater => {}
                }
            }
            Reply::Present(keys) => subscription.present = keys,
            // The entry that won the race is on its way. If the relay lost entries, the retry finds that out.
            Reply::Refused {
                refusal: Refusal::Taken | Refusal::Gap | Refusal::OtherLog | Refusal::DepositLost,
                ..
            } => {}
            // Play goes on without turn alerts.
            Reply::Refused { refusal: Refusal::BadPushTarget, .. } => {}
            // Someone else was quicker to join, and their entry is on its way.
            Reply::Refused { refusal: Refusal::NotASeat, .. }
                if self.log.state().is_some_and(|state| !state.has_guest()) => {}
            Reply::Refused { refusal, .. } => subscription.trouble = Some(Trouble::Refused(refusal)),
            // An append needs no acknowledgement, since the entry itself comes back.
            Reply::Stored(_) | Reply::Length(_) | Reply::Hello(_) | Reply::Pong(..) | Reply::PushKey(_) => {}
        }
    }

    /// Call it once a second while the socket is open.
    pub fn tick(&mut self) {
        let is_waiting = !self.is_in_step() || self.subscription.appending;
        let subscription = &mut self.subscription;
        subscription.quiet_seconds = if is_waiting { subscription.quiet_seconds + 1 } else { 0 };
        let patience =
            if subscription.trouble.is_some_and(Trouble::is_lasting) { LONG_PATIENCE } else { PATIENCE };
        if !is_waiting {
            subscription.trouble = None;
        } else if subscription.quiet_seconds >= patience {
            subscription.stage = SubscriptionStage::Unsubscribed;
        }
    }

    /// What to send now. Store [`Client::take_unsaved`] first.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        let subscription = &mut self.subscription;
        match subscription.stage {
            SubscriptionStage::Unsubscribed => {
                (subscription.stage, subscription.quiet_seconds) = (SubscriptionStage::CatchingUp, 0);
                subscription.appending = false;
                // Hearing the last entry again shows whether the relay still has the same log.
                requests.push(Request::Subscribe {
                    from: subscription.agreed.saturating_sub(1) as u32,
                    proof: Some(SeatProof::new(self.key.signing(), self.log.room())),
                });
            }
            SubscriptionStage::Refilling => {
                subscription.stage = SubscriptionStage::Live;
                let lost = (0..).zip(self.log.records()).skip(subscription.agreed);
                // A watcher holds no envelopes, and so would only leave both fleets lost.
                if self.seat().is_some() {
                    requests.extend(lost.map(|(number, record)| self.refill_of(number, record)));
                }
            }
            SubscriptionStage::CatchingUp | SubscriptionStage::Live => {}
        }
        if self.is_in_step() {
            self.drop_overtaken_plans();
            requests.extend(self.ring());
            if !self.subscription.appending {
                let append = self.next_append();
                self.subscription.appending = append.is_some();
                requests.extend(append);
            }
        }
        requests
    }

    /// Tells the relay, once, of the latest entry that the friend would want to hear of.
    fn ring(&mut self) -> Option<Request> {
        let number = self.state()?.news_for(self.seat()?.other())?;
        (self.subscription.rung.replace(number) != Some(number)).then_some(Request::Ring(number))
    }

    /// Whether the device and the relay hold the very same log.
    pub fn is_in_step(&self) -> bool {
        self.is_live() && self.subscription.agreed == self.log.len()
    }

    fn receive_record(&mut self, number: usize, record: Record) {
        let first_restamped = self.subscription.agreed - self.subscription.restamped.len();
        let ours =
            number.checked_sub(first_restamped).and_then(|place| self.subscription.restamped.get(place));
        let is_known = ours.or(self.log.records().get(number)) == Some(&record);
        match number.cmp(&self.subscription.agreed) {
            Ordering::Less if !is_known => self.compare_from_the_start(),
            Ordering::Less => {}
            Ordering::Greater if self.subscription.stage == SubscriptionStage::Unsubscribed => {}
            // Something was missed, and the retry will fetch it.
            Ordering::Greater => self.subscription.stage = SubscriptionStage::CatchingUp,
            Ordering::Equal => match self.agree_on(number, record) {
                Ok(()) => {
                    let subscription = &mut self.subscription;
                    (subscription.agreed, subscription.appending) = (number + 1, false);
                    (subscription.quiet_seconds, subscription.trouble) = (0, None);
                    if subscription.agreed == self.log.len() {
                        self.fold_restamped();
                    }
                }
                Err(trouble) => self.subscription.trouble = Some(trouble),
            },
        }
    }

    fn agree_on(&mut self, number: usize, record: Record) -> Result<(), Trouble> {
        if let Some(ours) =
            self.log.records().get(number).filter(|ours| ours.is_same_but_for_its_stamp(&record))
        {
            if *ours != record || !self.subscription.restamped.is_empty() {
                self.subscription.restamped.push(record);
            }
            return Ok(());
        }
        self.fold_restamped();
        if !self.log.admits(number, &record) {
            return Err(Trouble::Forged);
        }
        self.rewind_to(number)?;
        self.take(record);
        self.hold_to_lost_move(number)
    }

    /// Gives up entry `number`, the last, if it is the friend's choice of something else in place of their lost move.
    fn hold_to_lost_move(&mut self, number: usize) -> Result<(), Trouble> {
        let Some(lost) = &self.lost_move else { return Ok(()) };
        let chosen = self.log.deeds_from(number).find(|(author, plan)| {
            *author != self.key.public() && matches!(plan.action, Action::Move { .. } | Action::CallOff)
        });
        if chosen.is_some_and(|(_, plan)| plan != lost) {
            self.refold(self.log.records()[..number].into());
            return Err(Trouble::Rewritten);
        }
        if chosen.is_some() || self.round().is_some_and(Round::is_over) {
            self.lost_move = None;
        }
        Ok(())
    }

    fn fold_restamped(&mut self) {
        let restamped = std::mem::take(&mut self.subscription.restamped);
        if !restamped.is_empty() {
            let (mut records, agreed) = (self.log.records().to_vec(), self.subscription.agreed);
            records.splice(agreed - restamped.len()..agreed, restamped);
            self.refold(records);
        }
    }

    fn refold(&mut self, records: Vec<Record>) {
        self.log = Log::restore(self.invite, records, self.log.doubtful());
        // A round that is in play again will have a new result to tell.
        if let Some(state) = self.state().filter(|state| !state.round().is_over()) {
            self.seen = self.seen.min(state.round_number());
        }
        self.log_has_changed();
    }

    fn compare_from_the_start(&mut self) {
        self.fold_restamped();
        (self.subscription.agreed, self.subscription.stage) = (0, SubscriptionStage::Unsubscribed);
    }

    /// Gives up the entries from `number` on, which a relay lost and someone has since written over. The player's
    /// own become plans again. It refuses to forget what binds the friend, who could then choose afresh. But their
    /// device may never have heard that the first of these entries was stored, so a move there need only be made again.
    fn rewind_to(&mut self, number: usize) -> Result<(), Trouble> {
        if number == self.log.len() {
            return Ok(());
        }
        let me = self.key.public();
        let binding_from = |first: usize| {
            let deeds = self.log.deeds_from(first).filter(|_| self.seat().is_some());
            deeds
                .filter(|(author, _)| *author != me)
                .map(|(_, plan)| plan)
                .find(|plan| plan.action.is_binding())
        };
        match (binding_from(number), binding_from(number + 1)) {
            (None, _) => {}
            (Some(plan @ Plan { action: Action::Move { .. }, .. }), None) => {
                self.lost_move = Some(plan.clone())
            }
            _ => return Err(Trouble::Rewritten),
        }
        let own =
            self.log.deeds_from(number).filter(|(author, plan)| *author == me && plan.action.is_repeated());
        self.plans.splice(..0, own.map(|(_, plan)| plan.clone()));
        self.refold(self.log.records()[..number].into());
        Ok(())
    }
}
