//! A chart that the computer is to fire at.

use std::sync::Arc;

use super::constraints::{Constraints, Layout};
use super::prior::Prior;
use super::random::any_of;
use super::{Level, search};
use crate::chance::Dice;
use crate::error::{Error, Result};
use crate::grid::{Bitboard, Cell};
use crate::sea_battle::Chart;

pub(super) struct Situation<'a> {
    pub level: Level,
    /// Called only when it is needed, since a prior is slow to make.
    prior: &'a dyn Fn() -> Arc<Prior>,
    pub chart: &'a Chart,
    pub constraints: Constraints,
    /// One way for the ships afloat to lie, unless they fit so tightly that none was found.
    any_layout: Option<Layout>,
}

impl<'a> Situation<'a> {
    /// Refuses a chart that is finished, or that no fleet fits.
    pub fn new(level: Level, prior: &'a dyn Fn() -> Arc<Prior>, chart: &'a Chart) -> Result<Self> {
        if chart.is_finished() {
            return Err(Error::GameOver);
        }
        let constraints = Constraints::of(chart);
        let any_layout = search::any_layout(&constraints)?;
        Ok(Self { level, prior, chart, constraints, any_layout })
    }

    /// What the admiral expects of this opponent under these rules.
    pub fn prior(&self) -> Arc<Prior> {
        (self.prior)()
    }

    /// Some cells on which a ship may well be, for when sampling finds no fleet. There is at least one.
    pub fn possible_decks(&self) -> Bitboard {
        match self.any_layout {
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
