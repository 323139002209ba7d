//! What stands beside the boards on several pages: the log, the opponent, the ships left and the players' names.

mod level_picker;
mod log;
mod names;
mod speech;
mod squadron;

pub use level_picker::LevelPicker;
pub use log::ShotLog;
pub use names::NameFields;
pub use speech::Speech;
pub use squadron::{Squadron, draw_ship};
