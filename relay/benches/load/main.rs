//! The relay under load, beside a bare echo. `docs/benchmarks.md` has the method and the figures.

mod echo;
#[path = "../../tests/relay/support/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod support;
mod usage;

use std::net::Ipv4Addr;
use std::process::Command;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use ed25519_dalek::SigningKey;
use futures_util::stream::{self, SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use crate::support::PATIENCE;
use crate::support::client::{APPEND, Client, ENTRY, Frame, REFUSED};
use crate::support::database::TestDatabase;
use crate::support::log::{BARE_ENTRY, Log};
use crate::support::server::Server;

const ROOMS_OPENED_AT_ONCE: usize = 50;

type Socket = WebSocketStream<TcpStream>;

#[derive(Parser)]
struct Options {
    /// Each has two connections
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    rooms: u32,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    moves_per_second: u32,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// In bytes, with its header
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(BARE_ENTRY as i64 + 8..=8192))]
    entry_size: u16,
    #[arg(long, value_delimiter = ',', default_value = "echo,sqlite,postgres,two-relays")]
    setups: Vec<Setup>,
    #[arg(long, hide = true)]
    serve_echo: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Setup {
    Echo,
    Sqlite,
    Postgres,
    /// On one PostgreSQL, with a room's two players on different ones
    TwoRelays,
}

impl Setup {
    async fn start(self) -> (Vec<Server>, Option<TestDatabase>) {
        let (database, relays) = match self {
            Setup::Echo => {
                let mut command = Command::new(std::env::current_exe().unwrap());
                command.arg("--serve-echo");
                return (vec![Server::start(command)], None);
            }
            Setup::Sqlite => (TestDatabase::sqlite().await, 1),
            Setup::Postgres => (TestDatabase::postgres().await, 1),
            Setup::TwoRelays => (TestDatabase::postgres().await, 2),
        };
        ((0..relays).map(|_| Server::relay(&database, "")).collect(), Some(database))
    }

    /// The room's writer and its reader, and what the writer needs to go on.
    async fn open_room(self, servers: &[Server], room: u32) -> ([Socket; 2], (Log, SigningKey)) {
        // Each room comes from an address of its own, by way of a proxy.
        let address = Ipv4Addr::from_bits(Ipv4Addr::new(10, 0, 0, 0).to_bits() + room).to_string();
        let headers = [("x-forwarded-for", &*address)];
        let mut writer = Client::open(&servers[0].address, &headers).await.unwrap();
        let mut reader = Client::open(&servers[servers.len() - 1].address, &headers).await.unwrap();
        let mut log = Log::new(room_id(room));
        if self != Setup::Echo {
            writer.append(&mut log, "create").await.unwrap();
            reader.append(&mut log, "join").await.unwrap();
            writer.subscribe(log.room, log.length).await.unwrap();
            reader.subscribe(log.room, log.length).await.unwrap();
        }
        ([writer.socket, reader.socket], (log, writer.key))
    }
}

/// Scattered, as real ones are. Neighbouring ids would share index pages and flatter the database.
fn room_id(room: u32) -> u128 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    u128::from(room).wrapping_mul(GOLDEN_RATIO)
}

fn main() {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if options.serve_echo {
        return tokio::runtime::Runtime::new().unwrap().block_on(echo::serve());
    }
    let Options { rooms, moves_per_second, seconds, entry_size, .. } = options;
    println!("{} connections in {rooms} rooms, {moves_per_second} moves a second for {seconds} s", 2 * rooms);
    println!("Entries of {entry_size} bytes; load average before the run {}\n", usage::load_average());
    println!("| Setup | Median, ms | 99th percentile, ms | Worst, ms | Peak memory, MB | Cores busy |");
    println!("| --- | --- | --- | --- | --- | --- |");
    // One thread, to leave the rest of the machine to what is measured.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for &setup in &options.setups {
        runtime.block_on(measure(setup, &options));
    }
}

