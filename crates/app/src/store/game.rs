//! One game, as every page keeps it.

use seabattle_engine::chance::fresh_seed;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::game::{Player, Status};
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Fleet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Seats, Solo, daily};

const ID_LENGTH: usize = 16;
const LONGEST_ID: usize = 64;

/// A game of any kind, in play or finished. Its version is that of the format that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Match {
    pub id: String,
    pub seats: Seats,
    pub referee: Referee,
    /// Whether hints were shown at any time.
    pub hinted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// How often a move was taken back. Of two copies of a game, the one with more is the later.
    #[serde(default)]
    pub undos: u32,
    /// The number of the [`Series`](super::Series) whose score it counts for.
    #[serde(default)]
    pub series: u32,
}

/// How a game between two devices was lost away from the board. It overrules the referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub by: Player,
    pub cause: ForfeitCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ForfeitCause {
    /// The other player ended the game without them, so nobody won.
    Left,
    Cheated,
    /// Under version 1 of online play, they did not show their fleet at the end.
    Withheld,
    /// Their time ran out.
    Late,
}

impl Forfeit {
    /// A game that nobody won counts as drawn here, and [`Ending`] tells it from a draw.
    pub fn status(self) -> Status {
        if self.cause == ForfeitCause::Left { Status::Drawn } else { Status::Won(self.by.other()) }
    }
}

/// How a game went for the player at this screen. The room, the list, the record, the review and the rank all read this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    Drawn,
    /// It was ended with no winner, which is no draw either.
    Unfinished,
    /// Somebody won, and neither seat was the player's alone.
    Others,
}

impl Ending {
    pub fn of(viewer: Option<Player>, winner: Option<Player>, forfeit: Option<Forfeit>) -> Self {
        match (viewer, winner) {
            _ if forfeit.is_some_and(|forfeit| forfeit.cause == ForfeitCause::Left) => Self::Unfinished,
            (_, None) => Self::Drawn,
            (None, _) => Self::Others,
            _ if viewer == winner => Self::Won,
            _ => Self::Lost,
        }
    }
}

impl Match {
    pub fn new(seats: Seats, referee: Referee) -> Self {
        let id = seats.date().map_or_else(|| fresh_seed()[..ID_LENGTH].into(), daily::id);
        Self { id, seats, referee, hinted: false, forfeit: None, undos: 0, series: 0 }
    }

    pub fn status(&self) -> Status {
        self.forfeit.map_or(self.referee.status(), Forfeit::status)
    }

    pub fn is_over(&self) -> bool {
        self.status().is_over()
    }

    /// There is none while it is in play.
    pub fn ending(&self) -> Option<Ending> {
        self.is_over().then(|| Ending::of(self.seats.viewer(), self.status().winner(), self.forfeit))
    }

    /// Version 2 gave a forfeited game a made-up fleet for the friend, and a made-up resignation. This takes them out.
    pub(super) fn without_stand_ins(self) -> Result<Self> {
        let Some(battle) = self.referee.battle().filter(|_| self.forfeit.is_some()) else { return Ok(self) };
        let fleets = Player::BOTH
            .map(|owner| battle.fleet(owner).filter(|_| self.seats.of(owner).is_local()).cloned());
        Ok(Self { referee: Referee::of_battle(battle.public(), fleets)?, ..self })
    }

    /// The fleet that the first player fires at.
    pub fn target(&self) -> Option<&Fleet> {
        self.referee.fleet(Player::Second)
    }

    /// Whether there were hints, or the fleet had been seen before.
    pub fn had_help(&self) -> bool {
        self.hinted || matches!(self.seats.solo(), Some(Solo::Challenge(challenge)) if challenge.seen_before)
    }

    /// Orders two copies of one game, so that every device keeps the same. It goes by the number of undos, then a finished
    /// game, a daily fleet played on its day, one sunk on it, and the number of moves. The moves themselves settle a tie.
    pub(super) fn precedence(&self) -> impl Ord {
        let on_its_day = self.is_over() && matches!(self.seats.solo(), Some(Solo::Daily { late: false, .. }));
        let keeps_a_streak = on_its_day && self.ending() == Some(Ending::Won);
        let cells: Vec<_> = self.referee.moves().iter().map(|played| played.cell.index()).collect();
        (self.undos, self.is_over(), on_its_day, keeps_a_streak, cells.len(), cells, self.hinted)
    }

    /// Whether it was only looked at.
    pub fn is_untouched(&self) -> bool {
        self.referee.moves().is_empty() && self.undos == 0 && !self.is_over()
    }

    /// Refuses a game that could not have come from play, and tidies its names.
    pub(super) fn checked(mut self) -> Result<Self> {
        let id = &self.id;
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let dated = self.seats.date().map_or(!id.starts_with("daily-"), |date| *id == daily::id(date));
        if !(plain && dated && (1..=LONGEST_ID).contains(&id.len())) {
            return Err(Error::not_a("this game's id", id));
        }
        let fleets = self.referee.targets().count();
        let lacks_a_fleet = self.referee.targets().any(|target| target.fleet().is_none());
        let computer_suits = match self.seats.computer() {
            Some(_) if fleets > 0 => self.seats.of(Player::Second).commitment().is_some(),
            _ => self.seats.commitment().is_none(),
        };
        if !self.seats.are_possible()
            || (lacks_a_fleet && !self.seats.has_remote())
            || !computer_suits
            || (fleets == 1) != self.seats.solo().is_some()
        {
            return Err(Error::BadInput("the game does not suit its seats".into()));
        }
        self.seats.clean_names();
        Ok(self)
    }
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The derived reader, and then [`Match::checked`].
impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)?.checked().map_err(de::Error::custom)
    }
}
