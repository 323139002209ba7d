//! Which round is on the table. Each opponent's waits in the slot, so that a change of opponent loses nothing.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;

use super::{MarksPlay, Opponent, Remark};
use crate::store::{Computer, Match, Seat, Seats};
use crate::table::play::{Request, Table};

impl Table<MarksPlay> {
    /// Who sits at the round on the table, or at the one that a room is about to begin.
    pub fn seats(&self) -> Seats {
        let seats = self.game().map(|game| &game.seats).or(self.remote_seats());
        match seats {
            Some(seats) if !seats.share_a_screen() => seats.clone(),
            _ => Seats::friends(self.settings.names.clone()),
        }
    }

    pub fn opponent(&self) -> Opponent {
        self.slot.games.last().map_or(Opponent::Friend, |round| Opponent::at(&round.seats))
    }

    /// What is not given stays as it was chosen last.
    pub(super) fn oppose_computer(&mut self, level: Option<Level>, side: Option<Player>) {
        let mut waiting = self.slot.games.iter().rev().map(|round| Opponent::at(&round.seats));
        let last = self.own.last_computer.or_else(|| waiting.find(|&opponent| opponent != Opponent::Friend));
        let (last_level, last_side) = match last {
            Some(Opponent::Computer { level, side }) => (level, side),
            _ => (Level::default(), Player::First),
        };
        self.oppose(Opponent::Computer {
            level: level.unwrap_or(last_level),
            side: side.unwrap_or(last_side),
        });
    }

    pub(super) fn oppose(&mut self, opponent: Opponent) {
        let rounds = &mut self.slot.games;
        match rounds.iter().rposition(|round| Opponent::at(&round.seats) == opponent) {
            Some(place) => rounds[place..].rotate_left(1),
            None => self.begin_round(opponent, Player::First),
        }
    }

    /// The sides take turns to open.
    pub(super) fn next_round(&mut self) {
        if let Some(finished) = self.slot.games.pop_if(|round| round.is_over()) {
            self.begin_round(Opponent::at(&finished.seats), finished.referee.first().other());
        }
    }

    pub(super) fn begin_round(&mut self, opponent: Opponent, first: Player) {
        let seats = match opponent {
            Opponent::Friend => Seats::friends(self.settings.names.clone()),
            Opponent::Computer { level, side } => {
                Seats::against_on_side(side, Seat::Computer(Computer::seeded(level)))
            }
        };
        self.slot.games.push(Match::new(seats, Referee::marks(self.line_game(), first)));
    }

    /// Sees that a round is on the table, and that it follows the names and the series.
    pub(super) fn keep_a_round(&mut self) {
        let opponent = self.opponent();
        if self.slot.games.is_empty() {
            self.begin_round(opponent, Player::First);
        }
        // Another tab or an import may bring a second round against this opponent. One that is empty gives way.
        let is_rival = |round: &Match| Opponent::at(&round.seats) == opponent && !round.is_over();
        if let Some(on_table) = self.slot.games.pop() {
            self.slot.games.retain(|round| !(is_rival(round) && round.is_untouched()));
            if on_table.is_untouched() && self.slot.games.iter().any(is_rival) {
                self.slot.games.retain(|round| is_rival(round) || Opponent::at(&round.seats) != opponent);
                self.oppose(opponent);
            } else {
                self.slot.games.push(on_table);
            }
        }
        let series = self.slot.series_against(opponent.level()).number;
        if let Some(round) = self.slot.games.last_mut().filter(|round| !round.is_over()) {
            round.series = series;
            if opponent == Opponent::Friend {
                round.seats = Seats::friends(self.settings.names.clone());
            }
        }
        if opponent != Opponent::Friend {
            self.own.last_computer = Some(opponent);
        }
    }

    /// How many moves stay when a person's last one is taken back. A resignation is taken back by itself.
    pub(super) fn moves_before_undo(&self) -> Option<usize> {
        let round = self.slot.games.last().filter(|_| self.remote.is_none())?;
        if round.referee.resigned().is_some() {
            return Some(round.referee.moves().len());
        }
        round.referee.moves().iter().rposition(|played| round.seats.of(played.player).is_local())
    }

    /// A round that had ended leaves the record again.
    pub(super) fn undo_move(&mut self) -> Option<Remark> {
        let (kept, round) = self.moves_before_undo().zip(self.slot.games.last_mut())?;
        let had_ended = round.is_over();
        (round.referee, round.undos) = (round.referee.after(kept), round.undos.saturating_add(1));
        self.slot.unfiled.retain(|unfiled| unfiled.id != round.id);
        if had_ended {
            self.request(Request::File);
        }
        Some(Remark::Undone)
    }
}
