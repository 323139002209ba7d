//! A link's contents from bytes. Fleets and moves go through the rules, so a link cannot break them.

use seabattle_engine::coach::Commitment;
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules, Target};

use super::format::{FORFEITS, LEVELS, Link, NOBODY_OR_PLAYER, kind};
use crate::store::{Challenge, Computer, Date, Forfeit, Match, Seat, Seats, Solo, clean_name};

pub(super) fn link(contents: &[u8]) -> Option<Link> {
    let mut reader = Reader(contents);
    let kind = reader.byte()?;
    let game = GameKind::unpack(&mut reader.0)?;
    let link = match kind {
        kind::FLEET => Link::Challenge(reader.fleet(game.fleet_rules()?)?, reader.terms()?),
        _ => Link::Game(reader.game(kind, game)?),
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
        Fleet::unpack(self.bytes(rules.ship_count())?, rules)
    }

    fn target(&mut self, kind: u8, rules: Rules) -> Option<Target> {
        if kind != kind::REMOTE || self.flag()? {
            return self.fleet(rules).map(Target::Fleet);
        }
        let sunk = Fleet::parse(str::from_utf8(self.counted()?).ok()?, rules).ok()?;
        Some(Target::Unshown { sunk, hits: self.cells()?.into_iter().collect() })
    }

    fn cells(&mut self) -> Option<Vec<Cell>> {
        self.counted()?.iter().map(|&index| Cell::from_index(index.into())).collect()
    }

    fn game(&mut self, kind: u8, game: GameKind) -> Option<Match> {
        let count = if matches!(kind, kind::DAILY | kind::CHALLENGE) { 1 } else { 2 };
        let targets =
            game.fleet_rules().into_iter().cycle().take(count).map(|rules| self.target(kind, rules));
        let targets: Vec<Target> = targets.collect::<Option<_>>()?;
        let mut referee = Referee::new(game, &targets, self.one_of(&Player::BOTH)?).ok()?;
        // An altered shot against the computer is for the fair-play check to find.
        if !self.play(&mut referee)? && kind != kind::COMPUTER {
            return None;
        }
        let hinted = self.flag()?;
        let seats = match kind {
            kind::COMPUTER => {
                Seats::against(Seat::committed(self.commitment(targets.last()?.ships().clone())?))
            }
            kind::SEEDED_COMPUTER => self.seeded_computer()?,
            kind::FRIEND => Seats::friends([self.name()?, self.name()?]),
            kind::DAILY => Seats::against(Seat::Nobody(self.daily()?)),
            kind::CHALLENGE => {
                let player = Seat::Local(self.name()?);
                let terms = self.terms()?;
                Seats([
                    player,
                    Seat::Nobody(Solo::Challenge(Challenge { seen_before: self.flag()?, ..terms })),
                ])
            }
            kind::OLD_REMOTE | kind::REMOTE => Seats([self.person()?, self.person()?]),
            _ => return None,
        };
        let mut game = Match { hinted, ..Match::new(seats, referee) };
        if matches!(kind, kind::OLD_REMOTE | kind::REMOTE)
            && let Some(by) = self.one_of(&NOBODY_OR_PLAYER)?
        {
            game.forfeit = Some(Forfeit { by, cause: self.one_of(&FORFEITS)? });
        }
        if kind == kind::OLD_REMOTE { game.without_stand_ins() } else { Ok(game) }
            .and_then(Match::checked)
            .ok()
    }

    /// Plays the moves, and tells whether all were legal. If not, the game is left unfinished.
    fn play(&mut self, referee: &mut Referee) -> Option<bool> {
        let cells = self.cells()?;
        let resigned = self.one_of(&NOBODY_OR_PLAYER)?;
        let legal =
            referee.replay(cells).is_ok() && resigned.is_none_or(|player| referee.resign(player).is_ok());
        if !legal && referee.status().is_over() {
            referee.undo().ok()?;
        }
        Some(legal)
    }

    fn person(&mut self) -> Option<Seat> {
        Some(if self.flag()? { Seat::Local(self.name()?) } else { Seat::Remote(self.name()?) })
    }

    fn terms(&mut self) -> Option<Challenge> {
        let (sender, par) = (self.name()?, usize::from(self.byte()?));
        Some(Challenge { sender, par: (par > 0).then_some(par), ..Challenge::default() })
    }

    fn daily(&mut self) -> Option<Solo> {
        let [century, year, month, day] = self.array()?;
        let full_year = i32::from(century) * 100 + i32::from(year);
        let date = Date::from_ymd_opt(full_year, month.into(), day.into())
            .filter(|_| century < 100 && year < 100)?;
        Some(Solo::Daily { date, admiral: self.byte()?.into(), late: self.flag()? })
    }

    fn seeded_computer(&mut self) -> Option<Seats> {
        let (side, ai_version) = (self.one_of(&Player::BOTH)?, u32::from_be_bytes(self.array()?));
        let computer =
            Computer::Seeded { ai_version, level: self.one_of(&LEVELS)?, seed: hex::encode(self.bytes(16)?) };
        Some(Seats::against_on_side(side.other(), Seat::Computer(computer)))
    }

    fn commitment(&mut self, fleet: Fleet) -> Option<Commitment> {
        Some(Commitment {
            fleet,
            ai_version: u32::from_be_bytes(self.array()?),
            level: self.one_of(&LEVELS)?,
            seed: hex::encode(self.bytes(16)?),
            salt: hex::encode(self.bytes(16)?),
            fingerprint: hex::encode(self.bytes(32)?),
            habits: None,
            habits_hash: if self.flag()? { Some(hex::encode(self.bytes(32)?)) } else { None },
        })
    }
}
