//! A game written down. Reading one replays it, so a record cannot break the rules.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, Result, within_limit};
use crate::game::Player;
use crate::games::GameKind;
use crate::grid::Cell;
use crate::grid::notation::spaced;
use crate::json;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Target};
use crate::versioned::{self, Versioned};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    game: GameKind,
    /// Two for a battle, one for a solo game, and none for a game of marks.
    fleets: Vec<String>,
    /// Only for a friend's fleet that was never shown: the hits on its ships afloat. `fleets` then has its sunk ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unshown: Vec<Option<Vec<Cell>>>,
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
        let lacks_a_fleet = referee.targets().any(|target| target.fleet().is_none());
        let hits = |target: &Target| match target {
            Target::Fleet(_) => None,
            Target::Unshown { hits, .. } => Some(hits.iter().collect()),
        };
        Self {
            version: VERSION,
            game: referee.kind(),
            fleets: referee.targets().map(|target| target.ships().to_string()).collect(),
            unshown: referee.targets().filter(|_| lacks_a_fleet).map(hits).collect(),
            first: referee.first(),
            moves: spaced(referee.moves().iter().map(|played| played.cell)),
            resigned: referee.resigned(),
        }
    }

    fn replay(&self) -> Result<Referee> {
        let rules = self.game.fleet_rules().unwrap_or_default();
        let target = |(place, ships): (usize, &String)| {
            let ships = Fleet::parse(ships, rules)?;
            Ok(match self.unshown.get(place) {
                Some(Some(hits)) => Target::Unshown { sunk: ships, hits: hits.iter().copied().collect() },
                _ => Target::Fleet(ships),
            })
        };
        let targets: Result<Vec<Target>> = self.fleets.iter().enumerate().map(target).collect();
        let mut referee = Referee::new(self.game, &targets?, self.first)?;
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
