//! An action as bytes: a tag, then its fields in order. A list starts with its length, as one byte.

use seabattle_engine::games::GameKind;
use seabattle_engine::grid::{Cell, Heading, Ship};
use seabattle_engine::marks::LineGame;
use seabattle_engine::sea_battle::Answer;

use super::action::{Action, Introduction, Phrase};
use super::fleet_commitment::{FleetCommitment, FleetOpening, Salt};

const CREATE: u8 = 1;
const JOIN: u8 = 2;
const RENAME: u8 = 3;
const TOSS: u8 = 4;
const COMMIT: u8 = 5;
const MOVE: u8 = 6;
const ANSWER: u8 = 7;
const RESIGN: u8 = 8;
const STOP_WAITING: u8 = 9;
const REVEAL: u8 = 10;
const REMATCH: u8 = 11;
const SAY: u8 = 12;

/// The first version wrote this for tic-tac-toe, where every other game is [`PACKED_GAME`] and its own bytes.
const TIC_TAC_TOE: u8 = 0;
const PACKED_GAME: u8 = 1;

const MISS: u8 = 0;
const HIT: u8 = 1;
const SUNK: u8 = 2;

impl Action {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Create(game, host) => [vec![CREATE], game_bytes(*game), introduction_bytes(host)].concat(),
            Self::Join(guest) => tagged(JOIN, &introduction_bytes(guest)),
            Self::Rename(name) => tagged(RENAME, &counted(name.as_bytes())),
            Self::Toss(half) => tagged(TOSS, half),
            Self::Commit(FleetCommitment { cells, memo }) => {
                [tagged(COMMIT, &counted(memo)), tagged(cells.len() as u8, cells.as_flattened())].concat()
            }
            Self::Move(cells) => {
                tagged(MOVE, &counted(&cells.iter().map(|cell| cell.index() as u8).collect::<Vec<u8>>()))
            }
            Self::Answer(answers) => {
                let mut bytes = vec![ANSWER, answers.len() as u8];
                for (answer, salt) in answers {
                    bytes.extend_from_slice(&answer_bytes(*answer));
                    bytes.extend_from_slice(salt);
                }
                bytes
            }
            Self::Resign => vec![RESIGN],
            Self::StopWaiting => vec![STOP_WAITING],
            Self::Reveal(FleetOpening { key, packed }) => [tagged(REVEAL, key), counted(packed)].concat(),
            Self::Rematch(pledge) => tagged(REMATCH, pledge),
            Self::Say(phrase) => vec![SAY, *phrase as u8],
        }
    }

    /// Whatever follows the action is padding.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut unread = Unread(bytes);
        Some(match unread.byte()? {
            CREATE => Self::Create(unread.game()?, unread.introduction()?),
            JOIN => Self::Join(unread.introduction()?),
            RENAME => Self::Rename(unread.text()?),
            TOSS => Self::Toss(unread.array()?),
            COMMIT => {
                Self::Commit(FleetCommitment { memo: unread.counted()?, cells: unread.list(Unread::array)? })
            }
            MOVE => Self::Move(unread.list(Unread::cell)?),
            ANSWER => Self::Answer(unread.list(Unread::answer)?),
            RESIGN => Self::Resign,
            STOP_WAITING => Self::StopWaiting,
            REVEAL => Self::Reveal(FleetOpening { key: unread.array()?, packed: unread.counted()? }),
            REMATCH => Self::Rematch(unread.array()?),
            SAY => Self::Say(*Phrase::ALL.get(usize::from(unread.byte()?))?),
            _ => return None,
        })
    }
}

fn tagged(tag: u8, body: &[u8]) -> Vec<u8> {
    [&[tag], body].concat()
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    tagged(bytes.len() as u8, bytes)
}

fn game_bytes(game: GameKind) -> Vec<u8> {
    match game {
        GameKind::Marks(LineGame::TicTacToe) => vec![TIC_TAC_TOE],
        _ => tagged(PACKED_GAME, &game.packed()),
    }
}

fn introduction_bytes(Introduction { name, badge, pledge }: &Introduction) -> Vec<u8> {
    [counted(name.as_bytes()).as_slice(), badge, pledge].concat()
}

/// Every answer takes four bytes, so that an entry's length does not tell a sinking from a miss.
fn answer_bytes(answer: Answer) -> [u8; 4] {
    match answer {
        Answer::Miss => [MISS, 0, 0, 0],
        Answer::Hit => [HIT, 0, 0, 0],
        Answer::Sunk(ship) => [SUNK, ship.first().index() as u8, ship.length() as u8, ship.heading() as u8],
    }
}

/// The bytes that are left to read.
pub(super) struct Unread<'a>(pub &'a [u8]);

impl Unread<'_> {
    pub fn array<const LENGTH: usize>(&mut self) -> Option<[u8; LENGTH]> {
        self.0.split_off(..LENGTH)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.byte()? {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn counted(&mut self) -> Option<Vec<u8>> {
        self.list(Self::byte)
    }

    fn text(&mut self) -> Option<String> {
        String::from_utf8(self.counted()?).ok()
    }

    fn cell(&mut self) -> Option<Cell> {
        Cell::from_index(self.byte()?.into())
    }

    fn game(&mut self) -> Option<GameKind> {
        match self.byte()? {
            TIC_TAC_TOE => Some(GameKind::Marks(LineGame::TicTacToe)),
            PACKED_GAME => GameKind::unpack(&mut self.0),
            _ => None,
        }
    }

    fn introduction(&mut self) -> Option<Introduction> {
        Some(Introduction { name: self.text()?, badge: self.array()?, pledge: self.array()? })
    }

    fn answer(&mut self) -> Option<(Answer, Salt)> {
        let (kind, first, [length, heading]) = (self.byte()?, self.cell()?, self.array()?);
        let answer = match kind {
            MISS => Answer::Miss,
            HIT => Answer::Hit,
            SUNK => Answer::Sunk(Ship::new(first, length.into(), *Heading::BOTH.get(usize::from(heading))?)?),
            _ => return None,
        };
        Some((answer, self.array()?))
    }
}
