use crate::grid::Cell;

/// Something done to a board, whether by mouse, touch or keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer or the key cursor is over this cell, or has left.
    Point(Option<Cell>),
    /// A click, a tap or Enter.
    Choose(Cell, Device),
    /// A right click.
    Turn(Cell),
    /// A drag starts on this cell, or outside the board.
    Grab(Option<Cell>),
    /// The drag is here now, which may be off the board.
    Carry {
        column: i32,
        row: i32,
    },
    Drop,
    /// The drag was interrupted.
    Abandon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keys,
}
