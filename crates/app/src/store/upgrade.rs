//! The version of each stored format, and how it is built from the version before.
//!
//! To change a released format, copy its structs to a frozen module like [`v1`], move its upgrade there with
//! them, and write the next one here. Version 3 only widens version 2, to any game, so it reads that as it stands.

use seabattle_engine::coach::Commitment;
use seabattle_engine::coach::Grade;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::json::{self, Value};
use seabattle_engine::sea_battle::Fleet;
use seabattle_engine::versioned::{Versioned, load};
use serde::de::DeserializeOwned;

use super::scoreboard::Scoreboard;
use super::{AnalysisBoard, Date, Entry, Match, Settings, Slot, Summary, v1};
use super::{Challenge, KeptFleet, Seat, Seats, Setup, Solo};

impl Versioned for Settings {
    const VERSION: u32 = 2;

    fn upgrade(data: &Value, version: u32) -> Result<Self> {
        let old: v1::Settings = load(data, version)?;
        Ok(Self {
            language: old.language.as_deref().map(language_tag).transpose()?,
            theme: old.theme.map(variant).transpose()?,
            sound: old.sound,
            skip_wait: old.skip_wait,
            learn: old.learn,
            forgotten_at: old.forgotten_at,
            names: old.names,
            mode: variant(old.mode)?,
            ..Self::default()
        })
    }
}

fn language_tag(name: &str) -> Result<String> {
    match name {
        "english" => Ok("en".into()),
        "russian" => Ok("ru".into()),
        _ => Err(Error::not_a("a language", name)),
    }
}

/// The variant of an enum that is still written as `name`.
fn variant<T: DeserializeOwned>(name: String) -> Result<T> {
    json::decode(&name.into())
}

impl Versioned for Slot {
    const VERSION: u32 = 3;

    fn upgrade(data: &Value, version: u32) -> Result<Self> {
        if version > 0 && data.get("revision").is_some() {
            return json::decode::<Scoreboard>(data)?.into_slot();
        }
        if version == 2 {
            return json::decode(data);
        }
        let old: v1::Slot = load(data, version)?;
        let commitment = old.secret.map(commitment).transpose()?;
        // It was the last game's fleet against the computer, and otherwise the first friend's.
        let earlier = Some(fleet(old.earlier_fleet)?).filter(Fleet::is_complete).map(KeptFleet);
        let (last_fleet, handed_in) = if commitment.is_some() { (earlier, None) } else { (None, earlier) };
        let (fleet, drafts) = (fleet(old.fleet)?, Vec::new());
        Ok(Self {
            setup: Setup { fleet, drafts, last_fleet, handed_in, commitment, opener: old.opener },
            games: games(old.games)?,
            hints: old.hints,
            unfiled: games(old.unfiled)?,
            ..Self::default()
        })
    }
}

fn games(old: Vec<v1::Match>) -> Result<Vec<Match>> {
    let mut games = Vec::new();
    for old in old {
        games.push(game(old)?);
    }
    Ok(games)
}

fn game(old: v1::Match) -> Result<Match> {
    let seats = match old.mode {
        v1::Mode::Computer(old) => Seats::against(Seat::committed(commitment(old)?)),
        v1::Mode::Friend { names } => Seats::friends(names),
        v1::Mode::Daily { date, admiral } => daily(date, admiral),
        v1::Mode::Challenge => challenge(),
    };
    Match { id: old.id, hinted: old.hinted, ..Match::new(seats, old.referee) }.checked()
}

fn daily<C>(date: Date, admiral: usize) -> Seats<C> {
    Seats::against(Seat::Nobody(Solo::Daily { date, admiral, late: false }))
}

fn challenge<C>() -> Seats<C> {
    Seats::against(Seat::Nobody(Solo::Challenge(Challenge::default())))
}

fn grade(skill: u8) -> Grade {
    Grade { skill, ..Grade::default() }
}

fn commitment(old: v1::Commitment) -> Result<Commitment> {
    Ok(Commitment {
        ai_version: old.ai_version,
        level: old.level,
        fleet: fleet(old.fleet)?,
        seed: old.seed,
        habits: old.habits,
        habits_hash: old.habits_hash,
        salt: old.salt,
        fingerprint: old.fingerprint,
    })
}

fn fleet((rules, ships): v1::Fleet) -> Result<Fleet> {
    Fleet::parse(&ships, rules)
}

impl Versioned for Entry {
    const VERSION: u32 = 3;

    fn upgrade(data: &Value, version: u32) -> Result<Self> {
        if version == 2 {
            let old: Self = json::decode(data)?;
            return Ok(Self { version: Self::VERSION, game: old.game.without_stand_ins()?, ..old });
        }
        let old: v1::Entry = load(data, version)?;
        let mut entry = Self::new(game(old.game)?, old.ended, 0);
        entry.grade = old.skill.map(grade);
        Ok(entry)
    }
}

impl Versioned for Summary {
    const VERSION: u32 = 3;

    fn upgrade(data: &Value, version: u32) -> Result<Self> {
        if version == 2 {
            let old: Self = json::decode(data)?;
            let (winner, resigned) =
                old.forfeit.map_or((old.winner, old.resigned), |forfeit| (forfeit.status().winner(), false));
            let is_stand_in = old.forfeit.is_some() && !old.seats.of(Player::First).is_local();
            let ships = if is_stand_in { [0; 2] } else { old.ships };
            return Ok(Self { version: Self::VERSION, winner, resigned, ships, ..old });
        }
        let old: v1::Summary = load(data, version)?;
        Ok(Self {
            version: Self::VERSION,
            id: old.id,
            ended: old.ended,
            seats: match old.against {
                v1::Against::Computer(level) => Seats::against(Seat::Computer(level)),
                v1::Against::Friend(names) => Seats::friends(names),
                v1::Against::Daily(date, admiral) => daily(date, admiral),
                v1::Against::Challenge => challenge(),
            },
            kind: GameKind::SeaBattle(old.rules),
            winner: Some(old.winner),
            undos: 0,
            series: 0,
            resigned: old.resigned,
            shots: old.shots,
            forfeit: None,
            grade: old.skill.map(grade),
            era: 0,
            hinted: old.hinted,
            ships: old.ships,
        })
    }
}

impl Versioned for AnalysisBoard {
    const VERSION: u32 = 2;

    fn upgrade(data: &Value, version: u32) -> Result<Self> {
        let old: v1::AnalysisBoard = load(data, version)?;
        Ok(Self { rules: old.rules, marks: old.marks.try_into()?, typed: old.typed, salvo: None })
    }
}
