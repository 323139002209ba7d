use std::fmt;

use super::SIDE;

/// A square of the 10×10 grid. A smaller board uses its top left corner. Cells sort row by row.
///
/// ```
/// use seabattle_engine::Cell;
///
/// let cell: Cell = "b7".parse()?;
/// assert_eq!((cell.column(), cell.row()), (1, 6));
/// assert_eq!(cell.offset(1, 0).unwrap().to_string(), "C7");
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at a column and row counted from zero, if that is on the grid.
    pub fn at(column: i32, row: i32) -> Option<Self> {
        let side = SIDE as i32;
        let on_grid = (0..side).contains(&column) && (0..side).contains(&row);
        on_grid.then(|| Self((row * side + column) as u8))
    }

    /// The inverse of [`Cell::index`].
    pub fn from_index(index: usize) -> Option<Self> {
        (index < SIDE * SIDE).then_some(Self(index as u8))
    }

    /// 0 to 99, row by row. It is the same on a board of any size.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> i32 {
        (self.0 % SIDE as u8).into()
    }

    pub fn row(self) -> i32 {
        (self.0 / SIDE as u8).into()
    }

    pub fn offset(self, columns: i32, rows: i32) -> Option<Self> {
        Self::at(self.column().saturating_add(columns), self.row().saturating_add(rows))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
