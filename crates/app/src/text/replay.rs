//! What the replay of a game of marks says.

use seabattle_engine::ai::Prospect;
use seabattle_engine::coach::{Cost, Mistake};
use seabattle_engine::game::Player;

use super::marks::{self, LETTERS};
use super::review::{self, Caption};
use super::{Words, chart, record};
use crate::table::replay::ReplayTable;

/// Two friends who gave no names are X and O, as they were in the game.
pub fn sides(words: &Words, table: &ReplayTable) -> [String; 2] {
    let seats = &table.game.seats;
    if seats.viewer().is_none() {
        return marks::sides(words, seats);
    }
    Player::BOTH.map(|player| {
        format!("{} ({})", review::side_in(words, &table.game, table.shared, player), LETTERS[player.index()])
    })
}

pub fn title(words: &Words, table: &ReplayTable) -> String {
    let [first, second] = sides(words, table);
    say!(words, "review.versus", first, second)
}

/// How it ended, and what else sets the game apart.
pub fn facts(words: &Words, table: &ReplayTable) -> String {
    let game = &table.game;
    let mut facts = vec![result(words, table)];
    facts.extend(game.hinted.then(|| say!(words, "record.hinted")));
    facts.extend((game.undos > 0).then(|| say!(words, "record.undone")));
    facts.push(record::kind(words, game.referee.kind()));
    facts.join(" · ")
}

fn result(words: &Words, table: &ReplayTable) -> String {
    review::result_of(words, &table.game, table.shared, &sides(words, table))
}

pub fn step(words: &Words, table: &ReplayTable) -> String {
    say!(words, "replay.step", number = table.step(), total = table.moves().len())
}

/// The button that plays out the win behind a mistake.
pub fn proceed(words: &Words, table: &ReplayTable) -> String {
    let Some(mistake) = table.mistake_in_view() else { return String::new() };
    let mover = table.moves()[mistake.index].player;
    let winner = if mistake.cost == Cost::MissedWin { mover } else { mover.other() };
    match (table.is_playing_out(), table.has_more_to_play_out()) {
        (false, _) => say!(words, "replay.show-win", letter = LETTERS[winner.index()]),
        (true, true) => say!(words, "replay.and-then"),
        (true, false) => say!(words, "replay.back-to-game"),
    }
}

pub fn caption(words: &Words, table: &ReplayTable) -> Caption {
    let Some(played) = table.moves()[..table.step()].last() else {
        return Caption { headline: say!(words, "replay.start"), detail: String::new() };
    };
    let (letter, cell) = (LETTERS[played.player.index()], chart::cell(words, played.cell));
    let plain = say!(words, "replay.played", letter, cell);
    let (headline, detail) = match table.mistake_in_view() {
        Some(_) if table.is_playing_out() => {
            (say!(words, "replay.imagined"), imagined_move(words, table).unwrap_or_default())
        }
        Some(mistake) => {
            (verdict(words, table, mistake), format!("{plain} {}", better(words, mistake, played.player)))
        }
        None if table.step() == table.moves().len() => (result(words, table), plain),
        None => (sides(words, table)[played.player.index()].clone(), plain),
    };
    Caption { headline, detail }
}

fn imagined_move(words: &Words, table: &ReplayTable) -> Option<String> {
    let scene = table.scene();
    let square = scene.fresh?;
    let player = Player::BOTH.into_iter().find(|&player| scene.marks.of(player).contains(square))?;
    Some(say!(
        words,
        "replay.imagined-move",
        letter = LETTERS[player.index()],
        cell = chart::cell(words, square)
    ))
}

fn verdict(words: &Words, table: &ReplayTable, mistake: &Mistake) -> String {
    match mistake.cost {
        Cost::MissedWin => say!(words, "replay.missed-win"),
        Cost::AllowedWin if mistake.better.is_empty() => say!(words, "replay.no-way-out"),
        Cost::AllowedWin if table.losing_move() == Some(mistake) => say!(words, "replay.losing-move"),
        Cost::AllowedWin => say!(words, "replay.risky-move"),
    }
}

fn better(words: &Words, mistake: &Mistake, mover: Player) -> String {
    let forced = say!(words, "replay.now-forced", letter = LETTERS[mover.other().index()]);
    let names = mistake.better.iter().map(|&(square, _)| chart::cell(words, square));
    let cells = names.reduce(|one, other| say!(words, "replay.either", one, other)).unwrap_or_default();
    match mistake.better.first() {
        Some((_, Prospect::Win)) => say!(words, "replay.would-win", cells),
        Some((_, Prospect::Unknown)) => format!("{forced} {}", say!(words, "replay.worth-a-try", cells)),
        Some(_) => say!(words, "replay.would-hold", cells),
        None => forced,
    }
}
