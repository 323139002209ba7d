//! What each version of the computer supplies.

use super::level::Level;
use super::prior::{Prior, PriorCache};
use super::situation::Situation;
use crate::chance::Dice;
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::marks::Marks;
use crate::sea_battle::{Fleet, Rules};

/// One version's way of playing.
pub(super) struct Engine {
    pub version: u32,
    pub fleet: fn(Level, Rules, &mut Dice) -> Fleet,
    /// Chooses the given number of different cells, none of them fired at before.
    pub salvo: fn(&Situation, usize, &mut Dice) -> Vec<Cell>,
    /// The squares of tic-tac-toe that it likes best.
    pub squares: fn(Level, Marks, Player, &mut Dice) -> Cells,
    /// What its admiral expects of an unknown opponent.
    pub prior: fn(Rules) -> Prior,
    pub priors: PriorCache,
}
