use std::collections::VecDeque;

use futures_util::{SinkExt, StreamExt};
use sha2::{Digest, Sha256};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::PATIENCE;

pub const SUBSCRIBE: u8 = 1;
pub const APPEND: u8 = 2;
pub const UNSUBSCRIBE: u8 = 3;
pub const PING: u8 = 4;
pub const HELLO: u8 = 129;
pub const ENTRY: u8 = 130;
pub const LENGTH: u8 = 131;
pub const STORED: u8 = 132;
pub const REFUSED: u8 = 133;
pub const PRESENT: u8 = 134;
pub const PONG: u8 = 135;

/// In the order of their codes, from 1.
const REFUSALS: [&str; 11] = [
    "taken",
    "gap",
    "entry-too-large",
    "room-full",
    "room-crowded",
    "too-fast",
    "too-many-rooms",
    "store-full",
    "storage-failed",
    "bad-frame",
    "too-many-subscriptions",
];

pub type Answer<T> = Result<T, &'static str>;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub kind: u8,
    pub room: u128,
    pub number: u32,
    pub body: Vec<u8>,
}

impl Frame {
    pub fn new(kind: u8, room: u128, number: u32, body: impl AsRef<[u8]>) -> Self {
        Self { kind, room, number, body: body.as_ref().to_vec() }
    }

    pub fn encode(&self) -> Vec<u8> {
        [&[self.kind][..], &self.room.to_be_bytes(), &self.number.to_be_bytes(), &self.body].concat()
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let room = u128::from_be_bytes(bytes[1..17].try_into().unwrap());
        Self::new(bytes[0], room, u32::from_be_bytes(bytes[17..21].try_into().unwrap()), &bytes[21..])
    }

    fn into_answer(self) -> Answer<Self> {
        if self.kind != REFUSED {
            return Ok(self);
        }
        let name = REFUSALS[usize::from(self.body[0]) - 1];
        assert!(self.body[1..].starts_with(name.as_bytes()), "{name} is explained as something else");
        Err(name)
    }
}

/// Frames that a test has not asked for yet are kept, in order.
pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    pub pass: [u8; 16],
    pub invite_url: String,
    unread: VecDeque<Frame>,
}

impl Client {
    pub async fn open(address: &str, headers: &[(&'static str, &str)]) -> Result<Self, Error> {
        let mut request = format!("ws://{address}/relay").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let mut pass = [0; 16];
        getrandom::fill(&mut pass).unwrap();
        Ok(Self { socket, pass, invite_url: String::new(), unread: VecDeque::new() })
    }

    pub async fn hello(&mut self) {
        let hello = self.receive().await;
        assert_eq!((hello.kind, hello.number), (HELLO, 1));
        self.invite_url = String::from_utf8(hello.body).unwrap();
    }

    pub fn badge(&self) -> Vec<u8> {
        Sha256::digest(self.pass)[..16].to_vec()
    }

    pub async fn send(&mut self, kind: u8, room: u128, number: u32, body: impl AsRef<[u8]>) {
        self.socket.send(Message::binary(Frame::new(kind, room, number, body).encode())).await.unwrap();
    }

    async fn message(&mut self) -> Option<Result<Message, Error>> {
        tokio::time::timeout(PATIENCE, self.socket.next()).await.expect("the relay said nothing")
    }

    async fn receive(&mut self) -> Frame {
        loop {
            match self.message().await {
                Some(Ok(Message::Binary(bytes))) => return Frame::decode(&bytes),
                Some(Ok(Message::Ping(_))) => {}
                other => panic!("expected a frame, and got {other:?}"),
            }
        }
    }

    /// The next frame of one of these kinds.
    pub async fn next(&mut self, kinds: &[u8]) -> Frame {
        if let Some(index) = self.unread.iter().position(|frame| kinds.contains(&frame.kind)) {
            return self.unread.remove(index).unwrap();
        }
        let wait = async {
            loop {
                match self.receive().await {
                    frame if kinds.contains(&frame.kind) => return frame,
                    frame => self.unread.push_back(frame),
                }
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("no frame of {kinds:?} came"))
    }

    pub async fn answer(&mut self, kind: u8) -> Answer<Frame> {
        self.next(&[kind, REFUSED]).await.into_answer()
    }

    /// Gives the log's length.
    pub async fn subscribe(&mut self, room: u128, from: u32) -> Answer<u32> {
        self.send(SUBSCRIBE, room, from, self.pass).await;
        Ok(self.answer(LENGTH).await?.number)
    }

    pub async fn append(&mut self, room: u128, number: u32, entry: impl AsRef<[u8]>) -> Answer<()> {
        self.send(APPEND, room, number, entry).await;
        let answer = self.next(&[STORED, REFUSED]).await;
        assert_eq!((answer.room, answer.number), (room, number));
        answer.into_answer().map(drop)
    }

    pub async fn expect_entry(&mut self, room: u128, number: u32, entry: impl AsRef<[u8]>) {
        assert_eq!(self.next(&[ENTRY]).await, Frame::new(ENTRY, room, number, entry));
    }

    /// Waits until exactly these badges are present.
    pub async fn expect_present(&mut self, badges: &[Vec<u8>]) {
        loop {
            let present = self.next(&[PRESENT]).await;
            assert_eq!(present.body.len(), present.number as usize * 16);
            let is_there = |badge: &Vec<u8>| present.body.chunks(16).any(|there| there == badge);
            if present.number as usize == badges.len() && badges.iter().all(is_there) {
                return;
            }
        }
    }

    /// The entries that have come, unasked for, by the time that a ping returns.
    pub async fn entries_so_far(&mut self) -> Vec<Frame> {
        self.send(PING, 0, 0, []).await;
        self.next(&[PONG]).await;
        self.unread.drain(..).filter(|frame| frame.kind == ENTRY).collect()
    }

    /// Reads to the end, and gives the code that the relay closed with, if any.
    pub async fn closed(&mut self) -> Option<u16> {
        loop {
            if let Message::Close(farewell) = self.message().await?.ok()? {
                return Some(farewell?.code.into());
            }
        }
    }
}
