//! The verdict, the course of the game, and its turning points as puzzles.

use seabattle_engine::coach::story::Lead;
use seabattle_engine::coach::{Grade, Quality};
use seabattle_engine::game::Status;

use super::{Caption, is_you, result, shots, side, working};
use crate::table::review::{Progress, Puzzle, ReviewTable, Try};
use crate::text::common::{self, percent};
use crate::text::{Words, chart, coach};

/// Luck of fewer hits than this, either way, is not worth a word.
const NOTABLE_LUCK: f64 = 1.5;

pub(super) fn caption(words: &Words, table: &ReviewTable) -> Caption {
    let verdict = of_shooting(words, table);
    if !table.is_answer() || table.puzzle().is_some() {
        return verdict;
    }
    let player = table.bookmark().player;
    let headline = if table.game.status() == Status::Won(player) {
        let shots = common::shots(words, table.shots().count());
        let name = side(words, table, player);
        match table.game.hinted {
            true => say!(words, "review.sank-it-hinted", name, shots),
            false if table.game.had_help() => say!(words, "review.sank-it-seen", name, shots),
            false => say!(words, "review.sank-it", name, shots),
        }
    } else {
        result(words, table)
    };
    Caption { headline, detail: verdict.headline }
}

fn of_shooting(words: &Words, table: &ReviewTable) -> Caption {
    let Some(summary) = table.shots().summary() else { return working(words) };
    if let Some(puzzle) = table.puzzle() {
        return of_puzzle(words, &puzzle);
    }
    if table.game.had_help() {
        return Caption {
            headline: say!(words, "review.ungraded"),
            detail: say!(words, "review.ungraded-why"),
        };
    }
    let Some(level) = table.level() else {
        let detail = if summary.turning_points.is_empty() {
            say!(words, "review.too-short-why", count = Grade::LEAST_SHOTS)
        } else {
            say!(words, "review.too-short-but")
        };
        return Caption { headline: say!(words, "review.too-short"), detail };
    };
    let player = table.bookmark().player;
    let headline = if is_you(table, player) {
        coach::shot_like(words, level)
    } else {
        say!(words, "coach.shoots-like", name = side(words, table, player), level = coach::like(words, level))
    };
    Caption { headline, detail: coach::step(words, level, summary.grade.goal()) }
}

fn of_puzzle(words: &Words, puzzle: &Puzzle) -> Caption {
    let figures = |Try { cell, chance }| (chart::cell(words, cell), percent(chance));
    let shot = puzzle.judgement.shot;
    let (cell, chance) = figures(puzzle.tried.unwrap_or(Try { cell: shot.cell, chance: shot.chance }));
    let answer = || {
        let (cell, chance) = figures(puzzle.answer);
        say!(words, "review.puzzle-answer", cell, chance)
    };
    let reason = coach::reason(words, puzzle.reason);
    let (headline, detail) = match puzzle.progress {
        Progress::Set => (say!(words, "review.puzzle"), say!(words, "review.puzzle-set", cell, chance)),
        Progress::Taken => (say!(words, "review.puzzle"), say!(words, "review.puzzle-taken")),
        Progress::SecondTry => {
            (say!(words, "review.puzzle-again"), say!(words, "review.puzzle-tried", cell, chance))
        }
        Progress::Solved if puzzle.tried == Some(puzzle.answer) => {
            (say!(words, "review.puzzle-solved", cell, chance), reason)
        }
        Progress::Solved => (say!(words, "review.puzzle-solved", cell, chance), answer() + ". " + &reason),
        Progress::Shown => (answer(), reason),
    };
    Caption { headline, detail }
}

/// The course of the game, or once a puzzle is over, what was wrong with its shot.
pub fn tale(words: &Words, table: &ReviewTable) -> String {
    if let Some(puzzle) = table.puzzle() {
        return match puzzle.judgement.quality {
            Quality::Weak(slip) if puzzle.is_over() => {
                format!(
                    "{}: {}",
                    chart::cell(words, puzzle.judgement.shot.cell),
                    shots::fault(words, puzzle.judgement, slip)
                )
            }
            _ => String::new(),
        };
    }
    let Some(summary) = table.shots().summary().filter(|summary| summary.grade.level.is_some()) else {
        return String::new();
    };
    let mut sentences = Vec::from_iter(race(words, table));
    sentences.push(luck(words, summary.review.luck));
    sentences.join(" ")
}

/// Only a battle that two sides fought to its end was a race.
fn race(words: &Words, table: &ReviewTable) -> Option<String> {
    let game = &table.game;
    let Status::Won(winner) = game.referee.status() else { return None };
    if game.seats.solo().is_some() || game.referee.resigned().is_some() || game.forfeit.is_some() {
        return None;
    }
    let (you_won, you_lost) = (is_you(table, winner), is_you(table, winner.other()));
    Some(match Lead::of(game.referee.moves(), winner) {
        Lead::Close => say!(words, "review.close"),
        Lead::Comeback(count) if you_won => say!(words, "review.comeback-won", count),
        Lead::Comeback(count) if you_lost => say!(words, "review.comeback-lost", count),
        Lead::Comeback(count) => say!(words, "review.comeback", count),
        Lead::Clear(count) if you_won => say!(words, "review.clear-won", count),
        Lead::Clear(count) if you_lost => say!(words, "review.clear-lost", count),
        Lead::Clear(count) => say!(words, "review.clear", count),
    })
}

fn luck(words: &Words, luck: f64) -> String {
    let count = luck.abs().round() as u32;
    match luck {
        _ if luck.abs() < NOTABLE_LUCK => say!(words, "review.even-luck"),
        0.0.. => say!(words, "review.lucky", count),
        _ => say!(words, "review.unlucky", count),
    }
}

/// The name of the button that leads on.
pub fn proceed(words: &Words, table: &ReviewTable) -> String {
    let puzzles = table.shots().summary().map_or(0, |summary| summary.turning_points.len());
    match (table.puzzle(), table.bookmark().puzzle) {
        (Some(puzzle), _) if !puzzle.is_over() => say!(words, "review.show-answer"),
        (_, Some(number)) if number + 1 < puzzles => say!(words, "review.next-puzzle"),
        (_, None) if puzzles > 0 => say!(words, "review.start-puzzles"),
        _ => say!(words, "review.all-shots"),
    }
}
