//! Stands in for online play in the lite module, which a first visit fetches. When the player wants a game online, it
//! fetches the full module and reloads the page, and `www/boot.js` starts that one.

use js_sys::Promise;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, Response};

use super::address;
use super::app::App;
use super::dom::{Markup, on, root, window};
use crate::online::{Client, GameKind};
use crate::table::online::RoomLink;
use crate::text::{Words, say};

/// The button. Left as the history's state, its id has `www/boot.js` press it again after the reload.
const PLAY_ONLINE: &str = "play-online";

pub trait OnlineTable {
    fn game(&self) -> GameKind;
    fn sit(&'static self, client: &Client, status: Option<String>);
    fn stand_up(&'static self);
}

/// No room is ever open here, so a table has nothing to tell it.
pub struct Online;

impl Online {
    pub fn start(app: &'static App, _: &'static dyn OnlineTable) -> &'static Self {
        root().find("body").attr("data-room", "none");
        root()
            .find(&format!("#{PLAY_ONLINE}"))
            .on_click(move || spawn_local(go_online(app, PLAY_ONLINE.into())));
        on(&window(), "hashchange", move |_: &Event| {
            if address_names_a_room() {
                spawn_local(go_online(app, JsValue::NULL));
            }
        });
        // A page that opens at a room's link gets this module only if the full one is out of reach.
        if address_names_a_room() {
            app.notices.show(out_of_reach);
        }
        &Self
    }

    pub fn act(&self, _: &mut dyn FnMut(&mut Client)) {}

    pub fn invite_to(&self, _: GameKind) {}

    pub fn play_again(&self) {}

    pub fn leave(&self) {}
}

fn address_names_a_room() -> bool {
    RoomLink::read(&window().location().hash().unwrap_throw()).is_some()
}

fn out_of_reach(words: &Words) -> String {
    say!(words, "online.no-relay")
}

async fn go_online(app: &'static App, state: JsValue) {
    let connecting = |words: &Words| say!(words, "online.connecting");
    app.notices.show(connecting);
    // Into the browser's cache, while the page is still in use.
    if fetch_full_module().await.is_some() {
        window().history().unwrap_throw().replace_state(&state, "").unwrap_throw();
        window().location().reload().unwrap_throw();
    } else {
        app.notices.withdraw(&connecting);
        app.notices.show(out_of_reach);
    }
}

async fn fetch_full_module() -> Option<JsValue> {
    let asking = window().fetch_with_str(&address::of_file("seabattle_bg.wasm"));
    let response: Response = JsFuture::from(asking).await.ok()?.into();
    let body: Promise = response.array_buffer().ok().filter(|_| response.ok())?;
    JsFuture::from(body).await.ok()
}
