//! Two players who must notice nothing, whatever else the relay is put through.

use std::cell::Cell;
use std::time::Duration;

use super::log::Log;
use super::server::Server;

const ROOM: u128 = u128::MAX;
const MOVES: u32 = 100;
const MOVE_EVERY: Duration = Duration::from_millis(200);

/// They play from 127.0.0.`machine` and the next for as long as `trouble` lasts, and then to the end of a game.
pub async fn play_through(relay: &Server, machine: u8, trouble: impl Future<Output = ()>) {
    let (mut players, mut log) =
        ([relay.connect_from(machine).await, relay.connect_from(machine + 1).await], Log::new(ROOM));
    for player in &mut players {
        player.append(&mut log, "join").await.unwrap();
    }
    for player in &mut players {
        player.subscribe(ROOM, log.length).await.unwrap();
    }
    let is_over = Cell::new(false);
    let game = async {
        while !is_over.get() || log.length < MOVES {
            if !is_over.get() {
                tokio::time::sleep(MOVE_EVERY).await;
            }
            players.reverse();
            let entry = players[0].append(&mut log, [7; 64]).await.unwrap();
            for player in &mut players {
                player.expect_entry(&entry).await;
            }
        }
    };
    tokio::join!(game, async {
        trouble.await;
        is_over.set(true);
    });
}
