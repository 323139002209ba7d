use std::cmp::Ordering;
use std::fmt;

/// The columns, and the rows, of the grid.
pub const GRID_SIDE: usize = 15;
/// The columns, and the rows, of the sea: the largest board of sea battle.
pub const SEA_SIDE: usize = 10;

/// The first index to the right of the sea, and the first below it.
pub(super) const BESIDE_SEA: usize = SEA_SIDE * SEA_SIDE;
const BELOW_SEA: usize = SEA_SIDE * GRID_SIDE;
const COLUMNS_BESIDE_SEA: usize = GRID_SIDE - SEA_SIDE;

/// A square of the 15×15 grid, `A1` to `O15`. A smaller board uses its top left corner. Cells sort row by row.
///
/// ```
/// use seabattle_engine::Cell;
///
/// let cell: Cell = "b7".parse()?;
/// assert_eq!((cell.column(), cell.row()), (1, 6));
/// assert_eq!(cell.offset(1, 0).unwrap().to_string(), "C7");
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at a column and row counted from zero, if that is on the grid.
    pub const fn at(column: i32, row: i32) -> Option<Self> {
        let index = match (column as usize, row as usize) {
            (GRID_SIDE.., _) | (_, GRID_SIDE..) => return None,
            (column, row @ SEA_SIDE..) => row * GRID_SIDE + column,
            (column @ SEA_SIDE.., row) => BESIDE_SEA + row * COLUMNS_BESIDE_SEA + column - SEA_SIDE,
            (column, row) => row * SEA_SIDE + column,
        };
        Some(Self(index as u8))
    }

    /// The inverse of [`Cell::index`].
    pub fn from_index(index: usize) -> Option<Self> {
        (index < GRID_SIDE * GRID_SIDE).then_some(Self(index as u8))
    }

    /// [`Cell::from_index`] for a format that holds only cells of the top left 10×10.
    pub fn from_sea_index(index: usize) -> Option<Self> {
        (index < BESIDE_SEA).then_some(Self(index as u8))
    }

    /// 0 to 99 row by row in the top left 10×10, then 100 to 224 row by row in the rest of the grid. It is the
    /// same on a board of any size, and stored games hold it.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn is_in_sea(self) -> bool {
        self.index() < BESIDE_SEA
    }

    pub fn column(self) -> i32 {
        self.row_and_column().1 as i32
    }

    pub fn row(self) -> i32 {
        self.row_and_column().0 as i32
    }

    fn row_and_column(self) -> (usize, usize) {
        match self.index() {
            index @ ..BESIDE_SEA => (index / SEA_SIDE, index % SEA_SIDE),
            index @ BELOW_SEA.. => (index / GRID_SIDE, index % GRID_SIDE),
            index => {
                let nth = index - BESIDE_SEA;
                (nth / COLUMNS_BESIDE_SEA, SEA_SIDE + nth % COLUMNS_BESIDE_SEA)
            }
        }
    }

    pub fn offset(self, columns: i32, rows: i32) -> Option<Self> {
        Self::at(self.column().saturating_add(columns), self.row().saturating_add(rows))
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        self.row_and_column().cmp(&other.row_and_column())
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