async fn measure(setup: Setup, options: &Options) {
    let (servers, _database) = setup.start().await;
    let opening = stream::iter(0..options.rooms).map(|room| setup.open_room(&servers, room));
    let (rooms, logs): (Vec<_>, Vec<_>) = opening.buffered(ROOMS_OPENED_AT_ONCE).unzip().await;
    let moves = sign_moves(logs, options);

    // Lets every listener take its first look at its socket before the clock starts.
    let epoch = Instant::now() + Duration::from_secs(2);
    let (delivered, mut deliveries) = mpsc::unbounded_channel();
    let mut listeners = JoinSet::new();
    let mut writers = Vec::new();
    for [writer, reader] in rooms {
        let (sink, writer) = writer.split();
        writers.push(sink);
        // The echo returns the writer's own frame. A relay gives the reader an entry.
        listeners.spawn(listen(writer, APPEND, epoch, delivered.clone()));
        listeners.spawn(listen(reader.split().1, ENTRY, epoch, delivered.clone()));
    }
    tokio::time::sleep_until(epoch.into()).await;

    let processes = || servers.iter().map(|server| server.process.id());
    let processor_time = || processes().map(usage::processor_time).sum::<Duration>();
    let (started, used_before) = (Instant::now(), processor_time());
    send_moves(&mut writers, moves, epoch).await;
    let mut delays = Vec::new();
    for _ in 0..options.moves_per_second * options.seconds {
        let delivery = tokio::time::timeout(PATIENCE, deliveries.recv()).await.expect("a move was lost");
        delays.push(delivery.unwrap().unwrap_or_else(|reason| panic!("a move was refused: {reason}")));
    }
    let cores = (processor_time() - used_before).div_duration_f64(started.elapsed());
    let memory: f64 = processes().map(usage::peak_megabytes).sum();

    delays.sort();
    let [median, p99, worst] = [50, 99, 100]
        .map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0);
    println!("| {setup:?} | {median:.1} | {p99:.1} | {worst:.1} | {memory:.0} | {cores:.2} |");
    listeners.shutdown().await;
}

/// Each move, and when it is due. They are signed beforehand, since that is the players' work and not the relay's.
fn sign_moves(mut logs: Vec<(Log, SigningKey)>, options: &Options) -> Vec<(Duration, Message)> {
    let sign = |index: u32| {
        let due = Duration::from_secs(index.into()) / options.moves_per_second;
        let padding = vec![0; usize::from(options.entry_size) - BARE_ENTRY - size_of::<u64>()];
        let (log, key) = &mut logs[(index % options.rooms) as usize];
        let entry = log.add(key, [&padding[..], &(due.as_nanos() as u64).to_be_bytes()].concat());
        (due, Message::binary(entry.frame().encode()))
    };
    (0..options.moves_per_second * options.seconds).map(sign).collect()
}

/// An open loop: each entry ends in the time that it was due, so a stall anywhere counts against every move
/// that it held up.
async fn send_moves(
    writers: &mut [SplitSink<Socket, Message>],
    moves: Vec<(Duration, Message)>,
    epoch: Instant,
) {
    for (room, (due, message)) in (0..writers.len()).cycle().zip(moves) {
        tokio::time::sleep_until((epoch + due).into()).await;
        writers[room].send(message).await.unwrap();
    }
}

/// Reports how late each frame of `kind` is, and any refusal.
async fn listen(
    mut socket: SplitStream<Socket>,
    kind: u8,
    epoch: Instant,
    delivered: mpsc::UnboundedSender<Result<Duration, String>>,
) {
    while let Some(Ok(message)) = socket.next().await {
        let Message::Binary(bytes) = message else { continue };
        let frame = Frame::decode(&bytes);
        if frame.kind == kind {
            let due = Duration::from_nanos(u64::from_be_bytes(*frame.body.last_chunk().unwrap()));
            delivered.send(Ok(epoch.elapsed() - due)).unwrap();
        } else if frame.kind == REFUSED {
            delivered.send(Err(String::from_utf8_lossy(&frame.body[1..]).into())).unwrap();
        }
    }
}
