//! Games with one fleet, which come from the calendar or a link. An unfinished one waits under a newer one.

mod admirals_try;
mod calendar;
mod race;

pub use admirals_try::{AdmiralsTry, Strikes};
pub use calendar::{Calendar, Day};
pub use race::Race;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Fleet;

use super::{Placing, SeaTable};
use crate::store::{
    Challenge, Date, Entry, KeptFleet, Match, Seat, Seats, Slot, SlotName, Solo, Summary, daily, progress,
};
use crate::table::play::{Phase, Request};

/// How many challenges are remembered, of those finished and of those sent, so that each is known again.
const CHALLENGES_REMEMBERED: usize = 200;

impl SeaTable {
    /// On a new day, a daily fleet that is untouched or finished gives way to that day's.
    pub(super) fn mind_the_date(&mut self, today: Date) {
        let begun = self.slot.games.last().is_some_and(|game| !game.is_over() && !game.is_untouched());
        let is_new = self.today() != Some(today);
        if self.name == SlotName::Daily && is_new && !begun {
            self.open_daily(today, Some(today));
        }
    }

    pub fn streak(&self) -> usize {
        self.today().map_or(0, |today| progress::streak(&self.dailies(), today))
    }

    /// Every finished daily game. Today's stays in the slot even if it is deleted from the record.
    pub fn dailies(&self) -> Vec<Summary> {
        let recorded = self.history().iter().filter(|game| game.seats.date().is_some()).cloned();
        let kept = self.slot.games.iter().filter(|game| game.is_over() && game.seats.date().is_some());
        let unrecorded = kept.filter(|game| self.history().iter().all(|other| other.id != game.id));
        recorded.chain(unrecorded.map(|game| Summary::of(&Entry::new(game.clone(), 0, 0)))).collect()
    }

    /// A try in play is late once its day has passed, and is no fair one once its fleet has been shown in a link.
    pub(super) fn mark_unfair_tries(&mut self) {
        let today = self.today();
        for game in self.slot.games.iter_mut().filter(|game| !game.is_over()) {
            let is_seen = game.target().is_some_and(|fleet| holds(&self.slot.seen, fleet));
            match &mut game.seats.0[Player::Second.index()] {
                Seat::Nobody(Solo::Daily { date, late, .. }) => {
                    *late |= today.is_some_and(|today| today > *date);
                    game.hinted |= is_seen;
                }
                Seat::Nobody(Solo::Challenge(challenge)) => challenge.seen_before |= is_seen,
                _ => {}
            }
        }
    }

    pub(super) fn open_daily(&mut self, date: Date, today: Option<Date>) {
        let is_wanted = |game: &Match| game.seats.date() == Some(date);
        // A day that was only looked at is no game in progress.
        self.slot.games.retain(|game| is_wanted(game) || !game.is_untouched());
        self.open_solo(
            today,
            is_wanted,
            &daily::fleet(date),
            Solo::Daily { date, admiral: daily::PAR_UNKNOWN, late: false },
        );
        // The day may have been played on another device.
        self.request(Request::File);
    }

    pub(super) fn open_challenge(&mut self, fleet: &Fleet, challenge: Challenge) {
        let seen_before = holds(&self.slot.seen, fleet) || holds(&self.slot.sent, fleet);
        let solo = Solo::Challenge(Challenge { seen_before, ..challenge });
        self.open_solo(self.today(), |game| game.target() == Some(fleet), fleet, solo);
        self.start_afresh();
    }

    /// Leaves any challenge of a friend's waiting while the player hides a new fleet of their own.
    pub(super) fn compose(&mut self) {
        if holds(&self.slot.sent, self.draft()) {
            self.set_fleet(Fleet::new(self.draft().rules()));
        }
        let over_a_game = !self.slot.games.is_empty();
        self.enter(Phase::Placing(Placing { over_a_game, ..Placing::new(Player::First) }));
    }

    pub(super) fn remember_as_seen(&mut self) {
        let Some(finished) = self.slot.games.last() else { return };
        if let (Some(Solo::Challenge(Challenge { seen_before: false, .. })), Some(fleet)) =
            (finished.seats.solo(), finished.target())
        {
            remember(&mut self.slot.seen, fleet);
        }
    }

    pub(super) fn remember_as_sent(&mut self, fleet: &Fleet) {
        remember(&mut self.slot.sent, fleet);
    }

    /// Whether the fleet on the table came by a link that this device sent.
    pub fn is_own_challenge(&self) -> bool {
        self.slot.games.last().and_then(Match::target).is_some_and(|fleet| holds(&self.slot.sent, fleet))
    }

    /// Those that wait under the one on the table, the longest waiting first.
    pub fn other_challenges(&self) -> Vec<(Fleet, Challenge)> {
        let under = self.slot.games.split_last().map_or(&[][..], |(_, under)| under);
        let terms = |game: &Match| match game.seats.solo()? {
            Solo::Challenge(terms) if !game.is_over() => Some((game.target()?.clone(), terms.clone())),
            _ => None,
        };
        under.iter().filter_map(terms).collect()
    }

    /// Where in the slot the latest unfinished game is.
    pub fn waiting(&self) -> Option<usize> {
        self.slot.games.iter().rposition(|game| !game.is_over())
    }

    /// Resumes the game that is `wanted`, or starts it.
    fn open_solo(&mut self, today: Option<Date>, wanted: impl Fn(&Match) -> bool, fleet: &Fleet, solo: Solo) {
        let games = &mut self.slot.games;
        let begun = games.iter().position(wanted).map(|at| games.remove(at));
        let fresh = || Some(Match::new(Seats::against(Seat::Nobody(solo)), Referee::solo(fleet).ok()?));
        if let Some(game) = begun.or_else(fresh) {
            games.retain(|game| !game.is_over() || (today.is_some() && game.seats.date() == today));
            games.push(game);
        }
    }
}

impl Slot {
    /// Notes that the player has been shown the hidden fleet of someone else's game.
    pub fn note_as_seen(&mut self, game: &Match) {
        game.target().into_iter().for_each(|fleet| remember(&mut self.seen, fleet));
    }
}

fn holds(fleets: &[KeptFleet], wanted: &Fleet) -> bool {
    fleets.iter().any(|KeptFleet(fleet)| fleet == wanted)
}

fn remember(fleets: &mut Vec<KeptFleet>, fleet: &Fleet) {
    if !holds(fleets, fleet) {
        fleets.push(KeptFleet(fleet.clone()));
        fleets.drain(..fleets.len().saturating_sub(CHALLENGES_REMEMBERED));
    }
}
