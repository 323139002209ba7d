//! A game as the viewer knows it: its public position, and only those fleets that they may see.

use seabattle_engine::game::{Move, Player, Status};
use seabattle_engine::games::Game;
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Fleet;

use crate::store::{Ending, Forfeit, Match, Seats};

#[derive(Clone, Debug)]
pub struct KnownGame<P> {
    pub id: String,
    pub seats: Seats,
    pub position: P,
    /// By their owner.
    pub fleets: [Option<Fleet>; 2],
    /// The position's own, unless the game was forfeited or the viewer is firing ahead.
    pub status: Status,
    pub resigned: Option<Player>,
    pub forfeit: Option<Forfeit>,
    /// As in [`Match`].
    pub undos: u32,
    /// A move that was sent to another device, and is not in the position yet.
    pub unanswered: Cells,
    /// Whether an online game waits for something other than a move.
    pub is_held_up: bool,
    /// The whole of it, once it is over.
    pub record: Option<Match>,
}

impl<P: Game + Clone> KnownGame<P> {
    /// There is none if `game` is not played on a `P`.
    pub fn of(game: &Match) -> Option<Self> {
        let shown = |owner| game.is_over() || game.seats.viewer() == Some(owner);
        Some(Self {
            id: game.id.clone(),
            seats: game.seats.clone(),
            position: game.referee.game().downcast::<P>()?.clone(),
            fleets: Player::BOTH.map(|owner| game.referee.fleet(owner).filter(|_| shown(owner)).cloned()),
            status: game.status(),
            resigned: game.referee.resigned(),
            forfeit: game.forfeit,
            is_held_up: false,
            undos: game.undos,
            unanswered: Cells::NONE,
            record: game.is_over().then(|| game.clone()),
        })
    }

    pub fn moves(&self) -> &[Move] {
        self.position.history().moves()
    }

    pub fn is_over(&self) -> bool {
        self.status.is_over()
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Option<Player> {
        self.status.turn()
    }

    pub fn winner(&self) -> Option<Player> {
        self.status.winner()
    }

    /// There is none while it is in play.
    pub fn ending(&self) -> Option<Ending> {
        self.is_over().then(|| Ending::of(self.seats.viewer(), self.winner(), self.forfeit))
    }

    /// The game just before the move at this place.
    pub(super) fn before(&self, place: usize) -> Self {
        let (position, status) = (self.position.after(place), Status::Turn(self.moves()[place].player));
        let fleets = Player::BOTH
            .map(|owner| self.fleets[owner.index()].clone().filter(|_| self.seats.viewer() == Some(owner)));
        Self { position, status, fleets, resigned: None, forfeit: None, record: None, ..self.clone() }
    }

    /// The person at this screen who can move now.
    pub fn mover(&self) -> Option<Player> {
        self.turn().filter(|&player| {
            self.seats.of(player).is_local() && self.unanswered.is_empty() && !self.is_held_up
        })
    }

    pub fn is_computers_turn(&self) -> bool {
        self.turn().is_some_and(|player| self.seats.of(player).computer().is_some())
    }

    /// Whether it is over, and the one person at this screen has lost.
    pub fn is_lost(&self) -> bool {
        self.seats.viewer().is_some_and(|viewer| self.winner() == Some(viewer.other()))
    }

    /// The moves that one player has made since the other last did.
    pub fn latest_turn(&self) -> &[Move] {
        self.moves().chunk_by(|one, next| one.player == next.player).next_back().unwrap_or_default()
    }

    /// The moves that were made together last: one, or a salvo.
    pub fn latest_salvo(&self) -> &[Move] {
        self.position.history().salvos().last().unwrap_or_default()
    }

    /// Whether this is the same game as `earlier`, or further on.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id && self.moves().starts_with(earlier.moves())
    }
}
