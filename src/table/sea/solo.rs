//! Games with one fleet, which come from the calendar or a link. An unfinished one waits under a newer one.

use super::SeaTable;
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::Fleet;
use crate::store::{Date, Match, Mode, daily};

impl SeaTable {
    pub fn open_daily(&mut self, today: Date) {
        let is_todays = |game: &Match| matches!(game.seats.mode(), Mode::Daily { date, .. } if date == today);
        // A day that was only looked at is no game in progress.
        self.slot.games.retain(|game| is_todays(game) || !game.referee.moves().is_empty());
        self.open_solo(&is_todays, &daily::fleet(today), &|| Mode::Daily {
            date: today,
            admiral: daily::admiral_shots(today),
        });
    }

    /// Puts a try that was scored elsewhere in the place of a fresh one at the same day.
    pub fn adopt_try(&mut self, scored: &Match) {
        let fresh = |game: &&mut Match| game.id == scored.id && game.referee.moves().is_empty();
        if let Some(game) = self.slot.games.iter_mut().find(fresh) {
            game.clone_from(scored);
        }
    }

    pub fn open_challenge(&mut self, fleet: &Fleet) {
        let hides_it = |game: &Match| {
            game.referee.battle().and_then(|battle| battle.fleet(Player::Second)) == Some(fleet)
        };
        self.open_solo(&hides_it, fleet, &|| Mode::Challenge);
    }

    /// Where in the slot the latest unfinished game is.
    pub fn waiting(&self) -> Option<usize> {
        self.slot.games.iter().rposition(|game| !game.referee.status().is_over())
    }

    /// Resumes the game that is `wanted`, or starts it.
    fn open_solo(&mut self, wanted: &dyn Fn(&Match) -> bool, fleet: &Fleet, mode: &dyn Fn() -> Mode) {
        if self.game().is_some_and(wanted) {
            return;
        }
        let games = &mut self.slot.games;
        let begun = games.iter().position(wanted).map(|at| games.remove(at));
        if let Some(game) = begun.or_else(|| Some(Match::new(mode().seats(), Referee::solo(fleet).ok()?))) {
            games.retain(|game| !game.referee.status().is_over());
            games.push(game);
            self.turn_the_page();
        }
    }
}
