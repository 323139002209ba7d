//! Before a battle, and between two: the fleets and the opponent.

use super::{Intent, Placement, Remark, Screen, SeaTable};
use crate::ai;
use crate::ai::{Ai, Habits, Level};
use crate::chance::fresh_seed;
use crate::coach::Commitment;
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Heading, Rules};
use crate::store::{KeptFleet, Match, Mode, SlotName};

impl SeaTable {
    /// The length and heading of the ship on offer.
    pub fn on_offer(&self) -> Option<(usize, Heading)> {
        Some((self.placement.length(&self.slot.setup.fleet)?, self.placement.heading()))
    }

    /// Each length of ship, longest first, and how many of it are left to place.
    pub fn dock(&self) -> Vec<(usize, usize)> {
        let unplaced = self.slot.setup.fleet.unplaced();
        let left = |length| unplaced.iter().filter(|&&other| other == length).count();
        self.slot
            .setup
            .fleet
            .rules()
            .lengths()
            .chunk_by(usize::eq)
            .map(|alike| (alike[0], left(alike[0])))
            .collect()
    }

    /// Readies the table for whoever comes back to it: a friend's fleet is hidden, and a challenge is in view.
    pub fn return_to(&mut self) {
        (self.uncovered, self.composing) = (false, false);
    }

    pub fn can_go_back(&self) -> bool {
        self.composing || (self.screen() == Screen::Cover && self.placer() == Player::Second)
    }

    /// Whose fleet is being placed.
    pub fn placer(&self) -> Player {
        let second = self.mode == SlotName::Friend && self.earlier_fleet().is_complete();
        if second { Player::Second } else { Player::First }
    }

    pub fn can_reuse(&self) -> bool {
        let earlier = &self.earlier_fleet();
        self.mode == SlotName::Computer
            && earlier.is_complete()
            && earlier.rules() == self.slot.setup.fleet.rules()
    }

    /// Tells the table what the admiral knows. That changes no game that has begun.
    pub fn learn(&mut self, habits: Habits) {
        self.habits = Some(habits);
        self.keep_sealed();
    }

    pub(super) fn act_under_cover(&mut self, intent: Intent) -> Option<Remark> {
        match intent {
            Intent::Uncover => self.uncovered = true,
            Intent::Back => {
                // Both fleets go, or the second friend could step back to look at the first one's.
                self.slot.setup.handed_in = None;
                self.set_fleet(Fleet::new(self.slot.setup.fleet.rules()));
            }
            Intent::ChooseRules(rules) => self.choose_rules(rules),
            _ => {}
        }
        None
    }

    pub(super) fn act_in_setup(&mut self, intent: Intent) -> Option<Remark> {
        let can_reuse = self.can_reuse();
        let (placement, fleet) = (&mut self.placement, &mut self.slot.setup.fleet);
        let rules = fleet.rules();
        match intent {
            Intent::Board(Player::First, gesture) => return placement.handle(gesture, fleet),
            Intent::Turn => return placement.turn(fleet),
            Intent::Remove => return placement.remove(fleet),
            Intent::Pick(length) => return Some(placement.pick(length)),
            Intent::Back => self.composing = false,
            Intent::LetGo => placement.let_go(),
            Intent::Random => return self.lay_out(Fleet::random(rules, &fresh_seed()), Remark::Shuffled),
            Intent::Clear => return self.lay_out(Fleet::new(rules), Remark::Cleared),
            Intent::Reuse if can_reuse => {
                return self.lay_out(self.earlier_fleet(), Remark::Reused);
            }
            Intent::ChooseRules(rules) => self.choose_rules(rules),
            Intent::ChooseLevel(level) => self.seal(level),
            Intent::Start => self.start(self.slot.setup.opener),
            Intent::QuickStart => {
                let Some(complete) = ai::complete(fleet, &fresh_seed()) else {
                    return Some(Remark::NoRoomForTheRest);
                };
                self.set_fleet(complete);
                self.start(Player::First);
            }
            _ => {}
        }
        None
    }

