//! Each page's state, with no browser in it: intents go in, and a scene comes out.

pub mod analysis;
mod gesture;
mod house_rules;
pub mod marks;
pub mod online;
pub mod play;
pub mod practice;
mod question;
pub mod record;
pub mod replay;
pub mod review;
mod scene;
pub mod sea;

pub use gesture::{Device, Gesture};
pub use house_rules::HouseRules;
pub use question::{GradeOf, OddsOf, Question};
pub use scene::{Ghost, Heat, SeaScene, Sight};
