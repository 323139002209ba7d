//! Reads a board as people paste it, and writes one.

use std::fmt::{self, Write};

use super::{DASHES, is_letter, is_space, unfenced};
use crate::grid::Cell;

/// What may stand between the cells of a table. A spreadsheet copies with tabs.
const DELIMITERS: [char; 5] = ['\t', '|', '│', ';', ','];
/// How the column letters begin: Latin, Russian, and the schoolyard's РЕСПУБЛИКА.
const HEADERS: [&str; 3] = ["ABC", "АБВ", "РЕС"];
/// More lines than any board takes, with a title, headers and a rule between each two rows.
const MOST_LINES: usize = 40;
/// Stands for an empty cell of a table.
const BLANK: char = ' ';
/// What people draw for water besides a dot.
const WAVES: &str = "~-·";

/// Why a text is not a board. Rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardFault {
    #[error("a board has {size} rows, and this has {found}")]
    Rows { found: usize, size: usize },
    #[error("row {row} has \"{mark}\", which is not one of {allowed}")]
    Stray { row: i32, mark: char, allowed: &'static str },
    #[error("row {row} has {found} cells, not {size}")]
    Width { row: i32, found: usize, size: usize },
    #[error("row {row} has \"{mark}\", which could mean \".\" or \"o\": write one of those")]
    Ambiguous { row: i32, mark: char },
}

/// The marks of a sea battle board, row by row. Each is one of `allowed`.
pub fn read_board(text: &str, size: usize, allowed: &'static str) -> Result<Vec<(Cell, char)>, BoardFault> {
    let mut board = read_loosely(text, size, allowed)?;
    let find = |wanted: char| board.iter().copied().find(|&(_, mark)| mark == wanted);
    let waters: Vec<_> = ".".chars().chain(WAVES.chars()).filter_map(find).collect();
    let doubtful = match (find('o'), find('0')) {
        // A zero stands in for water or for a miss, and this board has both already.
        (Some(_), zero) => zero.filter(|_| !waters.is_empty()),
        // With two kinds of water and no misses, either kind may be the misses.
        (None, None) => waters.get(1).copied(),
        (None, Some(_)) => None,
    };
    if let Some((cell, mark)) = doubtful {
        return Err(BoardFault::Ambiguous { row: cell.row() + 1, mark });
    }
    for (_, mark) in &mut board {
        match *mark {
            '0' if !waters.is_empty() => *mark = 'o',
            loose if is_loose(loose) => *mark = '.',
            _ => {}
        }
    }
    Ok(board)
}

/// The marks of a square board, row by row. Each is one of `allowed`, or a loose mark: `~`, `-`, `·` or `0`.
pub(crate) fn read_loosely(
    text: &str,
    size: usize,
    allowed: &'static str,
) -> Result<Vec<(Cell, char)>, BoardFault> {
    let text = unfenced(text);
    let read = |delimiter| cells(rows(text, size, delimiter)?, size, allowed);
    let parts_a_row = |&delimiter: &char| {
        text.contains(delimiter) && lines(text).any(|line| line.split(delimiter).nth(size - 1).is_some())
    };
    // Delimiters are ignored at first. If that fails, they may part a table whose empty cells are water.
    read(None)
        .or_else(|fault| DELIMITERS.into_iter().find(parts_a_row).map_or(Err(fault), |sign| read(Some(sign))))
}

