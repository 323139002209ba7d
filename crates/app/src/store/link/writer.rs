//! A link's contents as bytes. `reader` takes them in the same order.

use chrono::Datelike;
use seabattle_engine::coach::Commitment;
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Target};

use super::format::{FORFEITS, LEVELS, NOBODY_OR_PLAYER, VERSION, kind};
use crate::store::{Challenge, Computer, Match, Seat, Seats, Solo, clean_name};

pub(super) fn challenge(fleet: &Fleet, terms: &Challenge) -> Vec<u8> {
    let mut writer = Writer(vec![VERSION, kind::FLEET]);
    writer.0.extend(fleet.rules().packed());
    writer.0.extend(fleet.packed());
    writer.terms(terms);
    writer.0
}

pub(super) fn game(game: &Match) -> Vec<u8> {
    // What is said of the seats comes last, but they decide the kind, which comes first.
    let mut seats = Writer(Vec::new());
    let kind = seats.seats(game);
    let mut writer = Writer(vec![VERSION, kind]);
    writer.referee(kind, &game.referee);
    writer.0.push(game.hinted.into());
    writer.0.extend(seats.0);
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

    fn cells(&mut self, cells: impl Iterator<Item = Cell>) {
        self.counted(&cells.map(|cell| cell.index() as u8).collect::<Vec<_>>());
    }

    /// Hex digits as `length` bytes. Only an altered record holds anything else, and its proof fails anyway.
    fn hex(&mut self, digits: &str, length: usize) {
        let mut bytes = hex::decode(digits).unwrap_or_default();
        bytes.resize(length, 0);
        self.0.extend(bytes);
    }

    fn referee(&mut self, kind: u8, referee: &Referee) {
        self.0.extend(referee.kind().packed());
        for target in referee.targets() {
            self.0.extend((kind == kind::REMOTE).then(|| u8::from(target.fleet().is_some())));
            match target {
                Target::Fleet(fleet) => self.0.extend(fleet.packed()),
                Target::Unshown { sunk, hits } => {
                    self.counted(sunk.to_string().as_bytes());
                    self.cells(hits.iter());
                }
            }
        }
        self.0.push(referee.first().into());
        self.cells(referee.moves().iter().map(|played| played.cell));
        self.one_of(&NOBODY_OR_PLAYER, referee.resigned());
    }

    /// It gives the kind of link that these seats make.
    fn seats(&mut self, game: &Match) -> u8 {
        let Seats(seats @ [first, second]) = &game.seats;
        match if first.computer().is_some() { first } else { second } {
            Seat::Computer(Computer::Seeded { ai_version, level, seed }) => {
                self.0.push(first.is_local().into());
                self.0.extend(ai_version.to_be_bytes());
                self.one_of(&LEVELS, *level);
                self.hex(seed, 16);
                kind::SEEDED_COMPUTER
            }
            Seat::Computer(Computer::Committed(commitment)) => {
                self.commitment(commitment);
                kind::COMPUTER
            }
            Seat::Nobody(Solo::Daily { date, admiral, late }) => {
                self.0.extend([date.year() / 100, date.year() % 100].map(|part| part as u8));
                self.0.extend([date.month() as u8, date.day() as u8, *admiral as u8, (*late).into()]);
                kind::DAILY
            }
            Seat::Nobody(Solo::Challenge(terms)) => {
                self.name(first.name());
                self.terms(terms);
                self.0.push(terms.seen_before.into());
                kind::CHALLENGE
            }
            _ if game.seats.share_a_screen() => {
                seats.iter().for_each(|seat| self.name(seat.name()));
                kind::FRIEND
            }
            _ => {
                for seat in seats {
                    self.0.push(seat.is_local().into());
                    self.name(seat.name());
                }
                self.one_of(&NOBODY_OR_PLAYER, game.forfeit.map(|forfeit| forfeit.by));
                game.forfeit.inspect(|forfeit| self.one_of(&FORFEITS, forfeit.cause));
                kind::REMOTE
            }
        }
    }

    fn name(&mut self, name: Option<&str>) {
        self.counted(clean_name(name.unwrap_or_default()).as_bytes());
    }

    fn terms(&mut self, terms: &Challenge) {
        self.name(Some(&terms.sender));
        self.0.push(terms.par.unwrap_or_default() as u8);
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
