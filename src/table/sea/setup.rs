//! Before a battle, and between two: fleets, the opponent, and which game is on the table.

use super::{Hand, Intent, Remark, SeaTable};
use crate::chance::fresh_seed;
use crate::coach::Secret;
use crate::store::{Date, Match, Mode, SlotName, daily};
use crate::{Ai, Fleet, Habits, Heading, Level, Player, Referee, Rules, ai};

impl SeaTable {
    /// The length and heading of the ship on offer.
    pub fn on_offer(&self) -> Option<(usize, Heading)> {
        Some((self.hand.length(&self.slot.fleet)?, self.hand.heading()))
    }

    /// Each length of ship, longest first, and how many of it are left to place.
    pub fn dock(&self) -> Vec<(usize, usize)> {
        let unplaced = self.slot.fleet.unplaced();
        let left = |length| unplaced.iter().filter(|&&other| other == length).count();
        self.slot
            .fleet
            .rules()
            .lengths()
            .chunk_by(usize::eq)
            .map(|alike| (alike[0], left(alike[0])))
            .collect()
    }

    /// Hides a friend's fleet from whoever looks next.
    pub fn cover(&mut self) {
        self.uncovered = false;
    }

    /// Whose fleet is being placed.
    pub fn placer(&self) -> Player {
        let second = self.mode == SlotName::Friend && self.slot.earlier_fleet.is_complete();
        if second { Player::Second } else { Player::First }
    }

    pub fn can_reuse(&self) -> bool {
        let earlier = &self.slot.earlier_fleet;
        self.mode == SlotName::Computer && earlier.is_complete() && earlier.rules() == self.slot.fleet.rules()
    }

    /// Tells the table what the admiral knows. That changes no game that has begun.
    pub fn learn(&mut self, habits: Habits) {
        self.habits = Some(habits);
        self.keep_sealed();
    }

    pub fn open_daily(&mut self, today: Date) {
        let is_todays = |game: &Match| matches!(game.mode, Mode::Daily { date, .. } if date == today);
        // A day that was only looked at is no game in progress.
        self.slot.games.retain(|game| is_todays(game) || !game.referee.moves().is_empty());
        self.open_solo(&is_todays, &daily::fleet(today), &|| Mode::Daily {
            date: today,
            admiral: daily::admiral_shots(today),
        });
    }

    pub fn open_challenge(&mut self, fleet: &Fleet) {
        let hides_it = |game: &Match| {
            game.referee.battle().and_then(|battle| battle.fleet(Player::Second)) == Some(fleet)
        };
        self.open_solo(&hides_it, fleet, &|| Mode::Challenge);
    }

    /// Resumes the game that is `wanted`, or starts it. An unfinished one waits underneath.
    fn open_solo(&mut self, wanted: &dyn Fn(&Match) -> bool, fleet: &Fleet, mode: &dyn Fn() -> Mode) {
        if self.game().is_some_and(wanted) {
            return;
        }
        let games = &mut self.slot.games;
        let begun = games.iter().position(wanted).map(|at| games.remove(at));
        if let Some(game) = begun.or_else(|| Some(Match::new(mode(), Referee::solo(fleet).ok()?))) {
            games.retain(|game| !game.referee.status().is_over());
            games.push(game);
            self.turn_the_page();
        }
    }

    pub(super) fn act_under_cover(&mut self, intent: Intent) -> Option<Remark> {
        match intent {
            Intent::Uncover => self.uncovered = true,
            Intent::ChooseRules(rules) => self.choose_rules(rules),
            _ => {}
        }
        None
    }

    pub(super) fn act_in_setup(&mut self, intent: Intent) -> Option<Remark> {
        let can_reuse = self.can_reuse();
        let (hand, fleet) = (&mut self.hand, &mut self.slot.fleet);
        let rules = fleet.rules();
        match intent {
            Intent::Board(Player::First, gesture) => return hand.handle(gesture, fleet),
            Intent::Turn => return hand.turn(fleet),
            Intent::Remove => return hand.remove(fleet),
            Intent::Pick(length) => hand.pick(length),
            Intent::LetGo => hand.let_go(),
            Intent::Random => self.set_fleet(Fleet::random(rules, &fresh_seed())),
            Intent::Clear => self.set_fleet(Fleet::new(rules)),
            Intent::Reuse if can_reuse => self.set_fleet(self.slot.earlier_fleet.clone()),
            Intent::ChooseRules(rules) => self.choose_rules(rules),
            Intent::ChooseLevel(level) => self.seal(level),
            Intent::Start => self.start(self.slot.opener),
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
        // The daily table is never bare: its one try stays on it.
        if self.mode != SlotName::Daily || self.slot.games.len() > 1 {
            self.slot.opener = self.slot.games.pop()?.referee.first().other();
            self.turn_the_page();
            self.seal(self.level());
        }
        None
    }

    /// Makes sure that the computer has committed to a game, and with what it now knows.
    pub(super) fn keep_sealed(&mut self) {
        let known = self.habits.as_ref().map(|_| self.habits_for(self.level()).to_string());
        let current = |secret: &Secret| {
            let sealed = secret.habits.as_deref().unwrap_or_default();
            secret.ai_version == Ai::VERSION && known.as_ref().is_none_or(|known| known == sealed)
        };
        if self.game().is_none() && !self.slot.secret.as_ref().is_some_and(current) {
            self.seal(self.level());
        }
    }

    fn level(&self) -> Level {
        self.slot.secret.as_ref().map_or(Level::default(), Secret::level)
    }

    fn habits_for(&self, level: Level) -> Habits {
        self.habits.clone().filter(|_| level == Level::Admiral).unwrap_or_default()
    }

    fn seal(&mut self, level: Level) {
        if self.mode == SlotName::Computer {
            self.slot.secret = Some(Secret::draw(self.slot.fleet.rules(), level, &self.habits_for(level)));
        }
    }

    fn choose_rules(&mut self, rules: Rules) {
        if rules != self.slot.fleet.rules() && self.placer() == Player::First {
            self.set_fleet(Fleet::new(rules));
            self.seal(self.level());
        }
    }

    fn set_fleet(&mut self, fleet: Fleet) {
        (self.slot.fleet, self.hand) = (fleet, Hand::default());
    }

    fn start(&mut self, opener: Player) {
        let fleet = self.slot.fleet.clone();
        let blank = Fleet::new(fleet.rules());
        let (battle, earlier_fleet) = match (self.mode, &self.slot.secret, self.placer()) {
            _ if !fleet.is_complete() => return,
            (SlotName::Computer, Some(secret), _) => {
                let referee = Referee::sea_battle(&fleet, secret.fleet(), opener);
                (referee.ok().map(|referee| (Mode::Computer(secret.clone()), referee)), fleet)
            }
            (SlotName::Friend, _, Player::First) => (None, fleet),
            (SlotName::Friend, _, Player::Second) => {
                let referee = Referee::sea_battle(&self.slot.earlier_fleet, &fleet, opener);
                (
                    referee.ok().map(|referee| (Mode::Friend { names: self.names.clone() }, referee)),
                    blank.clone(),
                )
            }
            _ => return,
        };
        self.slot.games.extend(battle.map(|(mode, referee)| Match::new(mode, referee)));
        self.slot.earlier_fleet = earlier_fleet;
        self.set_fleet(blank);
        self.turn_the_page();
    }

    /// Drops all that belonged to the screen before.
    fn turn_the_page(&mut self) {
        self.slot.hints = false;
        (self.uncovered, self.aim, self.remark) = (false, None, None);
    }
}
