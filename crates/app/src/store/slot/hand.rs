//! What a player was in the middle of, so that a reload or a look at another tab drops nothing.

use seabattle_engine::grid::Cell;
use serde::{Deserialize, Serialize};

use super::KeptFleet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hand {
    /// Names the placing or the turn that the rest belongs to. At any other it is passed over.
    pub moment: String,
    /// The length of the ship that was picked from the dock.
    pub picked: Option<usize>,
    pub is_upright: bool,
    /// The fleet before each change, newest first.
    pub earlier: Vec<KeptFleet>,
    /// A salvo so far.
    pub aimed: Vec<Cell>,
    pub has_pencil: bool,
}