fn is_loose(mark: char) -> bool {
    mark == '0' || WAVES.contains(mark)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['/', '\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).filter(|line| !line.is_empty())
}

/// The marks in each row, without headers, rules and row numbers.
fn rows(text: &str, size: usize, delimiter: Option<char>) -> Result<Vec<String>, BoardFault> {
    let mut all = lines(text).map(|line| marks_in(line, size, delimiter)).filter(|marks| !marks.is_empty());
    let mut rows: Vec<String> = all.by_ref().take(MOST_LINES).collect();
    let unread = all.count();
    let header = rows.iter().position(|row| is_header(row));
    if let Some(header) = header.filter(|header| header + size < rows.len()) {
        // What stands above the header is a title, and Markdown rules a line below it.
        rows.drain(..=header);
        if rows.len() == size + 1 && rows[0].chars().all(|mark| mark == '-') {
            rows.remove(0);
        }
    }
    rows.retain(|row| !is_header(row));
    drop_rules(&mut rows, size);
    if rows.len() + unread != size {
        return Err(BoardFault::Rows { found: rows.len() + unread, size });
    }
    drop_numbers(&mut rows, size, header.is_some());
    Ok(rows)
}

/// One character for each cell, with `x` and `o` in small Latin letters.
fn marks_in(line: &str, size: usize, delimiter: Option<char>) -> String {
    let Some(delimiter) = delimiter.filter(|&delimiter| line.contains(delimiter)) else {
        return plain_marks(line);
    };
    let mut marks = String::new();
    for field in line.split(delimiter).map(plain_marks) {
        if field.is_empty() { marks.push(BLANK) } else { marks += &field }
    }
    let has_borders = "|│".contains(delimiter) && marks.chars().count() >= size + 2;
    let inside = marks.strip_prefix(BLANK).and_then(|marks| marks.strip_suffix(BLANK));
    inside.filter(|_| has_borders).unwrap_or(&marks).into()
}

fn plain_marks(typed: &str) -> String {
    let mut marks = String::new();
    for mark in typed.chars().filter(|&mark| !is_space(mark)) {
        match mark {
            'X' | 'х' | 'Х' | '×' | '✕' | '✖' | '✗' => marks.push('x'),
            'O' | 'о' | 'О' | '○' => marks.push('o'),
            dash if DASHES.contains(&dash) => marks.push('-'),
            '•' | '∙' | '⋅' => marks.push('·'),
            // Phones and word processors turn three dots into this.
            '…' => marks += "...",
            // Borders, delimiters, quotes, and the box-drawing block.
            '|' | ',' | ';' | '"' | '`' | '\u{2500}'..='\u{257f}' => {}
            other => marks.push(other),
        }
    }
    marks
}

fn is_header(row: &str) -> bool {
    let begins = |header: &&str| {
        let mut letters = row.chars().skip_while(|corner| " #\\+".contains(*corner));
        header.chars().all(|capital| letters.next().is_some_and(|letter| is_letter(letter, capital)))
    };
    HEADERS.iter().any(begins)
}

/// Drops the lines that are ruled between and around the rows. A line of dashes may as well be a row of
/// water, so it goes only when that leaves the right number of rows.
fn drop_rules(rows: &mut Vec<String>, size: usize) {
    let is_rule = |row: &str| row.chars().all(|mark| "-+=:_~ ".contains(mark));
    let could_be_water = |row: &str| row.chars().count() == size && !row.contains(['+', '=', ':', '_']);
    if rows.len() > size {
        rows.retain(|row| !is_rule(row) || could_be_water(row));
    }
    if rows.iter().filter(|row| !is_rule(row)).count() == size {
        rows.retain(|row| !is_rule(row));
    }
}

/// Takes something off a row, given the row's number, if the row has it.
type Strip = for<'a> fn(&'a str, &str) -> Option<&'a str>;

/// Takes off the row numbers, and with them a right border, a second number, or the sign after the first.
fn drop_numbers(rows: &mut Vec<String>, size: usize, has_header: bool) {
    let are_long = |rows: &[String]| rows.iter().filter(|row| row.chars().count() > size).count() > size / 2;
    // In rows of the right length a digit is a sunk ship. Under a header it means that a column is missing.
    if !(has_header || are_long(rows)) {
        return;
    }
    let Some(bare) = stripped(rows, |row, number| row.trim_start_matches([BLANK, '0']).strip_prefix(number))
    else {
        return;
    };
    *rows = bare;
    let ornaments: [Strip; 3] = [
        |row, _| row.strip_suffix(BLANK),
        |row, number| row.strip_suffix(number),
        |row, _| row.strip_prefix(['.', ')', ':']),
    ];
    for ornament in ornaments {
        if let Some(bare) = stripped(rows, ornament).filter(|_| are_long(rows)) {
            *rows = bare;
        }
    }
}

/// The rows without something, if they all have it.
fn stripped(rows: &[String], strip: Strip) -> Option<Vec<String>> {
    (1usize..).zip(rows).map(|(number, row)| strip(row, &number.to_string()).map(String::from)).collect()
}

fn cells(rows: Vec<String>, size: usize, allowed: &'static str) -> Result<Vec<(Cell, char)>, BoardFault> {
    let mut board = Vec::new();
    for (row, line) in (0..).zip(rows) {
        let marks = || line.chars().map(|mark| if mark == BLANK { '.' } else { mark });
        if let Some(stray) = marks().find(|&mark| !allowed.contains(mark) && !is_loose(mark)) {
            return Err(BoardFault::Stray { row: row + 1, mark: stray, allowed });
        }
        let width = marks().count();
        if width != size {
            return Err(BoardFault::Width { row: row + 1, found: width, size });
        }
        board.extend((0..).map_while(|column| Cell::at(column, row)).zip(marks()));
    }
    Ok(board)
}

pub fn write_board(f: &mut fmt::Formatter, size: i32, mark: impl Fn(Cell) -> char) -> fmt::Result {
    for row in 0..size {
        if row > 0 {
            f.write_char('/')?;
        }
        for cell in (0..size).filter_map(|column| Cell::at(column, row)) {
            f.write_char(mark(cell))?;
        }
    }
    Ok(())
}
