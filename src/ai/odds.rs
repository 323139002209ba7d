use super::layout::{Sea, Shape};
use super::{sampler, search};
use crate::chance::dice;
use crate::{Cell, Cells, Chart, Error, Result};

/// The chance that a shot hits, for each cell. A cell that was fired at has 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds([f64; 100]);

impl Odds {
    pub(super) fn of(chart: &Chart) -> Result<Self> {
        let sea = Sea::of(chart);
        search::finish(&sea, &sea.start).ok_or(Error::ImpossibleBoard)?;
        Ok(Self::sampled(&sea, 12_000))
    }

    pub(super) fn sampled(sea: &Sea, size: usize) -> Self {
        let shares = sampler::shares(sea, size, &mut dice(&["odds"]));
        let mut chances = [0.0; 100];
        for shape in sea.start.lengths().flat_map(Shape::of_length) {
            for spot in sea.room(shape, sea.start.open, Cells::NONE) {
                for cell in (sea.decks(spot) - sea.hits).iter() {
                    chances[cell.index()] += shares[spot.index()];
                }
            }
        }
        Self(chances.map(|chance: f64| chance.min(1.0)))
    }

    pub fn at(&self, cell: Cell) -> f64 {
        self.0[cell.index()]
    }

    /// Every cell's chance, row by row.
    pub fn values(&self) -> &[f64; 100] {
        &self.0
    }

    /// The likeliest cells; none once the fleet is sunk.
    pub fn best(&self) -> Cells {
        super::shooting::highest(&self.0)
    }
}
