//! The admiral's own try at a hidden fleet.

use seabattle_engine::ai::{Ai, Habits, Level};
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Fleet;
use serde::{Deserialize, Serialize};

use crate::store::{KeptFleet, Match, Solo, daily};
use crate::table::Question;

/// It is the same for every challenge, so that the sender and the friend see one score.
const CHALLENGE_SEED: &str = "challenge";

/// How the admiral fares against a fleet, seeing no more of it than a player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdmiralsTry {
    fleet: KeptFleet,
    seed: String,
}

/// Whether each of the admiral's shots struck.
pub type Strikes = Vec<bool>;

impl AdmiralsTry {
    pub fn at_challenge(fleet: &Fleet) -> Self {
        Self { fleet: KeptFleet(fleet.clone()), seed: CHALLENGE_SEED.into() }
    }

    /// There is none where a friend has set the score to beat.
    pub(super) fn at(game: &Match) -> Option<Self> {
        let fleet = game.target()?;
        match game.seats.solo()? {
            Solo::Daily { date, .. } => {
                Some(Self { fleet: KeptFleet(fleet.clone()), seed: daily::seed(*date) })
            }
            Solo::Challenge(challenge) => challenge.par.is_none().then(|| Self::at_challenge(fleet)),
        }
    }
}

impl Question for AdmiralsTry {
    const KIND: &'static str = "admirals-try";

    type Answer = Strikes;

    fn answer(self) -> Strikes {
        let admiral = Ai::new(Level::Admiral, &self.seed, &Habits::default());
        let mut referee = Referee::solo(&self.fleet.0).expect("a hidden fleet is complete");
        while !referee.status().is_over() {
            let salvo = admiral.choose_salvo(&referee.view(Player::First), referee.shots_due());
            salvo.and_then(|salvo| referee.play_salvo(&salvo)).expect("the admiral's moves are legal");
        }
        referee.moves().iter().map(|shot| shot.outcome.struck()).collect()
    }
}
