//! Reads cells and boards as people type them, and writes boards.

use std::fmt::{self, Write};

use super::Cell;

/// The Russian alphabet as boards use it: without Ё and Й.
pub(crate) const RUSSIAN_COLUMNS: &str = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// A well-formed cell name, which may lie off the board.
#[derive(Clone, Copy)]
pub(crate) struct CellName<'a> {
    pub column: i32,
    pub row: i32,
    pub typed: &'a str,
}

/// The text that is left to read.
pub(crate) struct Scanner<'a>(&'a str);

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text)
    }

    /// Reads all of `text` as one thing.
    pub fn whole<T>(text: &'a str, read: fn(&mut Self) -> Option<T>) -> Option<T> {
        let mut scanner = Self(text);
        let value = read(&mut scanner);
        scanner.skip(is_space);
        value.filter(|_| scanner.0.is_empty())
    }

    /// Steps to the next item of a list and gives the text from there on, if there is any.
    pub fn next_item(&mut self) -> Option<&'a str> {
        self.skip(|c| is_space(c) || c == ',' || c == ';');
        Some(self.0).filter(|rest| !rest.is_empty())
    }

    pub fn cell_name(&mut self) -> Option<CellName<'a>> {
        self.skip(is_space);
        let start = self.0;
        let letter = start.chars().next()?;
        let column = column_of(letter)?;
        self.0 = &start[letter.len_utf8()..];
        self.sign(&DASHES);
        let row = self.row()?;
        Some(CellName { column, row, typed: &start[..start.len() - self.0.len()] })
    }

    /// The two ends of a straight ship.
    pub fn ship_ends(&mut self) -> Option<[CellName<'a>; 2]> {
        let one = self.cell_name()?;
        let other = if self.sign(&DASHES) { self.cell_name()? } else { one };
        (one.row == other.row || one.column == other.column).then_some([one, other])
    }

    /// A whole number. One too large to hold reads as the largest that can be held.
    pub fn number(&mut self) -> Option<usize> {
        self.skip(is_space);
        let digits = self.skip(|c| c.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// The Latin letters that come next, if any.
    pub fn word(&mut self) -> &'a str {
        self.skip(is_space);
        self.skip(|c| c.is_ascii_alphabetic())
    }

    /// Steps over one of `signs`, if it comes next.
    pub fn sign(&mut self, signs: &[char]) -> bool {
        self.skip(is_space);
        let rest = self.0.strip_prefix(signs);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    /// A row's number, as an index from zero.
    fn row(&mut self) -> Option<i32> {
        Some(i32::try_from(self.number()?).unwrap_or(i32::MAX) - 1)
    }

    fn skip(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (skipped, rest) = self.0.split_at(self.0.find(|c| !wanted(c)).unwrap_or(self.0.len()));
        self.0 = rest;
        skipped
    }
}

/// Counts the byte-order mark and the zero-width spaces too.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

fn column_of(letter: char) -> Option<i32> {
    let column = match letter {
        'a'..='z' | 'A'..='Z' => letter.to_ascii_uppercase() as usize - 'A' as usize,
        _ => {
            // Each small Russian letter is 32 code points after its capital.
            let is_this = |capital: char| [0, 32].contains(&(letter as i32 - capital as i32));
            RUSSIAN_COLUMNS.chars().position(is_this)?
        }
    };
    Some(column as i32)
}

/// Why a text is not a board. Rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardFault {
    #[error("a board has {size} rows, and this has {found}")]
    Rows { found: usize, size: usize },
    #[error("row {row} has \"{mark}\", which is not one of {allowed}")]
    Stray { row: i32, mark: char, allowed: &'static str },
    #[error("row {row} has {found} cells, not {size}")]
    Width { row: i32, found: usize, size: usize },
}

/// The marks of a square board, with `x` and `o` in small Latin letters. Each is one of `allowed`.
pub(crate) fn read_board(
    text: &str,
    size: usize,
    allowed: &'static str,
) -> Result<Vec<(Cell, char)>, BoardFault> {
    let rows = || {
        let lines = text.split(['/', '\n', '\r']);
        lines.filter(|line| !line.chars().all(is_space))
    };
    let height = rows().count();
    if height != size {
        return Err(BoardFault::Rows { found: height, size });
    }
    let mut board = Vec::new();
    for (row, line) in (0..).zip(rows()) {
        let marks = || line.chars().filter(|&c| !is_space(c)).flat_map(plain_marks);
        if let Some(stray) = marks().find(|&mark| !allowed.contains(mark)) {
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

fn plain_marks(typed: char) -> impl Iterator<Item = char> {
    let (mark, count) = match typed {
        'X' | 'х' | 'Х' => ('x', 1),
        'O' | 'о' | 'О' => ('o', 1),
        // Phones and word processors turn three dots into this.
        '…' => ('.', 3),
        other => (other, 1),
    };
    std::iter::repeat_n(mark, count)
}

pub(crate) fn write_board(f: &mut fmt::Formatter, size: i32, mark: impl Fn(Cell) -> char) -> fmt::Result {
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

/// Writes `items` with a space between each two.
pub(crate) fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
