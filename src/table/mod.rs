//! Each page's state, with no browser in it: intents go in, and a scene comes out.

pub mod analysis;
mod gesture;
pub mod online;
mod question;
pub mod record;
pub mod review;
mod scene;
pub mod sea;
pub mod tic_tac_toe;

pub use gesture::{Device, Gesture};
pub(crate) use question::{GradeOf, OddsOf, Question};
pub use scene::{Ghost, Heat, SeaScene, Sight};
