//! Tic-tac-toe by search. The levels differ in how far they look.

use std::cmp::Ordering;

use super::Level;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::tic_tac_toe::Marks;

const WHOLE_GAME: i32 = 9;

/// How a move ends when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Win,
    Draw,
    Loss,
}

/// What each empty square holds for `player`; nothing once the game is over.
pub(crate) fn prospects(marks: Marks, player: Player) -> Vec<(Cell, Prospect)> {
    let squares = if marks.status(player).is_over() { Cells::NONE } else { marks.empty() };
    let prospect = |square| match worth(marks, player, square, WHOLE_GAME, -1, 1).cmp(&0) {
        Ordering::Greater => Prospect::Win,
        Ordering::Equal => Prospect::Draw,
        Ordering::Less => Prospect::Loss,
    };
    squares.iter().map(|square| (square, prospect(square))).collect()
}

pub(super) fn best_squares(level: Level, marks: Marks, player: Player) -> Result<Cells> {
    if marks.status(player).is_over() {
        return Err(Error::GameOver);
    }
    if marks.of(player).len().abs_diff(marks.of(player.other()).len()) > 1 {
        return Err(Error::ImpossibleBoard);
    }
    let sight = match level {
        Level::Cadet => 0,
        // It completes a line or blocks one.
        Level::Mate => 2,
        // It also makes a fork or heads one off.
        Level::Captain => 4,
        Level::Admiral => WHOLE_GAME,
    };
    let (mut best, mut squares) = (-WHOLE_GAME, Cells::NONE);
    for square in marks.empty().iter() {
        let worth = worth(marks, player, square, sight, best - 1, WHOLE_GAME);
        if worth > best {
            (best, squares) = (worth, Cells::NONE);
        }
        if worth == best {
            squares |= square.into();
        }
    }
    Ok(squares)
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
