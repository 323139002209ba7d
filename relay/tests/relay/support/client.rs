use std::collections::VecDeque;

use ed25519_dalek::{Signer, SigningKey};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::PATIENCE;
use super::log::{Entry, Log, Record};

pub const SUBSCRIBE: u8 = 1;
pub const UNSUBSCRIBE: u8 = 3;
pub const PING: u8 = 4;
pub const APPEND: u8 = 5;
pub const REFILL_UNSIGNED: u8 = 6;
pub const ALERTS: u8 = 7;
pub const RING: u8 = 8;
pub const REFILL: u8 = 9;
pub const HELLO: u8 = 129;
pub const ENTRY: u8 = 130;
pub const LENGTH: u8 = 131;
pub const STORED: u8 = 132;
pub const REFUSED: u8 = 133;
pub const PRESENT: u8 = 134;
pub const PONG: u8 = 135;
pub const PUSH_KEY: u8 = 136;

/// In the order of their codes, from 1.
const REFUSALS: [&str; 20] = [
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
    "not-a-seat",
    "bad-signature",
    "other-log",
    "bad-envelopes",
    "deposit-lost",
    "expired",
    "bad-push-target",
    "share-full",
    "too-much-traffic",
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
    pub key: SigningKey,
    pub invite_url: String,
    pub push_key: Vec<u8>,
    unread: VecDeque<Frame>,
}

impl Client {
    pub async fn open(address: &str, headers: &[(&'static str, &str)]) -> Result<Self, Error> {
        Self::open_on(TcpStream::connect(address).await?, headers).await
    }

    pub async fn open_on(stream: TcpStream, headers: &[(&'static str, &str)]) -> Result<Self, Error> {
        let address = stream.peer_addr()?;
        let mut request = format!("ws://{address}/relay").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).unwrap();
        Ok(Self {
            socket,
            key: secret.into(),
            invite_url: String::new(),
            push_key: Vec::new(),
            unread: VecDeque::new(),
        })
    }

    pub async fn hello(&mut self) {
        let (hello, push_key) = (self.receive().await, self.receive().await);
        assert_eq!((hello.kind, hello.number, push_key.kind), (HELLO, 2, PUSH_KEY));
        (self.invite_url, self.push_key) = (String::from_utf8(hello.body).unwrap(), push_key.body);
    }

    pub fn public(&self) -> [u8; 32] {
        self.key.verifying_key().to_bytes()
    }

    pub fn proof(&self, room: u128) -> Vec<u8> {
        let signature = self.key.sign(&[&b"seabattle present\0"[..], &room.to_be_bytes()].concat());
        [&self.public()[..], &signature.to_bytes()].concat()
    }

    pub async fn send(&mut self, kind: u8, room: u128, number: u32, body: impl AsRef<[u8]>) {
        self.send_frame(Frame::new(kind, room, number, body)).await;
    }

    pub async fn send_frame(&mut self, frame: Frame) {
        self.socket.send(Message::binary(frame.encode())).await.unwrap();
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
        self.send(SUBSCRIBE, room, from, self.proof(room)).await;
        Ok(self.answer(LENGTH).await?.number)
    }

    pub async fn subscribe_unproved(&mut self, room: u128) -> Answer<u32> {
        self.send(SUBSCRIBE, room, 0, []).await;
        Ok(self.answer(LENGTH).await?.number)
    }

    /// Signs the next entry, and adds it to `log` if it is stored.
    pub async fn append(&mut self, log: &mut Log, body: impl AsRef<[u8]>) -> Answer<Entry> {
        let entry = log.next(&self.key, body);
        self.offer(&entry).await?;
        log.push(&entry.bytes);
        Ok(entry)
    }

    /// Appends entry 0.
    pub async fn create(&mut self, room: u128, body: impl AsRef<[u8]>) -> Answer<()> {
        self.append(&mut Log::new(room), body).await.map(drop)
    }

    pub async fn offer(&mut self, entry: &Entry) -> Answer<()> {
        self.store(entry.frame()).await
    }

    pub async fn refill_unsigned(&mut self, room: u128, number: u32, entry: impl AsRef<[u8]>) -> Answer<()> {
        self.store(Frame::new(REFILL_UNSIGNED, room, number, entry)).await
    }

    pub async fn refill(&mut self, entry: &Entry) -> Answer<()> {
        self.store(Frame { kind: REFILL, ..entry.frame() }).await
    }

    async fn store(&mut self, frame: Frame) -> Answer<()> {
        let position = (frame.room, frame.number);
        self.send_frame(frame).await;
        let answer = self.next(&[STORED, REFUSED]).await;
        assert_eq!((answer.room, answer.number), position);
        answer.into_answer().map(drop)
    }

    /// Sends a request that has no answer unless it is refused, and waits until it has been carried out.
    pub async fn tell(&mut self, kind: u8, room: u128, number: u32, body: impl AsRef<[u8]>) -> Answer<()> {
        self.send(kind, room, number, body).await;
        self.clock().await;
        let refusal = self.unread.iter().position(|frame| frame.kind == REFUSED);
        refusal.map_or(Ok(()), |index| self.unread.remove(index).unwrap().into_answer().map(drop))
    }

    /// The relay's time, and from when it is steady.
    pub async fn clock(&mut self) -> (u64, u64) {
        self.send(PING, 0, 0, []).await;
        let pong = self.next(&[PONG]).await;
        let (&[now, steady_from], []) = pong.body.as_chunks() else { panic!("{pong:?}") };
        (u64::from_be_bytes(now), u64::from_be_bytes(steady_from))
    }

    pub async fn expect_entry(&mut self, entry: &Entry) -> Record {
        Record::of(&self.next(&[ENTRY]).await, entry)
    }

    /// Waits until exactly these keys are present.
    pub async fn expect_present(&mut self, keys: &[[u8; 32]]) {
        loop {
            let present = self.next(&[PRESENT]).await;
            assert_eq!(present.body.len(), present.number as usize * 32);
            let (there, _) = present.body.as_chunks();
            if there.len() == keys.len() && keys.iter().all(|key| there.contains(key)) {
                return;
            }
        }
    }

    /// The entries that have come, unasked for, by the time that a ping returns.
    pub async fn entries_so_far(&mut self) -> Vec<Frame> {
        self.clock().await;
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
