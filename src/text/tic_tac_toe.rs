//! What the tic-tac-toe page says.

use super::board;
use crate::ai::{Level, Prospect};
use crate::game::{Player, Status};
use crate::grid::Cell;
use crate::referee::Move;
use crate::table::tic_tac_toe::{MarksScene, MarksTable, Remark, key_of};

const LETTERS: [&str; 2] = ["X", "O"];

/// What the two sides are called in the log.
pub fn sides(opponent: Option<Level>, names: &[String; 2]) -> [String; 2] {
    let names = opponent.map_or(names.clone(), |level| [you(), super::level(level)]);
    Player::BOTH.map(|player| match (names[player.index()].as_str(), LETTERS[player.index()]) {
        ("", letter) => letter.into(),
        (name, letter) => format!("{name} ({letter})"),
    })
}

fn you() -> String {
    say!("You", "Вы")
}

/// A move, for a screen reader.
pub fn mark(sides: &[String; 2], played: &Move) -> String {
    format!("{}: {}.", sides[played.player.index()], board::cell(played.cell))
}

pub fn status(table: &MarksTable, names: &[String; 2]) -> String {
    let untouched = table.round().moves().is_empty() && table.scoreboard().series().score() == [0; 3];
    let news = match table.remark() {
        Some(Remark::Taken(_)) => say!("That square is taken. ", "Эта клетка занята. "),
        Some(Remark::WrongKey) => say!("Press a key from 1 to 9. ", "Нажмите цифру от 1 до 9. "),
        Some(Remark::Undone) => say!("Move taken back. ", "Ход отменён. "),
        Some(Remark::ScoreReset) => say!("The score is reset. ", "Счёт сброшен. "),
        None if untouched => say!("Welcome! ", "Добро пожаловать! "),
        None => String::new(),
    };
    news + &prompt(table, names)
}

/// Whose turn it is, or how it ended.
fn prompt(table: &MarksTable, names: &[String; 2]) -> String {
    let (player, won) = match table.round().status() {
        Status::Turn(player) => (player, false),
        Status::Won(player) => (player, true),
        Status::Drawn => return say!("It's a draw.", "Ничья."),
    };
    let (name, letter) = (&names[player.index()], LETTERS[player.index()]);
    let team =
        if player == Player::First { say!("X", "крестики") } else { say!("O", "нолики") };
    match (table.scoreboard().opponent.map(|_| player), name.is_empty(), won) {
        (Some(Player::First), _, false) => say!("Your turn (X).", "Ваш ход."),
        (Some(Player::First), _, true) => say!("X wins! You beat the computer.", "Вы победили! Поздравляем."),
        (Some(_), _, false) => say!("The computer's turn (O).", "Ход компьютера."),
        (Some(_), _, true) => say!("O wins. This round is the computer's.", "Победил компьютер."),
        (None, true, false) => say!("{team}'s turn.", "Ходят {team}."),
        (None, true, true) => say!("{team} wins! Congratulations.", "Победили {team}! Поздравляем."),
        (None, false, false) => say!("{name}'s turn ({letter}).", "Ходит {name} ({letter})."),
        (None, false, true) => say!("{name} wins! Congratulations.", "Побеждает {name}! Поздравляем."),
    }
}

pub fn about_opponent(opponent: Option<Level>) -> String {
    match opponent {
        None => {
            say!("Take turns with a friend at this screen.", "Ходите с другом по очереди за одним экраном.")
        }
        Some(Level::Cadet) => say!("The computer marks any square at all.", "Компьютер ходит наугад."),
        Some(Level::Mate) => {
            say!(
                "The computer blocks lines, but falls for a fork.",
                "Компьютер закрывает ряды, но не видит вилок."
            )
        }
        Some(Level::Captain) => {
            say!("The computer sees forks, and seldom slips.", "Компьютер видит вилки и редко ошибается.")
        }
        Some(Level::Admiral) => {
            say!("The computer never loses. Can you draw?", "Компьютер не проигрывает. Добьётесь ничьей?")
        }
    }
}

pub fn prospect(prospect: Prospect) -> String {
    match prospect {
        Prospect::Win => say!("wins", "победа"),
        Prospect::Draw => say!("draws", "ничья"),
        Prospect::Loss => say!("loses", "проигрыш"),
    }
}

pub fn board_name() -> String {
    say!("Tic-tac-toe board", "Поле для крестиков-ноликов")
}

/// All that the picture shows on a square, for those who cannot see it.
pub fn describe(scene: &MarksScene, square: Cell) -> String {
    let key = key_of(square);
    let state = match Player::BOTH.map(|player| scene.marks.of(player).contains(square)) {
        [true, _] => say!("X", "крестик"),
        [_, true] => say!("O", "нолик"),
        _ => say!("empty, key {key}", "пусто, клавиша {key}"),
    };
    let mut parts = vec![board::cell(square), state];
    parts.extend(scene.hints.iter().find(|hint| hint.0 == square).map(|hint| prospect(hint.1)));
    let wins = scene.winning_lines.iter().any(|line| line.contains(square));
    parts.extend(wins.then(|| say!("winning line", "победный ряд")));
    parts.join(", ")
}
