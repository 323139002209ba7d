//! Reads the tic-tac-toe scoreboard of versions 1 and 2, which kept a round and a score for each opponent.

use seabattle_engine::ai::Level;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::referee::Referee;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{Computer, Match, Score, Seat, Seats, Series, Slot};

/// The last computer that played on a scoreboard.
const AI_VERSION: u32 = 3;

#[derive(Deserialize)]
pub(super) struct Scoreboard {
    opponent: Option<Level>,
    hints: bool,
    /// A friend's, then each level's.
    series: [Round; 5],
}

#[derive(Deserialize)]
struct Round {
    round: Referee,
    seed: String,
    /// The wins of X, those of O, and the draws, before this round.
    earlier: [u32; 3],
}

impl Scoreboard {
    pub fn into_slot(self) -> Result<Slot> {
        let mut slot = Slot { hints: self.hints, ..Slot::default() };
        let mut on_table = None;
        let opponents = std::iter::once(None).chain(Level::ALL.map(Some));
        for (opponent, Round { round, seed, earlier: [crosses, noughts, draws] }) in
            opponents.zip(self.series)
        {
            if round.battle().is_some() || round.resigned().is_some() {
                return Err(Error::bad_record("it is another game"));
            }
            slot.set_series(Series {
                opponent,
                number: 0,
                carried: Score { wins: [crosses, noughts], draws },
            });
            // Every device that reads this round gives it the same id, so it is counted once.
            let id = hex::encode(&Sha256::digest(&seed)[..8]);
            let seats = opponent.map_or(Seats::friends(Default::default()), |level| {
                Seats::against(Seat::Computer(Computer::Seeded { ai_version: AI_VERSION, level, seed }))
            });
            let game = Match { id, ..Match::new(seats, round) };
            slot.unfiled.extend(game.is_over().then(|| game.clone()));
            if opponent == self.opponent {
                on_table = Some(game);
            } else if !game.is_over() {
                slot.games.push(game);
            }
        }
        slot.games.extend(on_table);
        Ok(slot)
    }
}
