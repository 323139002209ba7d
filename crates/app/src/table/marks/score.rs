//! The running score, counted from the games.

use std::collections::HashMap;

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;

use super::{MarksPlay, Remark};
use crate::store::{Entry, Score, Series, Summary};
use crate::table::play::Table;

impl Table<MarksPlay> {
    /// By the sides as they now sit: against the computer, the person's wins go with them from X to O.
    pub fn score(&self) -> Score {
        if let Some(remote) = &self.remote {
            return remote.score;
        }
        let series = self.series();
        // The slot may be ahead of the history, with a round that has just ended or was taken back.
        let mut rounds: HashMap<&str, Option<Summary>> = HashMap::new();
        for round in self.slot.unfiled.iter().chain(&self.slot.games) {
            rounds.insert(&round.id, round.is_over().then(|| Summary::of(&Entry::new(round.clone(), 0, 0))));
        }
        let filed = self.history().iter().filter(|game| !rounds.contains_key(game.id.as_str()));
        let counted = filed.chain(rounds.values().flatten()).filter(|game| {
            let is_same_opponent = game.level() == series.opponent && !game.seats.has_remote();
            game.kind == GameKind::Marks(self.line_game()) && is_same_opponent && game.series == series.number
        });
        let mut score = counted.fold(series.carried, |score, game| {
            let person = game.seats.viewer().unwrap_or_default();
            score
                .with(game.winner.map(|winner| if winner == person { Player::First } else { Player::Second }))
        });
        score.wins.rotate_left(self.seats().viewer().unwrap_or_default().index());
        score
    }

    pub fn can_reset(&self) -> bool {
        self.remote.is_none() && self.score() != Score::default()
    }

    pub fn can_undo(&self) -> bool {
        self.own.before_reset.is_some() || self.moves_before_undo().is_some()
    }

    /// The games stay in the record. A round in play is spared, and one that is over goes with its score.
    pub(super) fn reset_score(&mut self) -> Option<Remark> {
        let (series, opponent) = (self.series(), self.opponent());
        let round = self.slot.games.last().filter(|_| self.can_reset())?.clone();
        self.slot.set_series(Series {
            number: series.number.saturating_add(1),
            carried: Score::default(),
            ..series
        });
        if self.slot.games.pop_if(|round| round.is_over()).is_some() {
            self.begin_round(opponent, Player::First);
        }
        self.settle();
        self.own.before_reset = Some((series, round));
        Some(Remark::ScoreReset)
    }

    pub(super) fn undo_reset(&mut self) -> Option<Remark> {
        let (series, round) = self.own.before_reset.take()?;
        self.slot.set_series(series);
        *self.slot.games.last_mut()? = round;
        Some(Remark::ScoreBack)
    }

    fn series(&self) -> Series {
        self.slot.series_against(self.opponent().level())
    }
}
