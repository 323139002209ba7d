use seabattle_engine::grid::Cell;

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
    /// The drag is over the dock, however near the board that is.
    CarryAway,
    Drop,
    /// The drag was interrupted.
    Abandon,
}

impl Gesture {
    /// Whether it only moves the pointer, which changes nothing that is kept.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Point(_) | Self::Carry { .. } | Self::CarryAway)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keys,
}
