//! An online room as a table takes it, and the table's plays as the room does.

use seabattle_engine::game::{Player, Status};
use seabattle_engine::games::Game;

use super::RoomView;
use super::record::{finished_match, fleets, forfeit, round_id, seats};
use crate::online::{Action, Client, RoomState, RoundEnd};
use crate::store::Score;
use crate::table::play::{KnownGame, Play, RemoteGame, Stage};

impl<P: Game + Clone> RemoteGame<P> {
    pub fn of(room: RoomView) -> Self {
        let client = room.client;
        let stage = match known_game(room) {
            Some(game) => Stage::Game(Box::new(game)),
            None if room.must_place() => Stage::Placing,
            None => Stage::Waiting(client.round().and_then(|round| client.own_fleet(round))),
        };
        Self { kind: client.state().map(RoomState::game), seats: seats(room), stage, score: room.score() }
    }
}

impl RoomView<'_> {
    /// Of all the room's games.
    pub fn score(self) -> Score {
        let endings =
            self.client.state().into_iter().flat_map(RoomState::rounds).filter_map(|round| round.ending());
        let counted = endings.filter(|ending| !matches!(ending, RoundEnd::CalledOff(_)));
        counted.fold(Score::default(), |score, ending| score.with(ending.winner()))
    }
}

impl Play {
    pub fn make(self, client: &mut Client) {
        match self {
            Self::HandIn(fleet) => client.set_fleet(&fleet),
            Self::Move(cells) => client.play(cells),
            Self::Resign => client.plan(Action::Resign),
            Self::Again => client.plan(Action::Rematch),
        }
    }
}

fn known_game<P: Game + Clone>(room: RoomView) -> Option<KnownGame<P>> {
    let (client, ending) = (room.client, room.ending());
    let (round, number) = (client.round()?, client.state()?.round_number());
    if !(round.has_begun() || (room.has_guest() && ending.is_some())) {
        return None;
    }
    let (position, status) = match (ending, client.seat()) {
        (Some(ending), _) => (round.game(), ending.winner().map_or(Status::Drawn, Status::Won)),
        (None, Some(seat)) if room.is_firing_ahead() => (round.game_seen_by(seat), Status::Turn(seat)),
        (None, Some(seat)) => (round.game_seen_by(seat), round.game().status()),
        (None, None) => (round.game(), round.game().status()),
    };
    Some(KnownGame {
        id: round_id(client, number),
        seats: seats(room),
        position: position.downcast::<P>()?.clone(),
        fleets: fleets(client, round),
        status,
        resigned: Player::BOTH.into_iter().find(|&player| ending == Some(RoundEnd::Resigned(player))),
        forfeit: ending.and_then(forfeit),
        undos: 0,
        unanswered: client
            .planned_move()
            .unwrap_or_default()
            .iter()
            .copied()
            .filter(|_| ending.is_none())
            .collect(),
        is_held_up: room.is_held_up(),
        record: finished_match(room, number, round),
    })
}
