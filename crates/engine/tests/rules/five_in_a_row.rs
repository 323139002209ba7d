//! The referee of five in a row, beside a model that only counts.

use proptest::prelude::*;
use seabattle_engine::{Cell, Error, Player, Referee, Status};

use crate::seeded;

struct Model {
    rows: [[char; 15]; 15],
    turn: Player,
}

impl Model {
    fn status(&self) -> Status {
        let at = |column: i32, row: i32| self.rows.get(row as usize)?.get(column as usize).copied();
        let has_five = |mark| {
            let starts =
                (0..225).flat_map(|it| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| (it % 15, it / 15, way)));
            { starts }.any(|(x, y, (across, down))| {
                (0..5).all(|far| at(x + far * across, y + far * down) == Some(mark))
            })
        };
        match (has_five('X'), has_five('O')) {
            (true, _) => Status::Won(Player::First),
            (_, true) => Status::Won(Player::Second),
            _ if self.rows.as_flattened().contains(&'.') => Status::Turn(self.turn),
            _ => Status::Drawn,
        }
    }

    fn play(&mut self, cell: Cell) -> Result<(), Error> {
        let player = self.status().turn().ok_or(Error::GameOver)?;
        let square = &mut self.rows[cell.row() as usize][cell.column() as usize];
        if *square != '.' {
            return Err(Error::AlreadyPlayed(cell));
        }
        (*square, self.turn) = (['X', 'O'][player.index()], player.other());
        Ok(())
    }
}

fn play_both(first: Player, cells: impl Iterator<Item = Cell>) -> Referee {
    let (mut referee, mut model) =
        (Referee::five_in_a_row(first), Model { rows: [['.'; 15]; 15], turn: first });
    for cell in cells {
        assert_eq!(referee.play(cell).map(drop), model.play(cell));
        assert_eq!(referee.status(), model.status());
    }
    assert_eq!(referee.view(first).board.to_string(), model.rows.map(String::from_iter).join("/"));
    assert_eq!(Referee::load(&referee.save()).as_ref(), Ok(&referee));
    referee
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The moves keep to a patch, so that fives come up along every edge and in every direction.
    #[test]
    fn the_referee_agrees_with_the_model(
        first in 0..2usize,
        (left, top) in (0..9, 0..9),
        moves in prop::collection::vec((0..7, 0..7), 0..150),
    ) {
        play_both(Player::BOTH[first], moves.into_iter().map(|(x, y)| Cell::at(left + x, top + y).unwrap()));
    }
}

#[test]
fn six_in_a_line_win_too() {
    let cells = "J15 A1 K15 C1 L15 E1 N15 G1 O15 I1 M15".split(' ').map(|name| name.parse().unwrap());
    assert_eq!(play_both(Player::Second, cells).status(), Status::Won(Player::Second));
}

#[test]
fn a_full_board_is_a_draw() {
    let all = (0..225).map(|it| Cell::at(it % 15, it / 15).unwrap());
    let (crosses, noughts): (Vec<_>, Vec<_>) = all.partition(|cell| (cell.column() + 2 * cell.row()) % 4 < 2);
    let in_turn = (0..225).map(|it| [&crosses, &noughts][it % 2][it / 2]);
    assert_eq!(play_both(Player::First, in_turn).status(), Status::Drawn);
}
