//! Text as people type it reads the same as clean text.

use proptest::prelude::*;
use seabattle_engine::{Board, Cell, Cells, Referee, Ship};

use crate::{FLEET, cell, classic, code, seeded};

const CHART: &str = "4444....../........../..x......./..x....o../........../\
                     ........../........../........../.........o/1.........";

#[test]
fn every_cell_reads_back_in_either_alphabet() {
    for cell in Cells::ALL.iter() {
        let russian = "АБВГДЕЖЗИКЛМНОП".chars().nth(cell.column() as usize).unwrap();
        for name in [cell.to_string(), format!("{russian}{}", cell.row() + 1)] {
            assert_eq!(name.parse(), Ok(cell));
            assert_eq!(name.to_lowercase().parse(), Ok(cell));
        }
    }
}

#[test]
fn a_cell_may_be_typed_loosely() {
    for typed in ["b7", " B7\r\n", "B 7", "B-7", "B – 7", "\u{feff}B7", "B\u{a0}7", "\tб7", "B07"] {
        assert_eq!(typed.parse(), Ok(cell("B7")), "{typed:?}");
    }
}

#[test]
fn cyrillic_ve_is_not_latin_b() {
    assert_eq!((cell("В1").column(), cell("B1").column()), (2, 1));
}

#[test]
fn what_is_no_cell_is_told_from_what_is_off_the_board() {
    for typed in ["", " ", "B", "7", "7B", "BB7", "B7x", "B7.5", "B7 C8", "B--7", "É7", "B７"] {
        assert_eq!(code(typed.parse::<Cell>()), "bad-input", "{typed:?}");
    }
    for typed in ["A0", "A16", "P1", "z9", "Р1", "A256", "A4294967297", "A99999999999999999999"] {
        assert_eq!(code(typed.parse::<Cell>()), "off-board", "{typed:?}");
    }
}

#[test]
fn a_ship_may_be_typed_loosely() {
    for typed in ["a1-d1", "D1-A1", "A1–D1", "A1—D1", " A1 - D1 ", "A-1-D-1", "а1-г1", "A 1 – D 1"] {
        assert_eq!(typed.parse::<Ship>().unwrap().to_string(), "A1-D1", "{typed:?}");
    }
    assert_eq!("J10-J10".parse::<Ship>().unwrap().to_string(), "J10");
    for typed in ["A1-B2", "A1-", "-A1", "A1-B1-C1", "A1 D1"] {
        assert_eq!(code(typed.parse::<Ship>()), "bad-input", "{typed:?}");
    }
}

#[test]
fn a_fleet_may_be_typed_loosely_and_is_written_in_order() {
    let backwards: Vec<&str> = FLEET.split(' ').rev().collect();
    for separator in [" ", ",", ", ", ";", " ; ", "\n", "\r\n\r\n", "\t", "\u{a0}", ",\n"] {
        let typed = format!("\u{feff}{}{separator}", backwards.join(separator).to_lowercase());
        assert_eq!(classic(&typed).unwrap().to_string(), FLEET, "{typed:?}");
    }
    assert_eq!(classic("A-1-D-1 J-10 F - 3").unwrap().to_string(), "A1-D1 F3 J10");
    assert_eq!(classic(" \n").unwrap().unplaced(), [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
}

#[test]
fn a_board_may_be_typed_loosely() {
    for (clean, game) in [(CHART, "classic"), ("X.O/.X./..O", "tic-tac-toe")] {
        for typed in [
            clean.to_uppercase(),
            clean.to_lowercase(),
            clean.replace('/', "\n"),
            format!("\u{feff}\r\n{}\r\n", clean.replace('/', "\r\n\r\n")),
            clean.replace('/', " /\n"),
            clean.chars().flat_map(|mark| [mark, ' ']).collect(),
            clean.to_lowercase().replace('x', "х").replace('o', "о"),
            clean.replace("...", "…"),
        ] {
            assert_eq!(Board::parse(&typed, game).unwrap().to_string(), clean, "{typed:?}");
        }
    }
}

#[test]
fn a_misshapen_board_is_told_what_is_wrong() {
    for (typed, cause) in
        [("X.O/.X.", "this has 2"), ("X.O/.X/..O", "row 2 has 2 cells"), ("X.O/.X./.?O", "row 3 has \"?\"")]
    {
        let error = Board::parse(typed, "tic-tac-toe").unwrap_err();
        assert_eq!(error.code(), "bad-input");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused_in_a_few_words(text in r"[A-Ka-kА-Лхо0-9 ,;/.\n–-]{0,30}|\PC{0,300}") {
        let faults = [
            text.parse::<Cell>().err(),
            text.parse::<Ship>().err(),
            classic(&text).err(),
            Board::parse(&text, "tic-tac-toe").err(),
            Board::parse(CHART, &text).err(),
            Referee::load(&text).err(),
        ];
        for fault in faults.into_iter().flatten() {
            prop_assert!((10..250).contains(&fault.to_string().chars().count()), "{fault}");
        }
    }
}
