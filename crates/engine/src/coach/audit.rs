//! Checks a game against what the computer committed to.

use serde::{Deserialize, Serialize};

use super::commitment::sha256;
use super::{Commitment, Turn};
use crate::game::Player;
use crate::games::{Board, View};
use crate::referee::Referee;
use crate::sea_battle::Chart;

/// The computer's seat.
const COMPUTER: Player = Player::Second;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// The revealed text has the fingerprint that was shown before the game.
    Fingerprint,
    /// The habits are the ones that the text names.
    Habits,
    /// Every answer came from the revealed fleet.
    Answers,
    /// Every shot follows from the seed and from what the computer could see, to the end of the game.
    Shots,
}

/// How one check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Passed,
    Failed,
    /// With the place among the moves of the first shot that is wrong.
    FailedAt(usize),
    /// It takes the player's habits, which a link leaves out.
    NeedsHabits,
    /// This build lacks the version of the computer that played the game.
    OtherVersion,
}

impl Check {
    pub const ALL: [Self; 4] = [Self::Fingerprint, Self::Habits, Self::Answers, Self::Shots];

    /// The check of the shots replays them all, which takes a while.
    pub fn run(self, commitment: &Commitment, referee: &Referee) -> Finding {
        match self {
            Self::Fingerprint => passed_if(sha256(&commitment.text()) == commitment.fingerprint),
            Self::Habits if commitment.lacks_habits() => Finding::NeedsHabits,
            Self::Habits => {
                passed_if(commitment.habits_text().as_deref().map(sha256) == commitment.habits_hash)
            }
            Self::Answers => answers(commitment, referee),
            Self::Shots => match shots(commitment, referee) {
                // A stored game is a finished one, so moves that stop short of the end were altered.
                Finding::Passed | Finding::NeedsHabits | Finding::OtherVersion
                    if !referee.status().is_over() =>
                {
                    Finding::Failed
                }
                finding => finding,
            },
        }
    }
}

impl Finding {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::FailedAt(_))
    }
}

fn answers(commitment: &Commitment, referee: &Referee) -> Finding {
    let mut chart = Chart::new(commitment.rules());
    for (index, played) in referee.moves().iter().enumerate().filter(|(_, played)| played.player != COMPUTER)
    {
        if chart.note(played.cell, commitment.fleet.ship_at(played.cell)) != played.outcome {
            return Finding::FailedAt(index);
        }
    }
    // The ships that were never found are shown at the end, so they must match too.
    passed_if(referee.battle().and_then(|battle| battle.fleet(COMPUTER)) == Some(&commitment.fleet))
}

fn shots(commitment: &Commitment, referee: &Referee) -> Finding {
    let Some(ai) = commitment.sealed_ai() else { return Finding::OtherVersion };
    if commitment.lacks_habits() {
        return Finding::NeedsHabits;
    }
    for Turn { index, chart, shots } in Turn::all(referee, COMPUTER) {
        let view = View { player: COMPUTER, board: Board::SeaBattle(chart) };
        let salvo = ai.choose_salvo(&view, shots.len()).unwrap_or_default();
        if let Some(wrong) = (0..shots.len()).find(|&at| salvo.get(at) != Some(&shots[at].cell)) {
            return Finding::FailedAt(index + wrong);
        }
    }
    Finding::Passed
}

fn passed_if(holds: bool) -> Finding {
    if holds { Finding::Passed } else { Finding::Failed }
}
