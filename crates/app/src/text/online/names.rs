//! What the people in a room are called.

use seabattle_engine::game::Player;

use crate::table::online::RoomView;
use crate::text::{Words, common};

/// The other player, or for a visitor, the host.
pub(super) fn friend(words: &Words, room: RoomView) -> String {
    player(words, room, room.client.seat().map_or(Player::First, Player::other))
}

pub(super) fn player(words: &Words, room: RoomView, player: Player) -> String {
    match room.names()[player.index()].as_str() {
        "" if room.viewer().is_none() => say!(words, "online.player", number = player.index() + 1),
        "" => say!(words, "online.friend"),
        name => common::name(name),
    }
}
