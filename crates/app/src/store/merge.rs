//! The one way in which two copies of a value become one: between tabs, on import and in recovery.
//!
//! It is a three-way merge. `base` is what both sides started from: what this tab last saw in storage or,
//! for an import, the default. What only one side has changed is taken from that side. Where both have,
//! games and series keep whichever has got further, and any other field stays as it is here.

use std::ops::BitOrAssign;

/// Whether something of the other side's was left out, because this side had its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conflict(pub bool);

impl BitOrAssign for Conflict {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Merges something that has no parts.
pub fn field<T: PartialEq>(ours: &mut T, theirs: T, base: &T) -> Conflict {
    if ours == base {
        *ours = theirs;
        return Conflict(false);
    }
    Conflict(theirs != *base && theirs != *ours)
}
