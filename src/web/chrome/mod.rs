//! What every page has around its game: the help, the dialogs and the notices.

mod dialogs;
mod help;
mod notices;

pub use dialogs::Dialogs;
pub use help::Help;
pub use notices::Notices;
