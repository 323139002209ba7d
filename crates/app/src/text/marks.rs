//! What the page of crosses and noughts says.

use seabattle_engine::ai::{Level, Prospect};
use seabattle_engine::coach::Tactic;
use seabattle_engine::game::{Move, Player, Status};
use seabattle_engine::grid::Cell;
use seabattle_engine::marks::LineGame;

use super::{Words, chart, opponent, seats};
use crate::store::Seats;
use crate::table::marks::{MarksPlay, MarksScene, Remark, has_keypad, key_of};
use crate::table::play::{Table, Topic};

pub(super) const LETTERS: [&str; 2] = ["X", "O"];

/// Who plays each side. It is empty for one of two friends who gave no name.
pub fn names(words: &Words, seats: &Seats) -> [String; 2] {
    Player::BOTH.map(|player| match seats.of(player).name() {
        Some("") if seats.viewer().is_none() => String::new(),
        _ => seats::side(words, seats, player),
    })
}

/// What the two sides are called when a move is read out.
pub fn sides(words: &Words, seats: &Seats) -> [String; 2] {
    let names = names(words, seats);
    Player::BOTH.map(|player| match (names[player.index()].as_str(), LETTERS[player.index()]) {
        ("", letter) => letter.into(),
        (name, letter) => format!("{name} ({letter})"),
    })
}

/// A move, for a screen reader.
pub fn mark(words: &Words, sides: &[String; 2], played: &Move) -> String {
    format!("{}: {}.", sides[played.player.index()], chart::cell(words, played.cell))
}

pub fn status(words: &Words, table: &Table<MarksPlay>) -> String {
    let prompt = table.game().map(|game| prompt(words, &table.seats(), game.status)).unwrap_or_default();
    let news = match table.remark() {
        Some(Remark::Aimed(square)) => return say!(words, "five.aimed", cell = chart::cell(words, square)),
        Some(Remark::Taken(_)) => say!(words, "marks.taken"),
        Some(Remark::WrongKey) => say!(words, "marks.wrong-key"),
        Some(Remark::TooSoon) => say!(words, "marks.too-soon"),
        Some(Remark::Undone) => say!(words, "marks.undone"),
        Some(Remark::ScoreReset) => say!(words, "marks.score-reset"),
        Some(Remark::ScoreBack) => say!(words, "marks.score-back"),
        None => match table.game().and_then(|game| game.resigned) {
            Some(player) => resignation(words, &table.seats(), player),
            None => return table.hint().map_or(prompt, |(square, tactic)| hint(words, square, tactic)),
        },
    };
    format!("{news} {prompt}")
}

fn resignation(words: &Words, seats: &Seats, player: Player) -> String {
    match player {
        _ if seats.viewer() == Some(player) => say!(words, "marks.you-resigned"),
        Player::First => say!(words, "marks.crosses-resigned"),
        Player::Second => say!(words, "marks.noughts-resigned"),
    }
}

/// Of two at one screen, the one whose turn it is resigns.
pub fn resign_question(words: &Words, table: &Table<MarksPlay>) -> String {
    let seats = table.seats();
    match table.game().and_then(|game| game.turn()).filter(|_| seats.share_a_screen()) {
        Some(turn) => say!(words, "battle.resign-friend", name = sides(words, &seats)[turn.index()]),
        None => say!(words, "battle.resign-question"),
    }
}

fn hint(words: &Words, square: Cell, tactic: Tactic) -> String {
    let key = match tactic {
        Tactic::Win => "tactic.win",
        Tactic::Block => "tactic.block",
        Tactic::Fork => "tactic.fork",
        Tactic::LeadsToFork => "tactic.leads-to-fork",
        Tactic::StopsFork => "tactic.stops-fork",
        Tactic::Safe => "tactic.safe",
        Tactic::HoldsOut => "tactic.holds-out",
        Tactic::BlocksFour => "tactic.blocks-four",
        Tactic::BlocksThree => "tactic.blocks-three",
        Tactic::FourAndThree => "tactic.four-and-three",
        Tactic::TwoThrees => "tactic.two-threes",
        Tactic::LeadsToWin => "tactic.leads-to-win",
        Tactic::Four => "tactic.four",
        Tactic::OpenThree => "tactic.open-three",
        Tactic::TakesTheirFork => "tactic.takes-their-fork",
        Tactic::BuildsAndHinders => "tactic.builds-and-hinders",
        Tactic::Builds => "tactic.builds",
        Tactic::Hinders => "tactic.hinders",
        Tactic::Promising => "tactic.promising",
    };
    format!("{}: {}", chart::cell(words, square), words.fill(key, &[]))
}

