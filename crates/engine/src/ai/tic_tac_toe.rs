//! Tic-tac-toe by negamax search with alpha-beta pruning.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::placement::CELLS;
use super::scores::highest;
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::marks::Marks;

/// How many moves a search looks ahead. Two complete a line or block one, and four also make a fork or
/// head one off.
pub(super) const BLIND: i32 = 0;
pub(super) const LINES: i32 = 2;
pub(super) const FORKS: i32 = 4;
pub(super) const WHOLE_GAME: i32 = 9;

/// How a move ends when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    Win,
    Draw,
    Loss,
    /// Nothing is proved either way. Tic-tac-toe is small enough never to have it.
    Unknown,
}

/// What each empty square holds for `player`; nothing once the game is over.
pub fn prospects(marks: Marks, player: Player) -> Vec<(Cell, Prospect)> {
    let squares = if marks.status(player).is_over() { Cells::NONE } else { marks.empty() };
    let prospect = |square| match worth(marks, player, square, WHOLE_GAME, -1, 1).cmp(&0) {
        Ordering::Greater => Prospect::Win,
        Ordering::Equal => Prospect::Draw,
        Ordering::Less => Prospect::Loss,
    };
    squares.iter().map(|square| (square, prospect(square))).collect()
}

/// The rest of the game from `player`'s move on, when the winner hurries and the loser holds out.
pub fn best_play(mut marks: Marks, mut player: Player) -> Vec<Cell> {
    let mut squares = Vec::new();
    while !marks.status(player).is_over()
        && let Some(square) = best_squares(marks, player, WHOLE_GAME).first()
    {
        squares.push(square);
        (marks, player) = (marks.with(player, square), player.other());
    }
    squares
}

/// The squares that look best, `sight` moves ahead.
pub(super) fn best_squares(marks: Marks, player: Player, sight: i32) -> Cells {
    let mut best = -WHOLE_GAME;
    let mut squares = Cells::NONE;
    for square in marks.empty().iter() {
        let worth = worth(marks, player, square, sight, best - 1, WHOLE_GAME);
        if worth > best {
            best = worth;
            squares = Cells::NONE;
        }
        if worth == best {
            squares |= square.into();
        }
    }
    squares
}

/// Those of `squares` after which a player who sees only lines is likeliest to go wrong.
pub(super) fn trickiest(marks: Marks, player: Player, squares: Cells) -> Cells {
    let mut scores = [0.0; CELLS];
    for square in squares.iter() {
        let marks = marks.with(player, square);
        let replies = best_squares(marks, player.other(), LINES);
        let loses = |&reply: &Cell| worth(marks, player.other(), reply, WHOLE_GAME, -1, 0) < 0;
        let blunders = replies.iter().filter(loses).count();
        scores[square.index()] = 1.0 + blunders as f64 / replies.len().max(1) as f64;
    }
    highest(&scores).into()
}

/// The worth of a move, looking `sight` moves ahead: above zero for a win, and the more the sooner.
/// It is exact only between `floor` and `ceiling`.
fn worth(marks: Marks, player: Player, square: Cell, sight: i32, floor: i32, ceiling: i32) -> i32 {
    let marks = marks.with(player, square);
    if sight == 0 || marks.lines(player).next().is_some() {
        return sight;
    }
    if marks.empty().is_empty() {
        return 0;
    }
    let mut least = ceiling;
    for reply in marks.empty().iter() {
        least = least.min(-worth(marks, player.other(), reply, sight - 1, -least, -floor));
        if least <= floor {
            break;
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::Prospect::{Draw, Loss, Win};
    use super::*;

    fn prospects_on(board: &str, player: Player) -> Vec<Prospect> {
        prospects(board.parse().unwrap(), player).into_iter().map(|(_, prospect)| prospect).collect()
    }

    #[test]
    fn prospects_follow_the_known_theory() {
        assert_eq!(prospects_on(".../.../...", Player::First), [Draw; 9]);
        assert_eq!(
            prospects_on("X../.../...", Player::Second),
            [Loss, Loss, Loss, Draw, Loss, Loss, Loss, Loss]
        );
        assert_eq!(prospects_on("XX./OO./...", Player::First), [Win, Draw, Loss, Loss, Loss]);
        assert_eq!(prospects_on("XXX/OO./...", Player::Second), []);
    }
}
