//! Reads fields off the front of a frame's body.

pub(crate) struct Unread<'a>(pub &'a [u8]);

impl<'a> Unread<'a> {
    pub fn array<const LENGTH: usize>(&mut self) -> Option<[u8; LENGTH]> {
        self.bytes(LENGTH)?.try_into().ok()
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// All that is left, if it is a whole number of items.
    pub fn rest<const LENGTH: usize>(self) -> Option<Vec<[u8; LENGTH]>> {
        let (items, spare) = self.0.as_chunks();
        spare.is_empty().then(|| items.into())
    }
}
