//! An action as bytes: a tag, then its fields in order. A list starts with its length, as one byte.

use seabattle_engine::games::GameKind;
use seabattle_engine::grid::{Cell, Heading, Ship};
use seabattle_engine::marks::LineGame;
use seabattle_engine::sea_battle::{Answer, Rules};
use seabattle_wire::Hash;

use crate::online::action::{Action, Pace, Phrase};
use crate::online::envelopes::Salt;

pub(super) enum OldAction {
    /// One that version 2 has too, with the pledge for a coin if it made one. A move's place is not filled in.
    Same(Action, Option<Hash>),
    Toss(Hash),
    Commit {
        memo: Vec<u8>,
        hashes: Vec<Hash>,
    },
    Answer(Vec<(Answer, Salt)>),
    StopWaiting,
    Reveal {
        key: Hash,
        packed: Vec<u8>,
    },
}

/// What a player had chosen, and not yet sent. A move's place is not filled in.
pub(in crate::online) fn read_plan(bytes: &[u8]) -> Option<Action> {
    match OldAction::read(bytes)? {
        OldAction::Same(action, _) => Some(action),
        OldAction::Commit { memo, .. } => Some(Action::Commit(memo)),
        OldAction::StopWaiting => Some(Action::CallOff),
        OldAction::Toss(_) | OldAction::Answer(_) | OldAction::Reveal { .. } => None,
    }
}

impl OldAction {
    /// Whatever follows the action is padding.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut unread = Unread(bytes);
        Some(match unread.byte()? {
            1 => {
                let (game, (name, pledge)) = (unread.game()?, unread.introduction()?);
                Self::Same(Action::Create { game, pace: Pace::TakeYourTime, name }, Some(pledge))
            }
            2 => unread.introduction().map(|(name, pledge)| Self::Same(Action::Join(name), Some(pledge)))?,
            3 => Self::Same(Action::Rename(unread.text()?), None),
            4 => Self::Toss(unread.array()?),
            5 => Self::Commit { memo: unread.list(Unread::byte)?, hashes: unread.list(Unread::array)? },
            6 => Self::Same(Action::Move { place: 0, cells: unread.list(Unread::cell)? }, None),
            7 => Self::Answer(unread.list(Unread::answer)?),
            8 => Self::Same(Action::Resign, None),
            9 => Self::StopWaiting,
            10 => Self::Reveal { key: unread.array()?, packed: unread.list(Unread::byte)? },
            11 => Self::Same(Action::Rematch, Some(unread.array()?)),
            12 => Self::Same(Action::Say(*Phrase::ALL.get(usize::from(unread.byte()?))?), None),
            _ => return None,
        })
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
        (0..self.byte()?).map(|_| item(self)).collect()
    }

    fn text(&mut self) -> Option<String> {
        String::from_utf8(self.list(Self::byte)?).ok()
    }

    fn cell(&mut self) -> Option<Cell> {
        Cell::from_sea_index(self.byte()?.into())
    }

    fn game(&mut self) -> Option<GameKind> {
        match self.byte()? {
            0 => Some(GameKind::Marks(LineGame::TicTacToe)),
            1 => Rules::unpack(&mut self.0).map(GameKind::SeaBattle),
            _ => None,
        }
    }

    /// A name and a pledge. Between them is a badge, which version 2 does without.
    fn introduction(&mut self) -> Option<(String, Hash)> {
        let (name, _badge) = (self.text()?, self.array::<16>()?);
        Some((name, self.array()?))
    }

    fn answer(&mut self) -> Option<(Answer, Salt)> {
        let (kind, first, [length, heading]) = (self.byte()?, self.cell()?, self.array()?);
        let answer = match kind {
            0 => Answer::Miss,
            1 => Answer::Hit,
            2 => Answer::Sunk(Ship::new(first, length.into(), *Heading::BOTH.get(usize::from(heading))?)?),
            _ => return None,
        };
        Some((answer, self.array()?))
    }
}
