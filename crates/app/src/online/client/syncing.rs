//! Keeping a client's log and the relay's the same, whatever either loses.

use std::cmp::Ordering;

use seabattle_engine::game::Player;
use seabattle_wire::{Refusal, Reply, Request};

use super::Client;
use super::subscription::{Subscription, SubscriptionStage, Trouble};
use crate::online::action::Action;
use crate::online::log::Log;

/// How many seconds without progress pass before a client subscribes afresh, and so retries.
const PATIENCE: u32 = 3;
/// The same, after a refusal that will not soon change.
const LONG_PATIENCE: u32 = 30;

impl Client {
    /// Call it when the socket closes. The next requests then start afresh.
    pub fn disconnect(&mut self) {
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
        let badge = self.state().and_then(|state| state.badge(player));
        badge.is_some_and(|badge| self.subscription.present.contains(&badge))
    }

    pub fn receive(&mut self, reply: Reply) {
        let subscription = &mut self.subscription;
        match reply {
            Reply::Entry { number, entry } => self.receive_entry(number as usize, entry),
            Reply::Length(length) if subscription.stage == SubscriptionStage::CatchingUp => {
                match (length as usize).cmp(&subscription.agreed) {
                    Ordering::Less => self.compare_from_the_start(),
                    Ordering::Equal => subscription.stage = SubscriptionStage::Refilling,
                    // It ends an earlier subscription.
                    Ordering::Greater => {}
                }
            }
            Reply::Present(badges) => subscription.present = badges,
            // The entry that won the race is on its way. If the relay lost entries, the retry finds that out.
            Reply::Refused { refusal: Refusal::Taken | Refusal::Gap, .. } => {}
            Reply::Refused { refusal, .. } => subscription.trouble = Some(Trouble::Refused(refusal)),
            // An append needs no acknowledgement, since the entry itself comes back.
            Reply::Stored(_) | Reply::Length(_) | Reply::Hello(_) | Reply::Pong(_) => {}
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
                    pass: self.key.pass(),
                });
            }
            SubscriptionStage::Refilling => {
                subscription.stage = SubscriptionStage::Live;
                let lost = (0..).zip(self.log.entries().iter().cloned()).skip(subscription.agreed);
                requests.extend(lost.map(|(number, entry)| Request::Append { number, entry }));
            }
            SubscriptionStage::CatchingUp | SubscriptionStage::Live => {}
        }
        if self.is_in_step()
            && !self.subscription.appending
            && let Some(action) = self.next_action()
        {
            self.subscription.appending = true;
            requests.push(Request::Append {
                number: self.log.len() as u32,
                entry: self.log.next_entry(&self.key, &action),
            });
        }
        requests
    }

    fn is_in_step(&self) -> bool {
        self.is_live() && self.subscription.agreed == self.log.len()
    }

    fn receive_entry(&mut self, number: usize, entry: Vec<u8>) {
        let is_ours = self.log.entries().get(number) == Some(&entry);
        match number.cmp(&self.subscription.agreed) {
            Ordering::Less if !is_ours => self.compare_from_the_start(),
            Ordering::Less => {}
            // Something was missed, and the retry will fetch it.
            Ordering::Greater => self.subscription.stage = SubscriptionStage::CatchingUp,
            Ordering::Equal if is_ours || self.rewind_to(number) => {
                if !is_ours {
                    self.take(entry);
                }
                let subscription = &mut self.subscription;
                (subscription.agreed, subscription.appending) = (number + 1, false);
                (subscription.quiet_seconds, subscription.trouble) = (0, None);
            }
            Ordering::Equal => self.subscription.trouble = Some(Trouble::Rewritten),
        }
    }

    fn compare_from_the_start(&mut self) {
        (self.subscription.agreed, self.subscription.stage) = (0, SubscriptionStage::Unsubscribed);
    }

    /// Gives up the entries from `number` on, which a relay lost and someone has since written over. The player's
    /// own become plans again. It refuses to forget a move by the other player, who could then choose afresh.
    fn rewind_to(&mut self, number: usize) -> bool {
        if number == self.log.len() {
            return true;
        }
        let mut again = Vec::new();
        for (author, action) in self.log.actions_from(number) {
            if author == self.key.public() {
                again.extend(Some(action).filter(|action| !action.is_automatic()));
            } else if self.seat().is_some() && !matches!(action, Action::Say(_) | Action::Rename(_)) {
                return false;
            }
        }
        self.plans.splice(..0, again);
        self.log = Log::restore(self.invite, self.log.entries()[..number].into(), self.log.ignored());
        self.filed = self.filed.min(number);
        true
    }
}
