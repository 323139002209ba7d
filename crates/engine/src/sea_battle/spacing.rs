use crate::grid::Bitboard;

/// How near to each other ships may lie.
///
/// ```
/// use seabattle_engine::{Rules, Spacing};
///
/// assert_eq!(Rules::Classic.spacing(), Spacing::Apart);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spacing {
    /// Ships may not touch, even at a corner.
    Apart,
    /// Ships may touch at corners only.
    Corners,
    /// Ships may touch freely.
    Touching,
}

impl Spacing {
    pub const ALL: [Self; 3] = [Self::Apart, Self::Corners, Self::Touching];

    /// Its word in a description.
    pub fn name(self) -> &'static str {
        match self {
            Self::Apart => "apart",
            Self::Corners => "corners",
            Self::Touching => "touching",
        }
    }

    /// The cells of the sea that a ship on `decks` keeps all others out of, its own included.
    pub(crate) fn berth(self, decks: Bitboard) -> Bitboard {
        match self {
            Self::Apart => decks.with_neighbours(),
            Self::Corners => decks.with_sides(),
            Self::Touching => decks,
        }
    }
}
