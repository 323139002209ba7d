//! What stands beside the boards on several pages: the log, the ships left and the players' names.

mod log;
mod names;
mod squadron;

pub use log::ShotLog;
pub use names::NameFields;
pub use squadron::{Squadron, draw_ship};