    pub(super) fn clear_away(&mut self) -> Option<Remark> {
        if self.mode == SlotName::Daily {
            // The day's one try stays in the slot, under any earlier game that is resumed.
            let earlier = self.slot.games.remove(self.waiting()?);
            self.slot.games.push(earlier);
        } else {
            self.slot.setup.opener = self.slot.games.pop()?.referee.first().other();
        }
        self.turn_the_page();
        self.seal(self.level());
        None
    }

    /// Makes sure that the computer has committed to a game, and with what it now knows.
    pub(super) fn keep_sealed(&mut self) {
        let known = self.habits.as_ref().map(|_| self.habits_for(self.level()).to_string());
        let current = |commitment: &Commitment| {
            let sealed = commitment.habits.as_deref().unwrap_or_default();
            commitment.ai_version == Ai::VERSION && known.as_ref().is_none_or(|known| known == sealed)
        };
        if self.game().is_none() && !self.slot.setup.commitment.as_ref().is_some_and(current) {
            self.seal(self.level());
        }
    }

    fn earlier_fleet(&self) -> Fleet {
        let setup = &self.slot.setup;
        setup.handed_in.clone().or(setup.last_fleet.clone()).map(|kept| kept.0).unwrap_or_default()
    }

    fn level(&self) -> Level {
        self.slot.setup.commitment.as_ref().map_or(Level::default(), Commitment::level)
    }

    fn habits_for(&self, level: Level) -> Habits {
        self.habits.clone().filter(|_| level == Level::Admiral).unwrap_or_default()
    }

    fn seal(&mut self, level: Level) {
        if self.mode == SlotName::Computer {
            self.slot.setup.commitment =
                Some(Commitment::draw(self.slot.setup.fleet.rules(), level, &self.habits_for(level)));
        }
    }

    fn choose_rules(&mut self, rules: Rules) {
        if rules != self.slot.setup.fleet.rules() && self.placer() == Player::First {
            let draft = self.other_draft.replace(self.slot.setup.fleet.clone());
            self.set_fleet(draft.filter(|draft| draft.rules() == rules).unwrap_or(Fleet::new(rules)));
            self.seal(self.level());
        }
    }

    fn lay_out(&mut self, fleet: Fleet, remark: Remark) -> Option<Remark> {
        self.set_fleet(fleet);
        Some(remark)
    }

    fn set_fleet(&mut self, fleet: Fleet) {
        (self.slot.setup.fleet, self.placement) = (fleet, Placement::default());
    }

    fn start(&mut self, opener: Player) {
        let fleet = self.slot.setup.fleet.clone();
        let blank = Fleet::new(fleet.rules());
        let (battle, earlier_fleet) = match (self.mode, &self.slot.setup.commitment, self.placer()) {
            _ if !fleet.is_complete() => return,
            (SlotName::Computer, Some(commitment), _) => {
                let referee = Referee::sea_battle(&fleet, commitment.fleet(), opener);
                (referee.ok().map(|referee| (Mode::Computer(commitment.clone()), referee)), fleet)
            }
            (SlotName::Friend, _, Player::First) => (None, fleet),
            (SlotName::Friend, _, Player::Second) => {
                let referee = Referee::sea_battle(&self.earlier_fleet(), &fleet, opener);
                (
                    referee.ok().map(|referee| (Mode::Friend { names: self.names.clone() }, referee)),
                    blank.clone(),
                )
            }
            _ => return,
        };
        self.slot.games.extend(battle.map(|(mode, referee)| Match::new(mode.seats(), referee)));
        let kept = Some(earlier_fleet).filter(Fleet::is_complete).map(KeptFleet);
        match self.mode {
            SlotName::Friend => self.slot.setup.handed_in = kept,
            _ => self.slot.setup.last_fleet = kept,
        }
        self.set_fleet(blank);
        self.turn_the_page();
    }

    /// Drops all that belonged to the screen before.
    pub(super) fn turn_the_page(&mut self) {
        (self.other_draft, self.composing, self.lingering) = (None, false, false);
        self.slot.hints = false;
        (self.uncovered, self.aim, self.remark) = (false, None, None);
    }
}
