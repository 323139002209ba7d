//! Tells skill from luck, by setting each shot against the odds as they stood.

use super::{ReviewedShot, Turn};
use crate::ai::Ai;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::referee::Referee;

/// How one player shot in a sea battle.
///
/// ```
/// use seabattle_engine::{Fleet, Player, Referee, Review};
///
/// let mut game = Referee::solo(&Fleet::parse("A1-C1 E5-F5", "6x6 3,2 apart again".parse()?)?)?;
/// for cell in ["A1", "B1", "C1", "E5", "F5"] {
///     game.play(cell.parse()?)?;
/// }
/// let review = Review::of(&game, Player::First)?;
/// assert_eq!(review.shots.len(), 5);
/// assert!(review.luck > 0.0, "not one shot missed");
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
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

impl Review {
    /// Reviews `player`'s shots in a finished sea battle.
    pub fn of(referee: &Referee, player: Player) -> Result<Self> {
        check_finished(referee)?;
        let mut shots = Vec::new();
        for turn in Turn::all(referee, player) {
            shots.extend(turn.review(&Ai::odds(&turn.chart)?));
        }
        Ok(Self::sum_up(shots))
    }

    pub fn sum_up(shots: Vec<ReviewedShot>) -> Self {
        let total = |part: fn(&ReviewedShot) -> f64| shots.iter().fold(0.0, |sum, shot| sum + part(shot));
        let (taken, offered) = (total(|shot| shot.chance), total(|shot| shot.best_chance));
        let skill = if shots.is_empty() { 0.0 } else { 100.0 * (taken / offered) };
        let luck = total(|shot| u8::from(shot.hit).into()) - taken;
        Self { shots, skill, luck }
    }
}

fn check_finished(referee: &Referee) -> Result<()> {
    match referee.battle() {
        None => Err(Error::BadInput("only a sea battle can be reviewed".into())),
        Some(_) if !referee.status().is_over() => Err(Error::NotFinished),
        Some(_) => Ok(()),
    }
}
