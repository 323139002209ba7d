//! Boards, ships and fleets as people paste them from chats, documents and spreadsheets.

use proptest::prelude::*;
use seabattle_engine::{Board, Ship};

use crate::{FLEET, classic, code, seeded};

const RULES: &str = "6x6 3,2,1 apart again";
const CLEAN: &str = "....../22..o./....../...x../o...../.....1";
/// Its first and last rows are empty, and so is its first column.
const FULL_SIZE: &str = "........../.4444...../........../..x......./..x....o../\
                         ........../........../.1......../.........o/..........";

fn read(text: &str) -> String {
    Board::parse(text, RULES).map_or_else(|error| error.to_string(), |board| board.to_string())
}

#[test]
fn a_board_may_be_drawn_as_a_table() {
    for drawn in [
        "  A B C D E F
         1 . . . . . .
         2 2 2 . . o .
         3 . . . . . .
         4 . . . × . .
         5 o . . . . .
         6 . . . . . 1",
        "Мой бой
            а б в г д е
         1  ~ ~ ~ ~ ~ ~  1
         2  2 2 ~ ~ о ~  2
         3  ~ ~ ~ ~ ~ ~  3
         4  ~ ~ ~ х ~ ~  4
         5  о ~ ~ ~ ~ ~  5
         6  ~ ~ ~ ~ ~ 1  6
            а б в г д е",
        "+------+
         |------|
         |22--o-|
         |------|
         |---x--|
         |o-----|
         |-----1|
         +------+",
        "|   | A | B | C | D | E | F |
         |---|---|---|---|---|---|---|
         | 1 |   |   |   |   |   |   |
         | 2 | 2 | 2 |   |   | o |   |
         | 3 |   |   |   |   |   |   |
         | 4 |   |   |   | x |   |   |
         | 5 | o |   |   |   |   |   |
         | 6 |   |   |   |   |   | 1 |",
        "|A|B|C|D|E|F|
         |-|-|-|-|-|-|
         |-|-|-|-|-|-|
         |2|2|-|-|o|-|
         |-|-|-|-|-|-|
         |-|-|-|x|-|-|
         |o|-|-|-|-|-|
         |-|-|-|-|-|1|",
        "┌──────┐
         │······│
         │22··0·│
         │······│
         │···x··│
         │0·····│
         │·····1│
         └──────┘",
        "1. ......\n2. 22..o.\n3. ......\n4. ...x..\n5. o.....\n6. .....1",
    ] {
        assert_eq!(read(drawn), CLEAN, "\n{drawn}");
    }
}

#[test]
fn a_board_may_be_fenced_or_carry_marks_that_cannot_be_seen() {
    let lines = CLEAN.replace('/', "\n");
    for pasted in [
        format!("```\n{lines}\n```\n"),
        format!("```text\r\n{lines}\r\n```"),
        format!("~~~\n{lines}\n~~~"),
        format!("`{CLEAN}`"),
        format!("\u{200e}{CLEAN}"),
        format!("\u{2066}{lines}\u{2069}"),
    ] {
        assert_eq!(read(&pasted), CLEAN, "{pasted:?}");
    }
}

#[test]
fn a_board_may_be_copied_from_a_spreadsheet_with_its_water_left_blank() {
    for (clean, game) in [(FULL_SIZE, "classic"), (CLEAN, RULES), (".X./.../O..", "tic-tac-toe")] {
        let cells = |row: &str| row.chars().map(|mark| mark.to_string().replace('.', "")).collect();
        let bare: Vec<Vec<String>> = clean.split('/').map(cells).collect();
        let letters = ('A'..='J').take(bare.len()).map(String::from);
        let mut labelled = vec![[String::new()].into_iter().chain(letters).collect::<Vec<_>>()];
        labelled
            .extend((1..).zip(&bare).map(|(number, row)| [vec![number.to_string()], row.clone()].concat()));
        for table in [bare, labelled] {
            for delimiter in ["\t", ",", ";", "|"] {
                let copied: String = table.iter().map(|row| row.join(delimiter) + "\r\n").collect();
                let board = Board::parse(&copied, game).map(|board| board.to_string());
                assert_eq!(board.as_deref(), Ok(clean), "{copied:?}");
            }
        }
    }
}

