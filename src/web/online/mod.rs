//! Online play on any game's page.

mod alerts;
mod attention;
mod bar;
mod controls;
mod door;
mod friends;
mod links;
mod panel;
mod rooms;
mod session;
mod socket;
mod wake_lock;

pub use session::{Online, RoomPage};

use super::app::App;

pub fn start(app: &'static App, page: &'static dyn RoomPage) -> &'static Online {
    let online = Online::start(app, page);
    controls::bind(online);
    online
}
