//! Tells skill from luck, by setting each shot against the odds as they stood.

use crate::ai::{Ai, Odds};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::grid::Cell;
use crate::referee::{Move, Referee};
use crate::sea_battle::Chart;

/// How one player shot in a sea battle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// That player's shots, in order.
    pub shots: Vec<ReviewedShot>,
    /// The share of the best chances on offer that the player took, from 0 to 100.
    pub skill: f64,
    /// Hits made, less the hits that those shots could expect.
    pub luck: f64,
}

/// One shot beside the best that there was.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedShot {
    pub cell: Cell,
    /// The chance that it had of hitting, from 0 to 1.
    pub chance: f64,
    /// The likeliest cell. It is `cell` itself if none was likelier.
    pub best: Cell,
    pub best_chance: f64,
    /// Whether it struck a ship.
    pub hit: bool,
}

/// A shot, with all that the shooter knew on taking it.
#[derive(Clone, Debug)]
pub(crate) struct Aim {
    /// Its place among both players' moves.
    pub index: usize,
    pub chart: Chart,
    pub played: Move,
}

impl Review {
    /// Reviews `player`'s shots in a finished sea battle.
    pub fn of(referee: &Referee, player: Player) -> Result<Self> {
        if referee.battle().is_none() {
            return Err(Error::BadInput("only a sea battle can be reviewed".into()));
        }
        if !referee.status().is_over() {
            return Err(Error::NotFinished);
        }
        let judge = |aim: &Aim| Ok(aim.judge(&Ai::odds(&aim.chart)?));
        Aim::all(referee, player).iter().map(judge).collect::<Result<_>>().map(Self::sum_up)
    }

    pub(crate) fn sum_up(shots: Vec<ReviewedShot>) -> Self {
        let total = |part: fn(&ReviewedShot) -> f64| shots.iter().fold(0.0, |sum, shot| sum + part(shot));
        let (taken, offered) = (total(|shot| shot.chance), total(|shot| shot.best_chance));
        let skill = if shots.is_empty() { 0.0 } else { 100.0 * (taken / offered) };
        let luck = total(|shot| u8::from(shot.hit).into()) - taken;
        Self { shots, skill, luck }
    }
}

impl Aim {
    /// Each of `player`'s shots. This is quick: the odds, which are not, are left to the caller.
    pub fn all(referee: &Referee, player: Player) -> Vec<Self> {
        let Some(target) = referee.battle().and_then(|battle| battle.fleet(player.other())) else {
            return Vec::new();
        };
        let mut chart = Chart::new(target.rules());
        let own = referee.moves().iter().enumerate().filter(|(_, played)| played.player == player);
        own.map(|(index, &played)| {
            let aim = Self { index, chart: chart.clone(), played };
            chart.note(played.cell, target.ship_at(played.cell));
            aim
        })
        .collect()
    }

    /// Sets the shot against the odds of its chart.
    pub fn judge(&self, odds: &Odds) -> ReviewedShot {
        let cell = self.played.cell;
        let likelier = |best: Cell, other: Cell| if odds.at(other) > odds.at(best) { other } else { best };
        let best = (!self.chart.fired()).iter().fold(cell, likelier);
        let hit = self.played.outcome.struck();
        ReviewedShot { cell, chance: odds.at(cell), best, best_chance: odds.at(best), hit }
    }
}
