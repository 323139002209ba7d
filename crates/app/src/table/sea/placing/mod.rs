//! Before a battle: the fleets, the rules and the opponent.

mod handover;
mod lesson;
mod placement;
mod seal;
mod state;
mod undo;

use placement::Placement;
use seabattle_engine::ai;
use seabattle_engine::chance::fresh_seed;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Heading, Rules};
pub use state::Placing;

use super::{Action, Remark, SeaTable};
use crate::store::{Computer, KeptFleet, Match, Seat};
use crate::table::Gesture;
use crate::table::play::{Phase, Play};

/// Under how many other rule sets the player's ships are kept.
const DRAFTS_KEPT: usize = 8;

impl SeaTable {
    /// The fleet being placed.
    pub fn draft(&self) -> &Fleet {
        &self.slot.setup.fleet
    }

    /// Those of the game on the table, or else of the coming one.
    pub fn rules(&self) -> Rules {
        self.game().map_or(self.draft().rules(), |game| game.position.rules())
    }

    /// The length and heading of the ship on offer.
    pub fn on_offer(&self) -> Option<(usize, Heading)> {
        let Phase::Placing(Placing { placement, .. }) = &self.phase else { return None };
        Some((placement.length(self.draft())?, placement.heading))
    }

    /// Each length of ship, longest first, and how many of it are left to place.
    pub fn dock(&self) -> Vec<(usize, usize)> {
        let unplaced = self.draft().unplaced();
        let left = |length| unplaced.iter().filter(|&&other| other == length).count();
        let lengths = self.draft().rules().lengths();
        lengths.chunk_by(usize::eq).map(|alike| (alike[0], left(alike[0]))).collect()
    }

    /// Who will fire first if the player presses Start, where that is settled here.
    pub fn opener(&self) -> Option<Player> {
        self.coming_seats().commitment().map(|_| self.slot.setup.opener)
    }

    /// Whose fleet is to be placed next.
    pub fn placer(&self) -> Player {
        let friend = if self.slot.setup.handed_in.is_some() { Player::Second } else { Player::First };
        self.coming_seats().viewer().unwrap_or(friend)
    }

    pub(super) fn offers_in_placing(&self, action: Action, placing: &Placing) -> bool {
        let seats = self.coming_seats();
        let opponent = seats.of(placing.placer.other());
        let has_opponent_elsewhere = matches!(opponent, Seat::Computer(_) | Seat::Remote(_));
        let may_reuse =
            has_opponent_elsewhere && self.last_fleet().is_some() && self.draft().ships().is_empty();
        match action {
            Action::Turn | Action::Remove | Action::LetGo | Action::Undo | Action::Random => true,
            // These two take turns in one place.
            Action::Clear => !may_reuse,
            Action::Reuse => may_reuse,
            Action::QuickStart => has_opponent_elsewhere,
            Action::Lesson => self.offers_lesson(),
            Action::Start if has_opponent_elsewhere => self.draft().is_complete(),
            Action::Start => seats.solo().is_none(),
            Action::Dare => seats.solo().is_some(),
            Action::ChooseLevel => matches!(opponent, Seat::Computer(_)),
            Action::ChooseRules => matches!(opponent, Seat::Computer(_) | Seat::Nobody(_)),
            Action::Back => placing.over_a_game,
            _ => false,
        }
    }

    /// Whether `action` is worth a button. A key may ask for more, and is told why it does nothing.
    pub fn has_use_for(&self, action: Action) -> bool {
        let selected = || matches!(&self.phase, Phase::Placing(placing) if placing.placement.has_selection());
        self.offers(action)
            && match action {
                Action::Turn => selected() || !self.draft().is_complete(),
                Action::Remove => selected(),
                Action::Undo => self.can_undo(),
                Action::Clear => !self.draft().ships().is_empty(),
                Action::Start | Action::Dare => self.draft().is_complete(),
                _ => true,
            }
    }

