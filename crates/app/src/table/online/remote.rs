//! An online room as a table takes it, and the table's plays as the room does.

use seabattle_engine::game::{Player, Status};
use seabattle_engine::games::Game;

use super::record::{finished_match, round_id, seats};
use super::situation::must_place;
use crate::online::{Action, Client, RoomState, RoundEnd};
use crate::store::Score;
use crate::table::play::{KnownGame, Play, RemoteGame, Stage};

impl<P: Game + Clone> RemoteGame<P> {
    pub fn of(client: &Client) -> Self {
        let stage = match known_game(client) {
            Some(game) => Stage::Game(Box::new(game)),
            None if must_place(client) => Stage::Placing,
            None => Stage::Waiting(client.own_fleet()),
        };
        let score = client.state().map(score).unwrap_or_default();
        Self { kind: client.state().map(RoomState::game), seats: seats(client), stage, score }
    }
}

impl Play {
    pub fn make(self, client: &mut Client) {
        match self {
            Self::HandIn(fleet) => client.set_fleet(&fleet),
            Self::Move(cells) => client.plan(Action::Move(cells)),
            Self::Resign => client.plan(Action::Resign),
            Self::Again => client.plan(client.rematch()),
        }
    }
}

fn score(state: &RoomState) -> Score {
    let endings = state.rounds().filter_map(|round| round.ending());
    let counted = endings.filter(|ending| !matches!(ending, RoundEnd::Left(_)));
    counted.fold(Score::default(), |score, ending| score.with(ending.winner()))
}

fn known_game<P: Game + Clone>(client: &Client) -> Option<KnownGame<P>> {
    let state = client.state()?;
    let (round, number) = (state.round(), state.round_number());
    let (position, ending) = (round.game()?.downcast::<P>()?, round.ending());
    let fleet = |owner| match client.seat() {
        Some(seat) if seat == owner => client.own_fleet(),
        _ => round.duel()?.revealed(owner).cloned(),
    };
    let unanswered = client.planned_move().or(round.duel().map(|duel| duel.unanswered())).unwrap_or_default();
    Some(KnownGame {
        id: round_id(client, number),
        seats: seats(client),
        position: position.clone(),
        fleets: Player::BOTH.map(fleet),
        status: ending.map_or(position.status(), |ending| ending.winner().map_or(Status::Drawn, Status::Won)),
        resigned: Player::BOTH.into_iter().find(|&player| ending == Some(RoundEnd::Resigned(player))),
        undos: 0,
        unanswered: unanswered.iter().copied().filter(|_| ending.is_none()).collect(),
        record: finished_match(client, number, round),
    })
}
