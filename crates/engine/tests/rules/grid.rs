//! The 15×15 grid, and the smaller games' refusal of what lies beyond their boards.

use std::fmt;

use seabattle_engine::grid::notation::{read_board, write_board};
use seabattle_engine::{Ai, Cells, Chart, Heading, Ship};

use super::*;

fn row_by_row() -> Vec<Cell> {
    (0..225).map(|nth| Cell::at(nth % 15, nth / 15).unwrap()).collect()
}

#[test]
fn every_cell_has_an_index_of_its_own_and_the_sea_has_those_of_stored_games() {
    for (nth, cell) in (0..).zip(row_by_row()) {
        let (column, row) = (nth % 15, nth / 15);
        assert_eq!((cell.column(), cell.row()), (column, row));
        assert_eq!(Cell::from_index(cell.index()), Some(cell));
        let is_in_sea = column < 10 && row < 10;
        assert_eq!(Cell::from_sea_index(cell.index()).is_some(), is_in_sea);
        assert_eq!(Cells::from(cell).bits(), if is_in_sea { 1 << (row * 10 + column) } else { 0 });
        assert!(!is_in_sea || cell.index() as i32 == row * 10 + column);
    }
    assert_eq!(["K1", "O10", "A11", "O15"].map(|name| cell(name).index()), [100, 149, 150, 224]);
    assert_eq!([Cell::from_index(225), Cell::at(15, 0), Cell::at(0, 15), Cell::at(-1, 0)], [None; 4]);
    assert_eq!(Cells::from_bits(u128::MAX), Cells::square(10));
}

#[test]
fn cells_sort_and_iterate_row_by_row() {
    assert!(row_by_row().is_sorted());
    assert_eq!(Cells::ALL.iter().collect::<Vec<_>>(), row_by_row());
    assert_eq!((Cells::ALL.len(), (!Cells::SEA).len(), !Cells::ALL), (225, 125, Cells::NONE));
}

#[test]
fn neighbours_stop_at_the_edge_of_the_grid_and_nowhere_else() {
    for centre in row_by_row() {
        let within = |is_near: fn(i32, i32) -> bool| -> Cells {
            let near = |other: &Cell| {
                is_near((other.column() - centre.column()).abs(), (other.row() - centre.row()).abs())
            };
            Cells::ALL.iter().filter(near).collect()
        };
        assert_eq!(Cells::from(centre).with_neighbours(), within(|across, down| across.max(down) <= 1));
        assert_eq!(Cells::from(centre).with_sides(), within(|across, down| across + down <= 1));
    }
}

#[test]
fn a_board_of_fifteen_rows_reads_back_bare_or_as_a_table() {
    struct Written;
    impl fmt::Display for Written {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write_board(f, 15, mark)
        }
    }
    fn mark(cell: Cell) -> char {
        ['.', 'x', '.', 'o'][cell.index() % 4]
    }
    let bare = Written.to_string();
    let rule = "+---------------------+";
    let rows = (1..).zip(bare.split('/')).map(|(number, row)| format!("{number:2} | {row} |\n{rule}"));
    let table = format!("My game\n   ABCDEFGHIJKLMNO\n{rule}\n{}", rows.collect::<Vec<_>>().join("\n"));
    let marks: Vec<_> = row_by_row().into_iter().map(|cell| (cell, mark(cell))).collect();
    for text in [bare, table] {
        assert_eq!(read_board(&text, 15, ".xo").as_ref(), Ok(&marks), "{text}");
    }
}

#[test]
fn sea_battle_and_tic_tac_toe_refuse_every_cell_beyond_the_sea() {
    let odds = Ai::odds(&Chart::new(Rules::International)).unwrap();
    let mut over = battle();
    over.resign(Player::First).unwrap();
    for beyond in (!Cells::SEA).iter() {
        for mut referee in [battle(), over.clone(), Referee::tic_tac_toe(Player::First)] {
            assert_eq!(code(referee.play(beyond)), "off-board");
        }
        assert_eq!(code(over.play_salvo(&[beyond, beyond])), "off-board");
        assert_eq!(code(classic(FLEET).unwrap().remove(beyond)), "off-board");
        assert_eq!(code(beyond.to_string().parse::<Ship>()), "off-board");
        assert_eq!(Ship::new(beyond, 1, Heading::Across), None);
        assert_eq!(odds.at(beyond), 0.0);
    }
    assert_eq!(Heading::BOTH.map(|heading| Ship::new(cell("J10"), 2, heading)), [None; 2]);
}
