//! Reads cells, ships and numbers as people type them.

use super::{DASHES, RUSSIAN_COLUMNS, is_letter, is_space};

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
        self.skip(|c| is_space(c) || matches!(c, ',' | ';' | '"'));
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
        Some(CellName { column, row, typed: self.read_since(start) })
    }

    /// The two ends of a straight ship. One that lies down the board may give only the row of its second end.
    pub fn ship_ends(&mut self) -> Option<[CellName<'a>; 2]> {
        let start = self.0;
        let one = self.cell_name()?;
        if !(self.sign(&DASHES) || self.sign(&[':'])) {
            return Some([one, one]);
        }
        let other = match self.row() {
            Some(row) => CellName { row, typed: self.read_since(start), ..one },
            None => self.cell_name()?,
        };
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

    fn read_since(&self, start: &'a str) -> &'a str {
        &start[..start.len() - self.0.len()]
    }

    fn skip(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (skipped, rest) = self.0.split_at(self.0.find(|c| !wanted(c)).unwrap_or(self.0.len()));
        self.0 = rest;
        skipped
    }
}

fn column_of(letter: char) -> Option<i32> {
    let latin = || ('A'..='Z').position(|capital| is_letter(letter, capital));
    let column =
        latin().or_else(|| RUSSIAN_COLUMNS.chars().position(|capital| is_letter(letter, capital)))?;
    Some(column as i32)
}
