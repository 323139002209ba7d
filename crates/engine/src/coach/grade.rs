//! A player's shooting in one game, summed up small enough to store with it.

use serde::{Deserialize, Serialize};

use super::likeness::nearest_level;
use super::review::check_finished;
use super::{Appraisal, Judgement, Quality, Review, Slip, Turn};
use crate::ai::Level;
use crate::error::Result;
use crate::game::Player;
use crate::referee::Referee;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grade {
    /// [`Review::skill`], rounded.
    pub skill: u8,
    /// The level that the player shot most like. There is none if the game is too short to judge.
    pub level: Option<Level>,
    /// Each kind of weak shot that was fired.
    pub slips: Vec<SlipCost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SlipCost {
    pub slip: Slip,
    pub times: u32,
    /// The hits that these shots could expect to lose, in hundredths.
    pub hits_lost: u32,
}

impl Grade {
    /// A game of fewer shots is too short to judge.
    pub const LEAST_SHOTS: usize = 10;

    /// It works out the odds of every turn, which takes a second or so.
    pub fn of(referee: &Referee, player: Player) -> Self {
        let turns = Turn::all(referee, player);
        let appraisals: Vec<_> =
            turns.iter().map(|turn| Appraisal::of(&turn.chart, turn.shots.len())).collect();
        Self::sum_up(&turns.iter().zip(&appraisals).collect::<Vec<_>>())
    }

    pub fn sum_up(turns: &[(&Turn, &Appraisal)]) -> Self {
        let judgements: Vec<_> =
            turns.iter().flat_map(|(turn, appraisal)| Judgement::of(turn, &appraisal.odds)).collect();
        let review = Review::sum_up(judgements.iter().map(|judgement| judgement.shot).collect());
        Self {
            skill: review.skill.round() as u8,
            level: (judgements.len() >= Self::LEAST_SHOTS).then(|| nearest_level(turns)),
            slips: Slip::ALL.into_iter().filter_map(|slip| SlipCost::of(slip, &judgements)).collect(),
        }
    }

    pub fn costliest(&self) -> Option<&SlipCost> {
        self.slips.iter().max_by_key(|cost| cost.hits_lost)
    }
}

impl Review {
    /// The level that `player` shot most like in a finished sea battle. There is none under ten shots.
    pub fn level(referee: &Referee, player: Player) -> Result<Option<Level>> {
        check_finished(referee)?;
        Ok(Grade::of(referee, player).level)
    }
}

impl SlipCost {
    fn of(slip: Slip, judgements: &[Judgement]) -> Option<Self> {
        let of_kind = || judgements.iter().filter(|judgement| judgement.quality == Quality::Weak(slip));
        let lost: f64 = of_kind().map(|judgement| judgement.shot.cost()).sum();
        let times = of_kind().count() as u32;
        (times > 0).then_some(Self { slip, times, hits_lost: (lost * 100.0).round() as u32 })
    }
}
