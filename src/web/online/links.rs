//! A room's links as whole addresses, and as QR codes.

use qrcodegen::{QrCode, QrCodeEcc};
use seabattle_app::online::Client;
use seabattle_app::table::online::RoomLink;
use seabattle_engine::games::GameKind;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::web::address::{self, page_of};
use crate::web::dom::{Markup, window};
use crate::web::elements::elements;

/// The blank modules that a scanner needs round a code.
const QUIET_ZONE: i32 = 4;

/// Where this device opens the room.
pub fn within_site(client: &Client) -> String {
    let page = client.state().map_or("", |state| page_of(state.game()));
    format!("{}#{}", address::of_page(page), RoomLink::invite(client.invite()))
}

/// Whether the page's own address means nothing to another device.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_throw();
    ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str()) || host.starts_with("127.")
}

/// `site` is the address that the relay gave for other devices, if it has one.
pub fn to_send(game: GameKind, fragment: &str, site: &str) -> String {
    if is_loopback() && !site.is_empty() {
        format!("{site}{}#{fragment}", page_of(game).trim_start_matches("./"))
    } else {
        address::to_send(page_of(game), fragment)
    }
}

elements! {
    pub struct CodeDialog {
        code: HtmlDialogElement,
        code_title: HtmlElement,
        code_note: HtmlElement,
        code_picture: HtmlElement,
        code_link: HtmlInputElement,
    }
}

impl CodeDialog {
    pub fn open(&self, link: &str, title: &str, note: &str, is_private: bool) {
        self.code.flag("data-private", is_private);
        self.code_title.say(title);
        self.code_note.say(note);
        self.code_link.set_value(link);
        draw_code(&self.code_picture, link);
        self.code.show_modal().unwrap_throw();
        self.code_link.select();
    }
}

/// Draws `link` in an `<svg>` that holds one `<path>`.
fn draw_code(picture: &HtmlElement, link: &str) {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return };
    let mut path = String::new();
    for row in 0..code.size() {
        for column in (0..code.size()).filter(|&column| code.get_module(column, row)) {
            path += &format!("M{} {}h1v1h-1z", column + QUIET_ZONE, row + QUIET_ZONE);
        }
    }
    picture.attr("viewBox", &format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE));
    picture.find("path").attr("d", &path);
}
