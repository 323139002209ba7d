//! What the sea battle page adds to the table: placing, aiming, and the games with one fleet.

mod battle;
mod hand;
mod intent;
mod note;
mod placing;
mod play;
mod remark;
mod result;
mod scene;
mod solo;
#[cfg(test)]
mod tests;
mod topic;

pub use intent::{Action, Intent};
pub use note::Note;
pub use placing::Placing;
pub use play::{KnownBattle, SeaPlay, SeaTable};
pub use remark::Remark;
pub use result::{PriorKnowledge, Rivalry, Story, Verdict};
pub use scene::Sea;
pub use solo::{AdmiralsTry, Calendar, Day, Race};
