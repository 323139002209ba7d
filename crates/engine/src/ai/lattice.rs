//! Parity: shots on one diagonal in every so many leave a ship of that length nowhere to hide.

use crate::grid::Bitboard;

/// Each way to take one diagonal in every `spacing`. At 2, both slopes make the same chessboard.
pub(super) fn lattices(spacing: usize) -> impl Iterator<Item = Bitboard> {
    let spacing = spacing as i32;
    (0..spacing * if spacing > 2 { 2 } else { 1 }).map(move |n| {
        let slope = if n < spacing { 1 } else { spacing - 1 };
        Bitboard::ALL.iter().filter(|cell| (cell.row() + slope * cell.column() + n) % spacing == 0).collect()
    })
}
