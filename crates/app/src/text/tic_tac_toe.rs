//! What the tic-tac-toe page says.

use seabattle_engine::ai::Prospect;
use seabattle_engine::game::{Player, Status};
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Move;

use super::{Words, chart, common};
use crate::table::tic_tac_toe::{MarksScene, MarksTable, Remark, key_of};

const LETTERS: [&str; 2] = ["X", "O"];

/// Who plays each side. `friends` are the names of two at this screen, and may be empty.
pub fn names(words: &Words, table: &MarksTable, friends: &[String; 2]) -> [String; 2] {
    let given = table.remote().map_or(friends, |remote| &remote.names);
    Player::BOTH.map(|player| match (table.viewer(), table.opponent(), given[player.index()].as_str()) {
        (Some(viewer), ..) if viewer == player => say!(words, "marks.you"),
        (_, Some(level), _) => common::level(words, level),
        (Some(_), _, "") => say!(words, "online.friend"),
        (.., name) => name.into(),
    })
}

/// What the two sides are called when a move is read out.
pub fn sides(words: &Words, table: &MarksTable, friends: &[String; 2]) -> [String; 2] {
    let names = names(words, table, friends);
    Player::BOTH.map(|player| match (names[player.index()].as_str(), LETTERS[player.index()]) {
        ("", letter) => letter.into(),
        (name, letter) => format!("{} ({letter})", common::name(name)),
    })
}

/// A move, for a screen reader.
pub fn mark(words: &Words, sides: &[String; 2], played: &Move) -> String {
    format!("{}: {}.", sides[played.player.index()], chart::cell(words, played.cell))
}

pub fn status(words: &Words, table: &MarksTable, names: &[String; 2]) -> String {
    let prompt = prompt(words, table, names);
    let news = match table.remark() {
        Some(Remark::Taken(_)) => say!(words, "marks.taken"),
        Some(Remark::WrongKey) => say!(words, "marks.wrong-key"),
        Some(Remark::TooSoon) => say!(words, "marks.too-soon"),
        Some(Remark::Undone) => say!(words, "marks.undone"),
        Some(Remark::ScoreReset) => say!(words, "marks.score-reset"),
        Some(Remark::ScoreBack) => say!(words, "marks.score-back"),
        None => return prompt,
    };
    format!("{news} {prompt}")
}

/// Whose turn it is, or how it ended.
fn prompt(words: &Words, table: &MarksTable, friends: &[String; 2]) -> String {
    let (status, names) = (table.round().status(), names(words, table, friends));
    let (Status::Turn(player) | Status::Won(player)) = status else { return say!(words, "marks.draw") };
    let (name, letter) = (common::name(&names[player.index()]), LETTERS[player.index()]);
    let (is_viewer, against_computer) = (table.viewer() == Some(player), table.opponent().is_some());
    match status {
        Status::Turn(_) if is_viewer && against_computer => say!(words, "marks.your-turn"),
        Status::Turn(_) if is_viewer => say!(words, "online.your-mark", letter),
        Status::Turn(_) if against_computer => say!(words, "marks.computers-turn"),
        Status::Turn(_) if !name.is_empty() => say!(words, "marks.turn-of", name, letter),
        Status::Turn(Player::First) => say!(words, "marks.crosses-turn"),
        Status::Turn(_) => say!(words, "marks.noughts-turn"),
        _ if is_viewer => say!(words, "marks.you-win"),
        _ if against_computer => say!(words, "marks.computer-wins"),
        _ if !name.is_empty() => say!(words, "marks.win-of", name),
        Status::Won(Player::First) => say!(words, "marks.crosses-win"),
        _ => say!(words, "marks.noughts-win"),
    }
}

pub fn prospect(words: &Words, prospect: Prospect) -> String {
    match prospect {
        Prospect::Win => say!(words, "marks.wins"),
        Prospect::Draw => say!(words, "marks.draws"),
        Prospect::Loss => say!(words, "marks.loses"),
    }
}

/// All that the picture shows on a square, for those who cannot see it.
pub fn describe(words: &Words, scene: &MarksScene, square: Cell) -> String {
    let state = match Player::BOTH.map(|player| scene.marks.of(player).contains(square)) {
        [true, _] => say!(words, "marks.cross"),
        [_, true] => say!(words, "marks.nought"),
        _ => say!(words, "marks.empty", key = key_of(square)),
    };
    let mut parts = vec![chart::cell(words, square), state];
    let hint = scene.hints.iter().find(|&&(hinted, _)| hinted == square);
    parts.extend(hint.map(|&(_, outlook)| prospect(words, outlook)));
    let wins = scene.winning_lines.iter().any(|line| line.contains(square));
    parts.extend(wins.then(|| say!(words, "marks.winning-line")));
    parts.join(", ")
}
