//! Version 3 of the computer, which plays any rule set from its data alone.

mod aim;
mod endgame;
mod follow_up;
mod people;
mod shooting;

use super::engine::Engine;
use super::prior::{Hypothesis, Prior, PriorCache};
use super::random::fraction;
use super::style::Feature::{AlongRim, EndOnRim, SingleOnRim, Sprawl};
use super::style::{Likings, Style};
use super::tic_tac_toe::{BLIND, FORKS, LINES, WHOLE_GAME, best_squares, trickiest};
use super::{Level, placing, v2};
use crate::chance::Dice;
use crate::game::Player;
use crate::grid::Cells;
use crate::marks::Marks;
use crate::sea_battle::{Fleet, Rules};

pub(super) static ENGINE: Engine =
    Engine { version: 3, fleet, salvo: shooting::salvo, squares, prior, priors: PriorCache::new() };

/// Where ships may touch, the credence in uniform fleets, in people's, and in fleets that hug the rim.
const UNIFORM: f64 = 0.83;
const PEOPLE: f64 = 0.15;
const COASTAL: f64 = 0.02;
/// How often the captain thinks a move of tic-tac-toe through to the end.
const CAPTAIN_THINKS: f64 = 0.5;

fn prior(rules: Rules) -> Prior {
    if !rules.ships_may_touch() {
        return (v2::ENGINE.prior)(rules);
    }
    Prior::new(vec![
        Hypothesis::new(rules, Style::uniform(rules), UNIFORM),
        Hypothesis::new(rules, people::style(rules), PEOPLE),
        Hypothesis::new(rules, Style::of(rules, &[(AlongRim, 3.0), (EndOnRim, 0.5)]), COASTAL),
    ])
}

/// Below the admiral, fleets are uniform, as the odds assume.
fn fleet(level: Level, rules: Rules, dice: &mut Dice) -> Fleet {
    let hiding: Likings = match level {
        // A shooter who follows the odds searches the rim last.
        Level::Admiral if rules.ships_may_touch() => &[(AlongRim, 3.5), (EndOnRim, 1.0)],
        // Most shots go to finding the shortest ships, so the long ones huddle and leave them the most water.
        // A shooter who follows the odds searches the rim first, so the one-deck ships keep off it.
        Level::Admiral => &[(Sprawl, -2.5), (SingleOnRim, -2.0)],
        _ => return placing::uniform(rules, dice),
    };
    placing::in_style(rules, hiding, dice)
}

fn squares(level: Level, marks: Marks, player: Player, dice: &mut Dice) -> Cells {
    let best = |sight| best_squares(marks, player, sight);
    match level {
        Level::Cadet => best(BLIND),
        Level::Mate => best(LINES),
        Level::Captain if fraction(dice) < CAPTAIN_THINKS => trickiest(marks, player, best(WHOLE_GAME)),
        Level::Captain => best(FORKS),
        Level::Admiral => trickiest(marks, player, best(WHOLE_GAME)),
    }
}
