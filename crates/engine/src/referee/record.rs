//! A game written down. Reading one replays it, so a record cannot break the rules.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, Result, within_limit};
use crate::game::Player;
use crate::grid::Cell;
use crate::grid::notation::spaced;
use crate::json;
use crate::referee::Referee;
use crate::sea_battle::Fleet;
use crate::tic_tac_toe::TicTacToe;
use crate::versioned::{self, Versioned};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    game: String,
    /// Two for a battle, one for a solo game, and none for tic-tac-toe.
    fleets: Vec<String>,
    first: Player,
    moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Player>,
}

impl Versioned for Record {
    const VERSION: u32 = VERSION;
}

impl Record {
    fn of(referee: &Referee) -> Self {
        let fleets = Player::BOTH.into_iter().filter_map(|owner| referee.battle()?.fleet(owner));
        Self {
            version: VERSION,
            game: referee.view(Player::First).board.game(),
            fleets: fleets.map(Fleet::to_string).collect(),
            first: referee.first(),
            moves: spaced(referee.moves().iter().map(|played| played.cell)),
            resigned: referee.resigned(),
        }
    }

    fn replay(&self) -> Result<Referee> {
        let fleet = |text: &str| Fleet::parse(text, self.game.parse()?);
        let mut referee = match (self.fleets.as_slice(), self.first) {
            ([], first) if self.game == TicTacToe::NAME => Referee::tic_tac_toe(first),
            ([target], Player::First) => Referee::solo(&fleet(target)?)?,
            ([one, other], first) => Referee::sea_battle(&fleet(one)?, &fleet(other)?, first)?,
            _ => return Err(Error::BadInput("the fleets do not suit the game".into())),
        };
        let moves: Result<Vec<Cell>> = self.moves.split_whitespace().map(str::parse).collect();
        referee.replay(moves?)?;
        if let Some(player) = self.resigned {
            referee.resign(player)?;
        }
        Ok(referee)
    }
}

impl Referee {
    /// The setup and the moves, as versioned JSON.
    pub fn save(&self) -> String {
        json::write(self)
    }

    pub fn load(record: &str) -> Result<Self> {
        let record: Record = versioned::open(within_limit(record)?)?;
        record.replay().map_err(Error::bad_record)
    }
}

impl Serialize for Referee {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Referee {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Record::deserialize(deserializer)?;
        let referee = if record.version == VERSION { record.replay() } else { Err(Error::NewerRecord) };
        referee.map_err(de::Error::custom)
    }
}