#[test]
fn sunk_ships_down_the_first_column_are_not_row_numbers() {
    let clean = "1...../22..../333.../4444../55555./666666";
    assert_eq!(Board::parse(clean, "6x6 6,5,4,3,2,1 touching single").unwrap().to_string(), clean);
}

#[test]
fn a_doubtful_mark_takes_the_one_reading_that_the_board_allows() {
    assert_eq!(read(&CLEAN.replace('o', "0")), CLEAN);
    assert_eq!(read(&CLEAN.replace('.', "0")), CLEAN);
    assert_eq!(read(&CLEAN.replacen('.', "-", 3)), CLEAN);
    assert_eq!(read(&CLEAN.replace(['.', 'o'], "-")), CLEAN.replace('o', "."));
    for (typed, clean) in [
        ("X0./-X-/..0", "XO./.X./..O"),
        ("X00/000/000", "X../.../..."),
        ("X0X/0X0/0X0", "XOX/OXO/OXO"),
        ("X0O/000/000", "X.O/.../..."),
    ] {
        let board = Board::parse(typed, "tic-tac-toe").unwrap().to_string();
        assert_eq!(board, clean, "{typed}");
    }
}

#[test]
fn a_mark_with_two_readings_is_refused_by_name() {
    assert!(read(&CLEAN.replacen('o', "0", 1)).starts_with("row 2 has \"0\", which could mean"));
    assert!(read(&CLEAN.replace('o', "-")).starts_with("row 2 has \"-\", which could mean"));
    assert_eq!(code(Board::parse("X0O/.X./...", "tic-tac-toe")), "bad-input");
}

#[test]
fn a_table_with_a_fault_is_told_the_row() {
    let numbered = "A B C D E F\n1 ......\n2 22..o.\n3 ......\n4 ...x..\n5 o.....\n6 .....1";
    assert_eq!(read(&numbered.replace("...x..", "..x..")), "row 4 has 5 cells, not 6");
    assert_eq!(read(&numbered.replace("3 ......\n", "")), "a board has 6 rows, and this has 5");
    let narrow = "A B C D E\n1 .....\n2 .....\n3 .....\n4 .....\n5 .....\n6 .....";
    assert_eq!(read(narrow), "row 1 has 5 cells, not 6");
    assert_eq!(read(&format!("{CLEAN}/......")), "a board has 6 rows, and this has 7");
}

#[test]
fn a_ship_may_be_shortened_or_written_as_a_range() {
    for typed in ["A1-4", "a4–1", "A-1-4", "A1:A4", "A1 : A4", "A1:4", "\u{200e}A1-A4", "A1-A4."] {
        assert_eq!(typed.parse::<Ship>().unwrap().to_string(), "A1-A4", "{typed:?}");
    }
    assert_eq!("A8-11".parse::<Ship>().unwrap_err().to_string(), "A8-11 is off the board");
}

#[test]
fn a_fleet_may_end_a_sentence_or_be_fenced() {
    let listed = FLEET.replace(' ', ", ");
    for typed in
        [format!("{listed}."), format!("{listed}. \n"), format!("```\n{FLEET}\n```"), format!("\"{FLEET}\"")]
    {
        assert_eq!(classic(&typed).unwrap().to_string(), FLEET, "{typed:?}");
    }
    assert_eq!(classic("A1-4 C1:C3 E1-2").unwrap().to_string(), "A1-A4 C1-C3 E1-E2");
    assert_eq!(code(classic("A1..A4")), "bad-input");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_board_that_is_read_has_lost_no_mark(text in r"(`{0,3}|ABC\n)([123]?[xo.0|\t,…·-]{2,5}\n){2,4}") {
        if let Ok(board) = Board::parse(&text, "tic-tac-toe") {
            prop_assert_eq!(board.to_string().matches('X').count(), text.matches('x').count());
        }
    }
}
