//! Announces and sounds what has just happened, each shot once.

use crate::game::{Outcome, Player};
use crate::table::sea::{Remark, Screen, SeaTable};
use crate::text;
use crate::web::chrome::notices::announce;
use crate::web::sound::{self, Sound};

/// Of several shots at once, only the first of these is heard.
const SHOT_SOUNDS: [(Outcome, Sound); 3] =
    [(Outcome::Sunk, Sound::Sunk), (Outcome::Hit, Sound::Hit), (Outcome::Miss, Sound::Miss)];

/// How far a table has got.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Progress {
    pub screen: Screen,
    pub shooter: Option<Player>,
    shots: usize,
}

impl Progress {
    pub fn of(table: &SeaTable) -> Self {
        let shots = table.slot().games.last().map_or(0, |game| game.referee.moves().len());
        Self { screen: table.screen(), shooter: table.shooter(), shots }
    }
}

pub(super) fn tell(table: &SeaTable, before: Progress, remark: Option<Remark>) {
    let now = Progress::of(table);
    let mut heard = matches!(remark, Some(Remark::Placed(_))).then_some(Sound::Mark);
    if let Some(game) = table.game() {
        let shots = game.referee.moves().get(before.shots..);
        // What follows a result is an earlier game, whose shots are no news.
        let shots = shots.filter(|_| before.screen != Screen::Result).unwrap_or_default();
        shots.iter().for_each(|shot| announce(&text::sea::shot(game, shot)));
        let occurred = |outcome| shots.iter().any(|shot| shot.outcome == outcome);
        heard = SHOT_SOUNDS.into_iter().find(|&(outcome, _)| occurred(outcome)).map(|(_, sound)| sound);
        if (before.screen, now.screen) == (Screen::Battle, Screen::Result) {
            heard = Some(
                if game.status() == crate::game::Status::Won(Player::Second) && !game.seats.share_a_screen() {
                    Sound::Lost
                } else {
                    Sound::Won
                },
            );
        }
    }
    if let Some(heard) = heard {
        sound::play(heard);
    }
    if remark.is_some() {
        announce(&text::sea::status(table));
    } else if (now.screen, now.shooter) != (before.screen, before.shooter) && !table.computer_to_move() {
        announce(&text::sea::prompt(table));
    }
}
