//! The list of games. All code above this takes a [`GameKind`] or a [`Game`], and names no game.

use std::any::Any;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, within_limit};
use crate::game::{Player, Position};
use crate::grid::notation::is_space;
use crate::marks::{LineGame, Marks, MarksPosition};
use crate::sea_battle::{Battle, Chart, Rules, Target};

/// The byte of the first [`LineGame`]. No rule set of sea battle starts with one from here to 127.
const FIRST_LINE_GAME: u8 = 64;

/// A game, with its rules. It is written as in a record: a rule set, or a name such as `tic-tac-toe`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum GameKind {
    SeaBattle(Rules),
    Marks(LineGame),
}

impl GameKind {
    /// The rules of its fleets, if it is played with hidden ones.
    pub fn fleet_rules(self) -> Option<Rules> {
        match self {
            Self::SeaBattle(rules) => Some(rules),
            Self::Marks(_) => None,
        }
    }

    /// The columns, and the rows, of the board.
    pub fn size(self) -> usize {
        match self {
            Self::SeaBattle(rules) => rules.size(),
            Self::Marks(game) => game.size(),
        }
    }

    /// Whether the two differ in their rules at most.
    pub fn is_same_game(self, other: Self) -> bool {
        self == other || (self.fleet_rules().is_some() && other.fleet_rules().is_some())
    }

    /// As a few bytes, for links.
    pub fn packed(self) -> Vec<u8> {
        match self {
            Self::SeaBattle(rules) => rules.packed(),
            Self::Marks(game) => vec![FIRST_LINE_GAME + game as u8],
        }
    }

    /// Takes a game off the front of `bytes`.
    pub fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let place = bytes.first()?.checked_sub(FIRST_LINE_GAME);
        match place.and_then(|place| LineGame::ALL.get(usize::from(place))) {
            Some(&game) => bytes.split_off_first().map(|_| Self::Marks(game)),
            None => Rules::unpack(bytes).map(Self::SeaBattle),
        }
    }
}

impl FromStr for GameKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = within_limit(text)?.trim_matches(is_space);
        match LineGame::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name)) {
            Some(game) => Ok(Self::Marks(game)),
            None => text.parse().map(Self::SeaBattle),
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SeaBattle(rules) => rules.fmt(f),
            Self::Marks(game) => f.write_str(game.name()),
        }
    }
}

impl TryFrom<String> for GameKind {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}

impl From<GameKind> for String {
    fn from(kind: GameKind) -> Self {
        kind.to_string()
    }
}

/// All of a game in play that is no secret.
pub trait Game: Position + Any {
    fn board(&self, player: Player) -> Board;

    /// The game as it stood after its first `count` moves, less any salvo that they leave unfinished.
    fn after(&self, count: usize) -> Self
    where
        Self: Sized;

    fn kind(&self) -> GameKind {
        self.board(Player::First).kind()
    }

    fn view(&self, player: Player) -> View {
        View { player, board: self.board(player) }
    }
}

impl dyn Game {
    /// It is `None` for another game than `G`.
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

impl Game for Battle {
    fn board(&self, player: Player) -> Board {
        Board::SeaBattle(self.chart(player).clone())
    }

    fn after(&self, count: usize) -> Self {
        let (mut earlier, kept) = (self.restarted(), self.history().whole_salvos(count).len());
        for salvo in self.history().salvos() {
            if earlier.history().moves().len() < kept {
                let (shooter, cells) =
                    (salvo[0].player, salvo.iter().map(|shot| shot.cell).collect::<Vec<_>>());
                let answers =
                    Target::of(None, self.chart(shooter)).answers(earlier.chart(shooter).fired(), &cells);
                earlier.record_unchecked(shooter, &cells, &answers);
            }
        }
        earlier
    }
}

impl Game for MarksPosition {
    fn board(&self, _: Player) -> Board {
        Board::Marks(self.marks())
    }

    fn after(&self, count: usize) -> Self {
        let mut earlier = Self::new(self.marks().game(), self.history().first());
        self.history().whole_salvos(count).iter().for_each(|played| earlier.mark(played.player, played.cell));
        earlier
    }
}

/// All that one player may know, and all that the computer is ever given.
///
/// ```
/// use seabattle_engine::{Board, Player, Referee, View};
///
/// let view = View { player: Player::First, board: Board::parse(".../.../...", "tic-tac-toe")? };
/// assert_eq!(view, Referee::tic_tac_toe(Player::First).view(Player::First));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub player: Player,
    pub board: Board,
}

/// The board that a player moves on.
///
/// ```
/// use seabattle_engine::Board;
///
/// let board = Board::parse("x . o\n. x .\n. . o", "tic-tac-toe")?;
/// assert_eq!(board.to_string(), "X.O/.X./..O");
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[String; 2]", into = "[String; 2]")]
#[non_exhaustive]
pub enum Board {
    SeaBattle(Chart),
    Marks(Marks),
}

impl Board {
    /// `game` is a rule set, or a name such as `tic-tac-toe`.
    pub fn parse(text: &str, game: &str) -> Result<Self> {
        within_limit(text)?;
        match game.parse()? {
            GameKind::SeaBattle(rules) => Chart::parse(text, rules).map(Self::SeaBattle),
            GameKind::Marks(game) => Marks::parse(text, game).map(Self::Marks),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::SeaBattle(chart) => GameKind::SeaBattle(chart.rules()),
            Self::Marks(marks) => GameKind::Marks(marks.game()),
        }
    }

    /// What [`Board::parse`] takes as its `game`.
    pub fn game(&self) -> String {
        self.kind().to_string()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SeaBattle(chart) => chart.fmt(f),
            Self::Marks(marks) => marks.fmt(f),
        }
    }
}

impl TryFrom<[String; 2]> for Board {
    type Error = Error;

    fn try_from([game, text]: [String; 2]) -> Result<Self> {
        Self::parse(&text, &game)
    }
}

impl From<Board> for [String; 2] {
    fn from(board: Board) -> Self {
        [board.game(), board.to_string()]
    }
}
