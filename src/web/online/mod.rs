//! Online play on any game's page.

mod attention;
mod controls;
mod links;
mod panel;
mod rooms;
mod session;
mod socket;

pub use session::{Online, RoomPage};

use super::app::App;

pub fn start(app: &'static App, page: &'static dyn RoomPage) -> &'static Online {
    let online = Online::start(app, page);
    controls::bind(online);
    online
}
