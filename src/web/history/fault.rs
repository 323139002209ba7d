//! Why the history could not be read or changed.

use seabattle_app::store::FileFault;
use seabattle_app::text::{self, notice};

use crate::web::app::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The browser lets the page store nothing.
    Denied,
    Full,
    /// The game was damaged, and has been set aside.
    Damaged,
    /// The game, or the whole history, comes from a later version. It is left alone.
    Newer,
    /// A file was refused, and nothing changed.
    File(FileFault),
}

impl Fault {
    /// Tells the player why something that they asked for did not happen.
    pub fn report(self, app: &App) {
        match self {
            Self::Full => {
                app.notices.withdraw(&text::transfer::no_room);
                app.notices.offer_export(text::transfer::no_room);
            }
            Self::Newer => app.notices.show(notice::newer),
            Self::Damaged | Self::File(_) => app.notices.show(notice::damaged),
            Self::Denied => app.notices.show(text::transfer::denied),
        }
    }
}
