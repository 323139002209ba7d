//! The WebSocket to the relay.

use gloo_events::EventListener;
use js_sys::Uint8Array;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

use crate::web::address;
use crate::web::dom::meta;
use crate::web::queue;

/// Dropping it closes it, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 2],
}

impl Socket {
    /// `hear` is given each frame, and nothing when the socket closes.
    pub fn open(hear: impl Fn(Option<&[u8]>) + Copy + 'static) -> Option<Self> {
        let beside_the_page = || address::to_send("relay", "").replacen("http", "ws", 1);
        let url = meta("relay").filter(|named| !named.is_empty()).unwrap_or_else(beside_the_page);
        let socket = WebSocket::new(&url).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let message = queue::listen(&socket, "message", move |event: &MessageEvent| {
            let data = event.data();
            // The relay sends no text.
            if !data.is_string() {
                hear(Some(&Uint8Array::new(&data).to_vec()));
            }
        });
        let close = queue::listen(&socket, "close", move |_: &Event| hear(None));
        Some(Self { socket, _listeners: [message, close] })
    }

    /// A frame that does not get through is sent again by its client.
    pub fn send(&self, frame: &[u8]) {
        self.socket.send_with_u8_array(frame).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
