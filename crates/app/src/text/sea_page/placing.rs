//! What is said while ships are placed.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::Heading;

use crate::table::sea::{Action, Remark, SeaTable};
use crate::text::{Words, chart, seats};

pub(super) fn prompt(words: &Words, table: &SeaTable) -> String {
    let untouched = table.draft().ships().is_empty();
    match table.on_offer() {
        None if table.opponent_knows_the_fleet() => say!(words, "placing.known"),
        None => say!(words, "placing.ready"),
        Some((length, _)) if !untouched => say!(words, "placing.next", ship = chart::ship_of(words, length)),
        _ if table.offers(Action::QuickStart) => say!(words, "placing.begin"),
        _ if table.offers(Action::Dare) => say!(words, "placing.begin-dare"),
        _ => say!(words, "placing.begin-friend", name = seats::side(words, &table.seats(), table.placer())),
    }
}

pub(super) fn remark(words: &Words, remark: Remark) -> Option<String> {
    let at = |ship| chart::place(words, ship);
    Some(match remark {
        Remark::Placed(ship) => say!(words, "placing.placed", place = at(ship)),
        Remark::Removed(ship) => say!(words, "placing.removed", place = at(ship)),
        Remark::Selected(ship) => say!(words, "placing.selected", place = at(ship)),
        Remark::Touched(_) => say!(words, "placing.touched"),
        Remark::Lifted(ship) => say!(words, "placing.lifted", place = at(ship)),
        Remark::Heading(Heading::Across) => say!(words, "placing.across"),
        Remark::Heading(Heading::Down) => say!(words, "placing.down"),
        Remark::Picked(length) => say!(words, "placing.picked", ship = chart::ship_of(words, length)),
        Remark::Shuffled => say!(words, "placing.shuffled"),
        Remark::Reused => say!(words, "placing.reused"),
        Remark::Cleared => say!(words, "placing.cleared"),
        Remark::Undone => say!(words, "placing.undone"),
        Remark::NothingToUndo => say!(words, "placing.nothing-to-undo"),
        Remark::Overlaps(_) => say!(words, "placing.overlaps"),
        Remark::Touches(_) => say!(words, "placing.touches"),
        Remark::NoRoomToTurn(_) => say!(words, "placing.no-room-to-turn"),
        Remark::NothingSelected => say!(words, "placing.nothing-selected"),
        Remark::NoRoomForTheRest => say!(words, "placing.no-room"),
        Remark::Resealed => say!(words, "placing.resealed"),
        _ => return None,
    })
}

pub fn about_level(words: &Words, level: Level) -> String {
    match level {
        Level::Cadet => say!(words, "placing.about-cadet"),
        Level::Mate => say!(words, "placing.about-mate"),
        Level::Captain => say!(words, "placing.about-captain"),
        Level::Admiral => say!(words, "placing.about-admiral"),
    }
}

/// `games` is `None` when learning is switched off.
pub fn about_habits(words: &Words, games: Option<usize>) -> String {
    match games {
        None => say!(words, "placing.habits-off"),
        Some(0) => say!(words, "placing.habits-none"),
        Some(count) => say!(words, "placing.habits", count),
    }
}

/// Who fires first after Start.
pub fn opener(words: &Words, table: &SeaTable) -> Option<String> {
    Some(match table.opener()? {
        Player::First => say!(words, "placing.you-open"),
        opponent => say!(words, "placing.they-open", name = seats::side(words, &table.seats(), opponent)),
    })
}

pub fn start(words: &Words, table: &SeaTable) -> String {
    let hands_over = table.seats().share_a_screen() && table.placer() == Player::First;
    if hands_over { say!(words, "placing.done") } else { say!(words, "placing.start") }
}
