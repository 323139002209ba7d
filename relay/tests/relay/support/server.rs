use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::client::Client;
use super::database::TestDatabase;
use super::log::Log;

pub const RELAY: &str = env!("CARGO_BIN_EXE_seabattle-relay");

/// Killed when dropped.
pub struct Server {
    pub address: String,
    pub process: Child,
    log: Option<JoinHandle<String>>,
}

impl Server {
    pub fn relay(database: &TestDatabase, flags: &str) -> Self {
        let mut command = Command::new(RELAY);
        command.args(["--listen", "127.0.0.1:0", "--database", &database.url]).args(flags.split_whitespace());
        Self::start(command)
    }

    /// Waits until the program says where it listens.
    pub fn start(mut command: Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines =
            BufReader::new(process.stderr.take().unwrap()).lines().map(|line| line.unwrap() + "\n");
        let mut log = String::new();
        let address = loop {
            log += &lines.next().unwrap_or_else(|| panic!("it did not start: {log}"));
            if let Some((_, rest)) = log.split_once("listening on ") {
                break rest.split('/').nth(2).unwrap().to_owned();
            }
        };
        let log = Some(thread::spawn(move || log + &lines.collect::<String>()));
        Self { address, process, log }
    }

    pub async fn connect(&self) -> Client {
        self.connect_with(&[]).await
    }

    pub async fn connect_with(&self, headers: &[(&'static str, &str)]) -> Client {
        let mut client = Client::open(&self.address, headers).await.unwrap();
        client.hello().await;
        client
    }

    /// The host and the guest of room 1, who have written an entry each and follow nothing yet.
    pub async fn game(&self) -> (Client, Client, Log) {
        let (mut host, mut guest, mut log) = (self.connect().await, self.connect().await, Log::new(1));
        host.append(&mut log, "create").await.unwrap();
        guest.append(&mut log, "join").await.unwrap();
        (host, guest, log)
    }

    /// A response's head, in lower case, and its body. Each header ends in `\r\n`.
    pub async fn get(&self, path: &str, headers: &str) -> (String, Vec<u8>) {
        let mut socket = TcpStream::connect(&self.address).await.unwrap();
        socket.write_all(format!("GET {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).await.unwrap();
        let mut response = Vec::new();
        socket.read_to_end(&mut response).await.unwrap();
        let body = response.split_off(response.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(response).unwrap().to_lowercase(), body)
    }

    pub async fn metric(&self, name: &str) -> f64 {
        let report = String::from_utf8(self.get("/metrics", "").await.1).unwrap();
        let value = report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    pub fn terminate(&self) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", self.process.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for it to end, and gives all that it logged.
    pub fn finish(mut self) -> (ExitStatus, String) {
        (self.process.wait().unwrap(), self.log.take().unwrap().join().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
