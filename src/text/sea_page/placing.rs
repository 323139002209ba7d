//! What is said while ships are placed.

use crate::ai::Level;
use crate::game::Player;
use crate::sea_battle::{Heading, Rules, Spacing, Turns};
use crate::table::sea::{Action, Remark, SeaTable};
use crate::text::{Words, chart, seats};

pub(super) fn prompt(words: &Words, table: &SeaTable) -> String {
    let untouched = table.draft().ships().is_empty();
    match table.on_offer() {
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
        Remark::Touched(ship) => say!(words, "placing.touched", place = at(ship)),
        Remark::Lifted(ship) => say!(words, "placing.lifted", place = at(ship)),
        Remark::Heading(Heading::Across) => say!(words, "placing.across"),
        Remark::Heading(Heading::Down) => say!(words, "placing.down"),
        Remark::Picked(length) => say!(words, "placing.picked", ship = chart::ship_of(words, length)),
        Remark::Shuffled => say!(words, "placing.shuffled"),
        Remark::Reused => say!(words, "placing.reused"),
        Remark::Cleared => say!(words, "placing.cleared"),
        Remark::Overlaps(ship) => say!(words, "placing.overlaps", place = at(ship)),
        Remark::Touches(ship) => say!(words, "placing.touches", place = at(ship)),
        Remark::NoRoomToTurn(ship) => say!(words, "placing.no-room-to-turn", place = at(ship)),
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

pub fn about_rules(words: &Words, rules: Rules) -> String {
    let count = rules.lengths().len();
    let spacing = match rules.spacing() {
        Spacing::Apart => say!(words, "rules.apart", count),
        Spacing::Corners => say!(words, "rules.corners", count),
        Spacing::Touching => say!(words, "rules.touching", count),
    };
    let turns = match rules.turns() {
        Turns::Again => say!(words, "rules.again"),
        Turns::Single => say!(words, "rules.single"),
        Turns::Salvo => say!(words, "rules.by-salvo"),
    };
    format!("{spacing} {turns}")
}

pub fn start(words: &Words, table: &SeaTable) -> String {
    let hands_over = table.seats().share_a_screen() && table.placer() == Player::First;
    if hands_over { say!(words, "placing.done") } else { say!(words, "placing.start") }
}
