//! The player's race, shot by shot, against the score to beat.

use seabattle_engine::game::Player;

use super::{AdmiralsTry, Strikes};
use crate::store::{Match, Seat, Solo, daily};
use crate::table::Question;
use crate::table::sea::SeaTable;

/// How a game with one fleet stands against the score to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub fired: usize,
    /// There is none while the admiral is still at it.
    pub par: Option<usize>,
    pub decks: usize,
    pub hits: usize,
    /// After as many shots. There are none where the score to beat is someone else's.
    pub admirals_hits: Option<usize>,
}

impl SeaTable {
    /// What must be worked out for the race on the table. It is answered by `Intent::Raced`.
    pub fn unraced(&self) -> Option<AdmiralsTry> {
        let game = self.slot.games.last()?;
        AdmiralsTry::at(game).filter(|_| strikes_at(&self.own.raced, game).is_none())
    }

    pub fn race(&self) -> Option<Race> {
        let game = self.slot.games.last().filter(|_| self.game().is_some())?;
        let (shots, strikes) = (game.referee.moves(), strikes_at(&self.own.raced, game));
        let stated = match game.seats.solo()? {
            Solo::Daily { admiral, .. } => Some(*admiral).filter(|&shots| shots != daily::PAR_UNKNOWN),
            Solo::Challenge(challenge) => challenge.par,
        };
        let par = stated.or(strikes.map(Vec::len));
        // A day begun before an update keeps the par of the admiral of that time, whose shots are not these.
        let strikes = strikes.filter(|strikes| Some(strikes.len()) == par);
        Some(Race {
            fired: shots.len(),
            par,
            decks: game.target()?.cells().len(),
            hits: shots.iter().filter(|shot| shot.outcome.struck()).count(),
            admirals_hits: strikes
                .map(|strikes| strikes.iter().take(shots.len()).filter(|&&hit| hit).count()),
        })
    }

    /// Writes its par into each daily game. One that was sunk before the worker answered cannot wait for it.
    pub(in crate::table::sea) fn note_par(&mut self) {
        for game in self.slot.games.iter_mut().chain(&mut self.slot.unfiled) {
            if !matches!(game.seats.solo(), Some(Solo::Daily { admiral: daily::PAR_UNKNOWN, .. })) {
                continue;
            }
            let is_sunk = game.is_over() && game.referee.resigned().is_none();
            if is_sunk && strikes_at(&self.own.raced, game).is_none() {
                self.own.raced = AdmiralsTry::at(game).map(|question| (question.clone(), question.answer()));
            }
            if let (Some(strikes), Seat::Nobody(Solo::Daily { admiral, .. })) =
                (strikes_at(&self.own.raced, game), &mut game.seats.0[Player::Second.index()])
            {
                *admiral = strikes.len();
            }
        }
    }
}

fn strikes_at<'a>(raced: &'a Option<(AdmiralsTry, Strikes)>, game: &Match) -> Option<&'a Strikes> {
    let (question, strikes) = raced.as_ref()?;
    (AdmiralsTry::at(game).as_ref() == Some(question)).then_some(strikes)
}
