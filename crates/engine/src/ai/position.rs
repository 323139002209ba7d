//! A chart that the computer is to fire at.

use std::sync::Arc;

use super::constraints::{Constraints, Layout};
use super::prior::Prior;
use super::random::any_of;
use super::{Ai, search};
use crate::chance::Dice;
use crate::error::{Error, Result};
use crate::grid::{Bitboard, Cell};
use crate::sea_battle::Chart;

pub(super) struct Position<'a> {
    pub ai: &'a Ai,
    pub chart: &'a Chart,
    pub constraints: Constraints,
    /// One way for the ships afloat to lie, unless they fit so tightly that none was found.
    witness: Option<Layout>,
}

impl<'a> Position<'a> {
    /// Refuses a chart that is finished, or that no fleet fits.
    pub fn new(ai: &'a Ai, chart: &'a Chart) -> Result<Self> {
        if chart.is_finished() {
            return Err(Error::GameOver);
        }
        let constraints = Constraints::of(chart);
        let witness = search::witness(&constraints)?;
        Ok(Self { ai, chart, constraints, witness })
    }

    /// What the admiral expects of this opponent under these rules.
    pub fn prior(&self) -> Arc<Prior> {
        let Ai { engine, habits, learnt, .. } = self.ai;
        let rules = self.chart.rules();
        let stock = engine.priors.get_or_make(rules, &|| (engine.prior)(rules));
        let past = habits.fleets(rules);
        if past.is_empty() { stock } else { learnt.get_or_make(rules, &|| stock.after(rules, &past)) }
    }

    /// Some cells on which a ship may well be, for when sampling finds no fleet. There is at least one.
    pub fn possible_decks(&self) -> Bitboard {
        match self.witness {
            Some(layout) => layout.decks() - self.constraints.hits,
            None => self.constraints.decks_where(&|_| true),
        }
    }

    /// Adds cells at random to a `salvo` that has fewer than `shots`.
    pub fn filled(&self, mut salvo: Vec<Cell>, shots: usize, dice: &mut Dice) -> Vec<Cell> {
        while salvo.len() < shots {
            salvo.push(any_of(self.chart.unfired() - salvo.iter().copied().collect(), dice));
        }
        salvo
    }
}
