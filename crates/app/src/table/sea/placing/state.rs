//! The phase before a battle.

use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::Fleet;

use super::placement::Placement;

pub struct Placing {
    pub placer: Player,
    /// Whether the table is covered until the placer is the one who looks.
    pub is_covered: bool,
    /// Whether a friend's challenge waits while the player hides a fleet of their own.
    pub(in crate::table::sea) over_a_game: bool,
    pub(in crate::table::sea) placement: Placement,
    /// The fleet before each change, newest first.
    pub(in crate::table::sea) earlier: Vec<Fleet>,
}

impl Placing {
    pub(in crate::table::sea) fn new(placer: Player) -> Self {
        Self {
            placer,
            is_covered: false,
            over_a_game: false,
            placement: Placement::default(),
            earlier: Vec::new(),
        }
    }
}
