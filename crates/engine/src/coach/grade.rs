//! A player's shooting in one game, summed up small enough to store with it.

use serde::{Deserialize, Serialize};

use super::{Judgement, Quality, Review, Slip, Technique, Turn};
use crate::ai::{Ai, Level};
use crate::error::Result;
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::{Rules, Turns};

/// The least skill that earns each level above the cadet. They part the levels' own games under the presets.
const EARNED: [(Level, f64); 3] = [(Level::Admiral, 89.0), (Level::Captain, 85.0), (Level::Mate, 44.0)];
/// A salvo's shots are set against several likely cells and not the one likeliest, so poor play scores more.
const ADMIRAL_IN_SALVOS: f64 = 92.0;
/// The share of a classic board that is water. Those figures hold for a board with that much, or more.
const USUAL_WATER: f64 = 0.8;
/// A technique that would have saved less than this many hundredths of a shot is not worth making a goal.
const WORTH_A_GOAL: u32 = 150;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grade {
    /// [`Review::skill`], rounded.
    pub skill: u8,
    /// The level that this skill is worth. There is none if the game is too short to judge.
    pub level: Option<Level>,
    /// Each kind of weak shot that was fired.
    pub slips: Vec<SlipCost>,
    /// Each technique that there was a chance to use.
    pub techniques: Vec<TechniqueUse>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TechniqueUse {
    pub technique: Technique,
    /// The shots that it bore on.
    pub chances: u32,
    /// Those that kept to it, or were among the best all the same.
    pub kept: u32,
    /// The shots that its lapses threw away, in hundredths. One with half the best chance throws away half.
    pub wasted: u32,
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
        let judge = |turn: &Turn| {
            Judgement::of(turn, &Ai::odds(&turn.chart).expect("the fleet that was fired at fits its chart"))
        };
        let judgements: Vec<_> = Turn::all(referee, player).iter().flat_map(judge).collect();
        Self::sum_up(&judgements, referee.kind().fleet_rules().unwrap_or_default())
    }

    pub fn sum_up(judgements: &[Judgement], rules: Rules) -> Self {
        let review = Review::sum_up(judgements.iter().map(|judgement| judgement.shot).collect());
        Self {
            skill: review.skill.round() as u8,
            level: review.level_under(rules),
            slips: Slip::ALL.into_iter().filter_map(|slip| SlipCost::of(slip, judgements)).collect(),
            techniques: Technique::ALL
                .into_iter()
                .filter_map(|it| TechniqueUse::of(it, judgements))
                .collect(),
        }
    }

    /// The technique that would have saved the most shots.
    pub fn goal(&self) -> Option<Technique> {
        let costliest = self.techniques.iter().max_by_key(|it| it.wasted)?;
        (costliest.wasted >= WORTH_A_GOAL).then_some(costliest.technique)
    }

    pub fn use_of(&self, technique: Technique) -> Option<TechniqueUse> {
        self.techniques.iter().copied().find(|it| it.technique == technique)
    }
}

impl Review {
    /// The level that the shots of `player` are worth in a finished sea battle. There is none under ten shots.
    pub fn level(referee: &Referee, player: Player) -> Result<Option<Level>> {
        Ok(Self::of(referee, player)?.level_under(referee.kind().fleet_rules().unwrap_or_default()))
    }

    /// The same, for a review of a game under `rules`. More skill never earns less.
    pub fn level_under(&self, rules: Rules) -> Option<Level> {
        // On a board with little water, even a blind shot takes much of the best chance.
        let water = 1.0 - rules.lengths().iter().sum::<usize>() as f64 / rules.cells().len() as f64;
        let earns = |&(level, least): &(Level, f64)| {
            let least = if level == Level::Admiral && rules.turns() == Turns::Salvo {
                ADMIRAL_IN_SALVOS
            } else {
                least
            };
            100.0 - self.skill <= (100.0 - least) * (water / USUAL_WATER).min(1.0)
        };
        let level = EARNED.into_iter().find(earns).map_or(Level::Cadet, |(level, _)| level);
        (self.shots.len() >= Grade::LEAST_SHOTS).then_some(level)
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

impl TechniqueUse {
    fn of(technique: Technique, judgements: &[Judgement]) -> Option<Self> {
        let (mut chances, mut kept, mut wasted) = (0, 0, 0.0);
        for judgement @ Judgement { shot, quality, techniques } in judgements {
            if let Some(is_kept) = techniques.iter().find(|(it, _)| *it == technique).and_then(|it| it.1) {
                chances += 1;
                kept += u32::from(is_kept || *quality == Quality::Best);
            }
            if judgement.lapse() == Some(technique) {
                wasted += shot.cost() / shot.best_chance;
            }
        }
        (chances > 0).then_some(Self { technique, chances, kept, wasted: (wasted * 100.0).round() as u32 })
    }
}
