//! What every page has around its game: the header's tools, the menu, the dialogs and the notices.

pub mod dialogs;
mod help;
mod menu;
pub mod notices;

pub use super::address::of_page as address;
pub use dialogs::Dialogs;
pub use help::Help;
pub(super) use menu::Menu;
pub use notices::Notices;
