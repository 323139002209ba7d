//! A sea battle as the viewer knows it: the public battle, and only those fleets that they may see.

use seabattle_engine::game::{Outcome, Player, Status};
use seabattle_engine::grid::Cells;
use seabattle_engine::referee::Move;
use seabattle_engine::sea_battle::{Battle, Chart, Fleet, Ship};

use crate::store::{Match, Seats};

#[derive(Clone, Debug)]
pub struct KnownGame {
    pub id: String,
    pub seats: Seats,
    pub battle: Battle,
    /// By their owner.
    pub fleets: [Option<Fleet>; 2],
    /// The battle's own, unless the game was forfeited.
    pub status: Status,
    pub resigned: Option<Player>,
    /// Shots that were sent to another device, which has not answered yet.
    pub unanswered: Cells,
    /// The whole of it, once it is over.
    pub record: Option<Match>,
}

impl KnownGame {
    pub fn of(game: &Match) -> Option<Self> {
        let refereed = game.referee.battle()?;
        let shown = |owner| game.is_over() || game.seats.viewer() == Some(owner);
        Some(Self {
            id: game.id.clone(),
            seats: game.seats.clone(),
            battle: refereed.public().clone(),
            fleets: Player::BOTH.map(|owner| refereed.fleet(owner).filter(|_| shown(owner)).cloned()),
            status: game.status(),
            resigned: game.referee.resigned(),
            unanswered: Cells::NONE,
            record: game.is_over().then(|| game.clone()),
        })
    }

    pub fn moves(&self) -> &[Move] {
        self.battle.history().moves()
    }

    pub fn is_over(&self) -> bool {
        self.status.is_over()
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Option<Player> {
        match self.status {
            Status::Turn(player) => Some(player),
            _ => None,
        }
    }

    pub fn winner(&self) -> Option<Player> {
        match self.status {
            Status::Won(player) => Some(player),
            _ => None,
        }
    }

    /// The person at this screen who can fire now.
    pub fn shooter(&self) -> Option<Player> {
        self.turn().filter(|&player| self.seats.of(player).is_local() && self.unanswered.is_empty())
    }

    /// Whether it is over, and the one person at this screen has not won.
    pub fn is_lost(&self) -> bool {
        self.seats.viewer().is_some_and(|viewer| self.winner() == Some(viewer.other()))
    }

    /// What is known to all of the sea of `owner`.
    pub fn sea_of(&self, owner: Player) -> &Chart {
        self.battle.chart(owner.other())
    }

    /// The shots that one player has fired since the other last did.
    pub fn latest_turn(&self) -> &[Move] {
        self.moves().chunk_by(|one, next| one.player == next.player).next_back().unwrap_or_default()
    }

    /// The shots that were fired together last: one, or a salvo.
    pub fn latest_salvo(&self) -> &[Move] {
        self.battle.history().salvos().last().unwrap_or_default()
    }

    pub fn sunk_by(&self, shot: &Move) -> Option<Ship> {
        let wrecks = self.battle.chart(shot.player).sunk();
        wrecks.iter().copied().find(|ship| shot.outcome == Outcome::Sunk && ship.cells().contains(shot.cell))
    }

    /// Whether this is the same game as `earlier`, or further on.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.moves().starts_with(earlier.moves())
    }
}
