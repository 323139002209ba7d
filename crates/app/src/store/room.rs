//! An online room as a stored format. It holds a seat's private key, so no export carries it.

use seabattle_engine::error::{Error, Result};
use seabattle_engine::versioned::Versioned;

use super::Stored;
use crate::online::SavedRoom;

impl Versioned for SavedRoom {
    const VERSION: u32 = 1;
}

impl Stored for SavedRoom {
    fn check(&self) -> Result<()> {
        if self.is_readable() {
            Ok(())
        } else {
            Err(Error::bad_record("a room's keys or log cannot be read"))
        }
    }
}