    pub(super) fn press_in_placing(&mut self, action: Action) -> Option<Remark> {
        let Phase::Placing(Placing { placement, .. }) = &mut self.phase else { return None };
        let fleet = &mut self.slot.setup.fleet;
        let (rules, ready) = (fleet.rules(), fleet.is_complete());
        match action {
            Action::Turn => return placement.turn(fleet),
            Action::Remove => return placement.remove(fleet),
            Action::LetGo => placement.let_go(),
            Action::Random => return self.lay_out(Fleet::random(rules, &fresh_seed()), Remark::Shuffled),
            Action::Clear => return self.lay_out(Fleet::new(rules), Remark::Cleared),
            Action::Reuse => return self.lay_out(self.last_fleet()?.clone(), Remark::Reused),
            Action::Back => self.start_afresh(),
            Action::Lesson => self.start_lesson()?,
            Action::Start if ready => self.hand_in(self.slot.setup.opener),
            Action::QuickStart => {
                let Some(complete) = ai::complete(fleet, &fresh_seed()) else {
                    return Some(Remark::NoRoomForTheRest);
                };
                self.set_fleet(complete);
                self.hand_in(Player::First);
            }
            _ => {}
        }
        None
    }

    pub(super) fn gesture_in_placing(&mut self, gesture: Gesture) -> Option<Remark> {
        let Phase::Placing(placing) = &mut self.phase else { return None };
        placing.placement.handle(gesture, &mut self.slot.setup.fleet)
    }

    pub(super) fn pick(&mut self, length: usize) -> Option<Remark> {
        let Phase::Placing(placing @ Placing { is_covered: false, .. }) = &mut self.phase else {
            return None;
        };
        Some(placing.placement.pick(length))
    }

    pub(super) fn choose_rules(&mut self, rules: Rules) -> Option<Remark> {
        self.switch_rules(rules).then(|| self.seal(self.level()))?
    }

    /// Puts the ships aside, brings back any that were placed under `rules`, and says whether that was a change.
    pub(super) fn switch_rules(&mut self, rules: Rules) -> bool {
        let setup = &mut self.slot.setup;
        if rules == setup.fleet.rules() {
            return false;
        }
        let kept = setup.drafts.iter().position(|KeptFleet(draft)| draft.rules() == rules);
        let draft = kept.map_or(Fleet::new(rules), |at| setup.drafts.remove(at).0);
        if !setup.fleet.ships().is_empty() {
            setup.drafts.insert(0, KeptFleet(setup.fleet.clone()));
            setup.drafts.truncate(DRAFTS_KEPT);
        }
        self.set_fleet(draft);
        if let Phase::Placing(placing) = &mut self.phase {
            placing.earlier.clear();
        }
        true
    }

    pub(super) fn let_go_of_everything(&mut self) {
        if let Phase::Placing(placing) = &mut self.phase {
            placing.placement = Placement::default();
        }
    }

    fn last_fleet(&self) -> Option<&Fleet> {
        let KeptFleet(fleet) = self.slot.setup.last_fleet.as_ref()?;
        (fleet.rules() == self.draft().rules()).then_some(fleet)
    }

    fn lay_out(&mut self, fleet: Fleet, remark: Remark) -> Option<Remark> {
        self.set_fleet(fleet);
        Some(remark)
    }

    pub(super) fn set_fleet(&mut self, fleet: Fleet) {
        self.slot.setup.fleet = fleet;
        self.let_go_of_everything();
    }

    /// Gives the complete fleet to whoever starts the battle, and clears the board.
    fn hand_in(&mut self, opener: Player) {
        let (seats, placer, fleet) = (self.coming_seats(), self.placer(), self.draft().clone());
        self.set_fleet(Fleet::new(fleet.rules()));
        let setup = &mut self.slot.setup;
        if seats.share_a_screen() {
            // The next to look may be the other friend.
            setup.drafts.clear();
        } else {
            setup.last_fleet = Some(KeptFleet(fleet.clone()));
        }
        let referee = match (seats.of(placer.other()), setup.handed_in.take()) {
            (Seat::Computer(Computer::Committed(commitment)), _) => {
                Referee::sea_battle(&fleet, commitment.fleet(), opener)
            }
            (Seat::Local(_), Some(KeptFleet(first))) => Referee::sea_battle(&first, &fleet, opener),
            (Seat::Local(_), None) => return setup.handed_in = Some(KeptFleet(fleet)),
            _ => return self.play(Play::HandIn(fleet)),
        };
        self.slot.games.extend(referee.map(|referee| Match::new(seats, referee)));
    }
}
