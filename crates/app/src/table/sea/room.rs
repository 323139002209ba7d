//! A seat at another device. Whoever keeps such a game tells the table how it stands, and is sent the viewer's plays.

use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::{KnownGame, SeaTable};
use crate::store::Seats;

#[derive(Clone, Debug)]
pub struct Room {
    pub seats: Seats,
    pub rules: Rules,
    pub stage: Stage,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a table has one stage at a time")]
pub enum Stage {
    /// The viewer has a fleet to place.
    Placing,
    /// The viewer can only wait, with the fleet that they have handed in, if any.
    Waiting(Option<Fleet>),
    Game(KnownGame),
}

/// What a person does to a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    HandIn(Fleet),
    /// One whole turn's cells.
    Fire(Vec<Cell>),
    Resign,
    Again,
}

impl SeaTable {
    pub(super) fn sit(&mut self, room: Room) {
        self.switch_rules(room.rules);
        self.room = Some(room);
    }
}
