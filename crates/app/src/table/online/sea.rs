//! An online room as the sea battle table takes it.

use seabattle_engine::game::{Player, Status};
use seabattle_engine::sea_battle::Rules;

use super::record::{finished_match, round_id, seats};
use super::situation::must_place;
use crate::online::{Action, Client, GameKind, RoundEnd};
use crate::table::sea::{KnownGame, Play, Room, Stage};

pub fn room(client: &Client) -> Room {
    let rules = match client.state().map(|state| state.game()) {
        Some(GameKind::SeaBattle(rules)) => rules,
        _ => Rules::default(),
    };
    let stage = match known_game(client) {
        Some(game) => Stage::Game(game),
        None if must_place(client) => Stage::Placing,
        None => Stage::Waiting(client.own_fleet()),
    };
    Room { seats: seats(client), rules, stage }
}

pub fn play(client: &mut Client, play: Play) {
    match play {
        Play::HandIn(fleet) => client.set_fleet(&fleet),
        Play::Fire(cells) => client.plan(Action::Move(cells)),
        Play::Resign => client.plan(Action::Resign),
        Play::Again => client.plan(client.rematch()),
    }
}

fn known_game(client: &Client) -> Option<KnownGame> {
    let state = client.state()?;
    let (round, number) = (state.round(), state.round_number());
    let (duel, ending) = (round.duel()?, round.ending());
    let battle = duel.battle()?;
    let fleet =
        |owner| if client.seat() == Some(owner) { client.own_fleet() } else { duel.revealed(owner).cloned() };
    let unanswered = client.planned_move().unwrap_or(duel.unanswered());
    Some(KnownGame {
        id: round_id(client, number),
        seats: seats(client),
        battle: battle.clone(),
        fleets: Player::BOTH.map(fleet),
        status: ending.map_or(battle.status(), |ending| ending.winner().map_or(Status::Drawn, Status::Won)),
        resigned: Player::BOTH.into_iter().find(|&player| ending == Some(RoundEnd::Resigned(player))),
        unanswered: unanswered.iter().copied().filter(|_| ending.is_none()).collect(),
        record: finished_match(client, number, round),
    })
}
