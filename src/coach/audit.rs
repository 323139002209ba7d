//! Checks a game against what the computer committed to.

use super::commitment::sha256;
use super::{Aim, Commitment};
use crate::ai::Ai;
use crate::game::Player;
use crate::referee::{Board, Referee, View};
use crate::sea_battle::Chart;

/// The computer's seat.
const COMPUTER: Player = Player::Second;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    /// The revealed text has the fingerprint that was shown before the game.
    Fingerprint,
    /// The habits are the ones that the text names.
    Habits,
    /// Every answer came from the revealed fleet.
    Answers,
    /// Every shot follows from the seed and from what the computer could see.
    Shots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pending,
    Passed,
    /// With the place among the moves of the first shot that is wrong, if a shot is.
    Failed(Option<usize>),
    /// It takes the player's habits, which a link leaves out.
    NeedsHabits,
    /// Another version of the computer played the game, and this one would shoot differently.
    OtherVersion,
}

/// The checks of one game. Replaying the shots takes a while, so it goes a step at a time.
pub(crate) struct Audit {
    verdicts: [(Check, Verdict); 4],
    ai: Ai,
    unreplayed: std::vec::IntoIter<Aim>,
}

impl Audit {
    pub fn new(commitment: &Commitment, referee: &Referee) -> Self {
        let habits = match commitment.habits_text() {
            None if commitment.habits_hash.is_some() => Verdict::NeedsHabits,
            text => passed_if(text.as_deref().map(sha256) == commitment.habits_hash),
        };
        let shots = match habits {
            _ if commitment.sealed_ai().is_none() => Verdict::OtherVersion,
            Verdict::NeedsHabits => habits,
            _ => Verdict::Pending,
        };
        let verdicts = [
            (Check::Fingerprint, passed_if(sha256(&commitment.text()) == commitment.fingerprint)),
            (Check::Habits, habits),
            (Check::Answers, answers(commitment, referee)),
            (Check::Shots, shots),
        ];
        Self { verdicts, ai: commitment.ai(), unreplayed: Aim::all(referee, COMPUTER).into_iter() }
    }

    pub fn verdicts(&self) -> [(Check, Verdict); 4] {
        self.verdicts
    }

    /// Replays one of the computer's shots. It is false once there is nothing left to do.
    pub fn advance(&mut self) -> bool {
        let [.., (_, verdict @ Verdict::Pending)] = &mut self.verdicts else { return false };
        match self.unreplayed.next() {
            None => *verdict = Verdict::Passed,
            Some(Aim { index, chart, played }) => {
                let view = View { player: COMPUTER, board: Board::SeaBattle(chart) };
                if self.ai.choose_move(&view) != Ok(played.cell) {
                    *verdict = Verdict::Failed(Some(index));
                }
            }
        }
        true
    }
}

fn answers(commitment: &Commitment, referee: &Referee) -> Verdict {
    let mut chart = Chart::new(commitment.rules());
    for Aim { index, played, .. } in Aim::all(referee, COMPUTER.other()) {
        if chart.note(played.cell, commitment.fleet.ship_at(played.cell)) != played.outcome {
            return Verdict::Failed(Some(index));
        }
    }
    // The ships that were never found are shown at the end, and that is an answer too.
    passed_if(referee.battle().and_then(|battle| battle.fleet(COMPUTER)) == Some(&commitment.fleet))
}

fn passed_if(holds: bool) -> Verdict {
    if holds { Verdict::Passed } else { Verdict::Failed(None) }
}
