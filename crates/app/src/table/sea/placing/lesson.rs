//! A short first game, with no hunt for boats at its end.

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::chance::fresh_seed;
use seabattle_engine::coach::Commitment;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules, Spacing, Turns};

use crate::store::{Match, Seat, Seats, SlotName};
use crate::table::sea::SeaTable;

impl SeaTable {
    /// Until the player has begun a game of their own choosing, or to place ships for one.
    pub(super) fn offers_lesson(&self) -> bool {
        self.name == SlotName::Computer
            && self.slot.setup.last_fleet.is_none()
            && self.draft().ships().is_empty()
    }

    /// The rules of the games that follow stay as they were, and the cadet stays for them.
    pub(super) fn start_lesson(&mut self) -> Option<()> {
        let rules = Rules::new(7, &[4, 3, 2, 2], Spacing::Apart, Turns::Again).ok()?;
        let cadet = Commitment::draw(rules, Level::Cadet, &Habits::default());
        let referee =
            Referee::sea_battle(&Fleet::random(rules, &fresh_seed()), cadet.fleet(), Player::First).ok()?;
        self.seal(Level::Cadet);
        self.slot.games.push(Match::new(Seats::against(Seat::committed(cadet)), referee));
        Some(())
    }
}
