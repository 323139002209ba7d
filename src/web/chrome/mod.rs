//! What every page has around its game: the header's tools, the menu, the dialogs and the notices.

mod dialogs;
mod help;
mod menu;
mod notices;

pub use dialogs::Dialogs;
pub use help::Help;
pub(super) use menu::Menu;
pub use notices::Notices;
