//! A link's contents from bytes. Fleets and moves go through the rules, so a link cannot break them.

use super::{LEVELS, Link, RULES, kind};
use crate::chance::hex;
use crate::coach::Commitment;
use crate::game::Player;
use crate::grid::Cell;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};
use crate::store::{Date, Match, Mode, clean_name};

pub(super) fn link(contents: &[u8]) -> Option<Link> {
    let mut reader = Reader(contents);
    let kind = reader.byte()?;
    let rules = reader.one_of(&RULES)?;
    let link = match kind {
        kind::FLEET => Link::Challenge(reader.fleet(rules)?),
        _ => Link::Game(reader.game(kind, rules)?),
    };
    reader.0.is_empty().then_some(link)
}

/// The bytes that are left to read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn one_of<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        list.get(usize::from(self.byte()?)).copied()
    }

    fn flag(&mut self) -> Option<bool> {
        self.one_of(&[false, true])
    }

    fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.byte()?;
        self.bytes(count.into())
    }

    fn name(&mut self) -> Option<String> {
        str::from_utf8(self.counted()?).ok().map(clean_name)
    }

    fn fleet(&mut self, rules: Rules) -> Option<Fleet> {
        Fleet::unpack(self.bytes(rules.lengths().len())?, rules)
    }

    fn game(&mut self, kind: u8, rules: Rules) -> Option<Match> {
        let own = if matches!(kind, kind::COMPUTER | kind::FRIEND) { Some(self.fleet(rules)?) } else { None };
        let (target, first) = (self.fleet(rules)?, self.one_of(&Player::BOTH)?);
        let setup =
            own.map_or_else(|| Referee::solo(&target), |own| Referee::sea_battle(&own, &target, first));
        let mut referee = setup.ok()?;
        for &index in self.counted()? {
            referee.play(Cell::from_index(index.into())?).ok()?;
        }
        if let Some(player) = self.one_of(&[None, Some(Player::First), Some(Player::Second)])? {
            referee.resign(player).ok()?;
        }
        let hinted = self.flag()?;
        let mode = match kind {
            kind::COMPUTER => Mode::Computer(self.commitment(target)?),
            kind::FRIEND => Mode::Friend { names: [self.name()?, self.name()?] },
            kind::DAILY => {
                let [century, year, month, day, admiral] = self.array()?.map(u32::from);
                Mode::Daily { date: Date::new(century * 100 + year, month, day)?, admiral: admiral as usize }
            }
            kind::CHALLENGE => Mode::Challenge,
            _ => return None,
        };
        Some(Match { hinted, ..Match::new(mode.seats(), referee) })
    }

    fn commitment(&mut self, fleet: Fleet) -> Option<Commitment> {
        Some(Commitment {
            fleet,
            ai_version: u32::from_be_bytes(self.array()?),
            level: self.one_of(&LEVELS)?,
            seed: hex(self.bytes(16)?),
            salt: hex(self.bytes(16)?),
            fingerprint: hex(self.bytes(32)?),
            habits: None,
            habits_hash: if self.flag()? { Some(hex(self.bytes(32)?)) } else { None },
        })
    }
}