/// Whose turn it is, or how it ended.
pub fn prompt(words: &Words, seats: &Seats, status: Status) -> String {
    let (Status::Turn(player) | Status::Won(player)) = status else { return say!(words, "marks.draw") };
    let (name, letter) = (&names(words, seats)[player.index()], LETTERS[player.index()]);
    let (is_viewer, is_computer) = (seats.viewer() == Some(player), seats.of(player).computer().is_some());
    match status {
        Status::Turn(_) if is_viewer => say!(words, "marks.your-turn", letter),
        Status::Turn(_) if is_computer => say!(words, "marks.computers-turn"),
        Status::Turn(_) if !name.is_empty() => say!(words, "marks.turn-of", name, letter),
        Status::Turn(Player::First) => say!(words, "marks.crosses-turn"),
        Status::Turn(_) => say!(words, "marks.noughts-turn"),
        _ if is_viewer => say!(words, "marks.you-win"),
        _ if is_computer => say!(words, "marks.computer-wins"),
        _ if !name.is_empty() => say!(words, "marks.win-of", name),
        Status::Won(Player::First) => say!(words, "marks.crosses-win"),
        _ => say!(words, "marks.noughts-win"),
    }
}

/// What the computer says. It keeps its lines from sea battle, but for those about the sea.
pub fn line(words: &Words, game: LineGame, level: Level, topic: Topic) -> String {
    let is_five = game == LineGame::FiveInARow;
    match (level, topic) {
        (Level::Cadet, Topic::Greeting) if is_five => say!(words, "five.cadet-greeting"),
        (Level::Admiral, Topic::Greeting) if is_five => say!(words, "five.admiral-greeting"),
        (Level::Cadet, Topic::Greeting) => say!(words, "marks.cadet-greeting"),
        (Level::Captain, Topic::Greeting) => say!(words, "marks.captain-greeting"),
        (Level::Captain, Topic::Lost) => say!(words, "marks.captain-lost"),
        (Level::Admiral, Topic::Greeting) => say!(words, "marks.admiral-greeting"),
        _ => opponent::line(words, level, topic),
    }
}

pub fn board(words: &Words, game: LineGame) -> String {
    match game {
        LineGame::TicTacToe => say!(words, "marks.board"),
        LineGame::FiveInARow => say!(words, "five.board"),
    }
}

pub fn about_level(words: &Words, game: LineGame, level: Level) -> String {
    let is_five = game == LineGame::FiveInARow;
    match level {
        Level::Cadet if is_five => say!(words, "five.about-cadet"),
        Level::Mate if is_five => say!(words, "five.about-mate"),
        Level::Admiral if is_five => say!(words, "five.about-admiral"),
        Level::Cadet => say!(words, "marks.about-cadet"),
        Level::Mate => say!(words, "marks.about-mate"),
        Level::Captain => say!(words, "marks.about-captain"),
        Level::Admiral => say!(words, "marks.about-admiral"),
    }
}

pub fn prospect(words: &Words, prospect: Prospect) -> String {
    match prospect {
        Prospect::Win => say!(words, "marks.wins"),
        Prospect::Draw => say!(words, "marks.draws"),
        Prospect::Loss => say!(words, "marks.loses"),
        Prospect::Unknown => say!(words, "marks.worth-a-try"),
    }
}

/// All that the picture shows on a square, for those who cannot see it.
pub fn describe(words: &Words, scene: &MarksScene, square: Cell) -> String {
    let state = match Player::BOTH.map(|player| scene.marks.of(player).contains(square)) {
        [true, _] => say!(words, "marks.cross"),
        [_, true] => say!(words, "marks.nought"),
        _ if scene.open.is_empty() || !has_keypad(scene.marks.game()) => say!(words, "marks.left-empty"),
        _ => say!(words, "marks.empty", key = key_of(square)),
    };
    let mut parts = vec![chart::cell(words, square), state];
    let better = scene.better.iter().find(|&&(better, _)| better == square);
    parts.extend(better.map(|&(_, outlook)| prospect(words, outlook)));
    parts.extend((scene.hint == Some(square)).then(|| say!(words, "marks.hinted")));
    parts.extend((scene.aimed == Some(square)).then(|| say!(words, "cell.aimed")));
    parts.extend((scene.last == Some(square)).then(|| say!(words, "five.last")));
    let wins = scene.winning_lines.iter().any(|line| line.contains(square));
    parts.extend(wins.then(|| say!(words, "marks.winning-line")));
    parts.join(", ")
}
