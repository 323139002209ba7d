//! Words that several pages use.

use seabattle_engine::ai::Level;
use seabattle_engine::marks::LineGame;

use super::Words;

pub fn level(words: &Words, level: Level) -> String {
    match level {
        Level::Cadet => say!(words, "level.cadet"),
        Level::Mate => say!(words, "level.mate"),
        Level::Captain => say!(words, "level.captain"),
        Level::Admiral => say!(words, "level.admiral"),
    }
}

pub fn shots(words: &Words, count: usize) -> String {
    say!(words, "common.shots", count)
}

/// A chance in whole percent, without the sign. It never rounds to a certainty.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 => "99".into(),
        whole => whole.to_string(),
    }
}

/// A player's name, ready for a sentence: one written right to left cannot reorder what stands around it.
pub fn name(name: &str) -> String {
    const FIRST_RIGHT_TO_LEFT_SCRIPT: char = '\u{590}';
    if name.chars().any(|letter| letter >= FIRST_RIGHT_TO_LEFT_SCRIPT) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.into()
    }
}

pub fn line_game(words: &Words, game: LineGame) -> String {
    match game {
        LineGame::TicTacToe => say!(words, "common.tic-tac-toe"),
        LineGame::FiveInARow => say!(words, "common.five-in-a-row"),
    }
}
