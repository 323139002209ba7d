//! Where people put their ships, from about 56,800 games under the international rules.
//!
//! The source is `battleship_game_squares.csv` in <https://github.com/cliambrown/battleship-data>
//! (MIT licence, © 2021 cliambrown).

use crate::ai::constraints::Constraints;
use crate::ai::placement::CELLS;
use crate::ai::style::{FEATURES, Style};
use crate::grid::{Cell, SEA_SIDE};
use crate::sea_battle::Rules;

const HALF: usize = SEA_SIDE / 2;
/// The games in a thousand in which a person had a ship on each cell of the top left quarter, averaged over the
/// board's turns and mirror images.
const OCCUPANCY: [[u8; HALF]; HALF] = [
    [178, 181, 194, 190, 192],
    [181, 164, 167, 170, 169],
    [194, 167, 157, 154, 152],
    [190, 170, 154, 152, 152],
    [192, 169, 152, 152, 156],
];
const ROUNDS: usize = 12;

/// The least opinionated style that fills the cells as people do (maximum entropy), by iterative scaling.
pub(super) fn style(rules: Rules) -> Style {
    let constraints = Constraints::empty(rules);
    let mut places = [0.0; CELLS];
    let mut style = Style::uniform(rules);
    for _ in 0..ROUNDS {
        constraints.normalise(&mut style.alone);
        let filled = constraints.by_cell(&|placement| style.alone[placement]);
        for cell in rules.bitboard().iter() {
            places[cell.index()] += libm::log(occupancy(cell, rules) / filled[cell.index()]);
        }
        style = Style::new(rules, &[0.0; FEATURES], &places);
    }
    style
}

/// Any board is taken to be filled alike at the same distances from its edges. Only the ratios matter.
fn occupancy(cell: Cell, rules: Rules) -> f64 {
    const THOUSAND: f64 = 1000.0;
    let from_edge = |line: i32| (line as usize).min(rules.size() - 1 - line as usize);
    f64::from(OCCUPANCY[from_edge(cell.row())][from_edge(cell.column())]) / THOUSAND
}
