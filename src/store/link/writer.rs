//! A link's contents as bytes. `reader` takes them in the same order.

use super::{LEVELS, RULES, VERSION, kind};
use crate::coach::Commitment;
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::Fleet;
use crate::store::{Match, Mode};

pub(super) fn challenge(fleet: &Fleet) -> Vec<u8> {
    let mut writer = Writer(vec![VERSION, kind::FLEET]);
    writer.one_of(&RULES, fleet.rules());
    writer.0.extend(fleet.packed());
    writer.0
}

pub(super) fn game(game: &Match) -> Vec<u8> {
    let kind = match game.seats.mode() {
        Mode::Computer(_) => kind::COMPUTER,
        Mode::Friend { .. } => kind::FRIEND,
        Mode::Daily { .. } => kind::DAILY,
        Mode::Challenge => kind::CHALLENGE,
    };
    let mut writer = Writer(vec![VERSION, kind]);
    writer.referee(&game.referee);
    writer.0.push(game.hinted.into());
    match &game.seats.mode() {
        Mode::Computer(commitment) => writer.commitment(commitment),
        Mode::Friend { names } => names.iter().for_each(|name| writer.counted(name.as_bytes())),
        Mode::Daily { date, admiral } => {
            let [year, month, day] = date.parts();
            writer.0.extend([year / 100, year % 100, month, day, *admiral as u32].map(|part| part as u8));
        }
        Mode::Challenge => {}
    }
    writer.0
}

struct Writer(Vec<u8>);

impl Writer {
    fn one_of<T: PartialEq>(&mut self, list: &[T], item: T) {
        self.0.push(list.iter().take_while(|&other| *other != item).count() as u8);
    }

    fn counted(&mut self, bytes: &[u8]) {
        self.0.push(bytes.len() as u8);
        self.0.extend(bytes);
    }

    /// Hex digits as `length` bytes. Only an altered record holds anything else, and its proof fails anyway.
    fn hex(&mut self, digits: &str, length: usize) {
        let byte = |at: usize| u8::from_str_radix(digits.get(2 * at..2 * at + 2)?, 16).ok();
        self.0.extend((0..length).map(|at| byte(at).unwrap_or_default()));
    }

    fn referee(&mut self, referee: &Referee) {
        let Some(battle) = referee.battle() else { return };
        self.one_of(&RULES, battle.rules());
        self.0
            .extend(Player::BOTH.into_iter().filter_map(|owner| battle.fleet(owner)).flat_map(Fleet::packed));
        self.0.push(referee.first().into());
        self.counted(&referee.moves().iter().map(|played| played.cell.index() as u8).collect::<Vec<_>>());
        self.0.push(referee.resigned().map_or(0, |player| 1 + u8::from(player)));
    }

    fn commitment(&mut self, commitment: &Commitment) {
        self.0.extend(commitment.ai_version.to_be_bytes());
        self.one_of(&LEVELS, commitment.level);
        self.hex(&commitment.seed, 16);
        self.hex(&commitment.salt, 16);
        self.hex(&commitment.fingerprint, 32);
        self.0.push(commitment.habits_hash.is_some().into());
        if let Some(hash) = &commitment.habits_hash {
            self.hex(hash, 32);
        }
    }
}
