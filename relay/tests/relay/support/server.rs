use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::client::Client;
use super::database::TestDatabase;
use super::log::Log;

pub const RELAY: &str = env!("CARGO_BIN_EXE_seabattle-relay");

/// Killed when dropped.
pub struct Server {
    pub address: String,
    pub process: Child,
    metrics: Option<String>,
    log: Option<JoinHandle<String>>,
}

impl Server {
    pub fn relay(database: &TestDatabase, flags: &str) -> Self {
        Self::relay_under("true", database, flags)
    }

    /// `limit` is a shell command, such as `ulimit -n 64`.
    pub fn relay_under(limit: &str, database: &TestDatabase, flags: &str) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{limit} && exec \"$@\""), "sh", RELAY, "--database", &database.url]);
        command
            .args(["--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0"])
            .args(flags.split_whitespace());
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
        let metrics =
            log.split_once("metrics are at ").map(|(_, rest)| rest.split('/').nth(2).unwrap().to_owned());
        let log = Some(thread::spawn(move || log + &lines.collect::<String>()));
        Self { address, process, metrics, log }
    }

    /// From 127.0.0.`machine`, which the relay takes for another machine.
    pub async fn socket_from(&self, machine: u8) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, machine], 0).into()).unwrap();
        socket.connect(self.address.parse().unwrap()).await.unwrap()
    }

    pub async fn connect_from(&self, machine: u8) -> Client {
        let mut client = Client::open_on(self.socket_from(machine).await, &[]).await.unwrap();
        client.hello().await;
        client
    }

    /// The status and the reason with which a WebSocket is refused, if it is.
    pub async fn denial(&self, machine: u8, headers: &str) -> Option<(u16, String)> {
        const UPGRADE: &str = "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
        let mut socket = self.socket_from(machine).await;
        socket.write_all(format!("GET /relay HTTP/1.1\r\n{UPGRADE}{headers}\r\n").as_bytes()).await.unwrap();
        let mut answer = Vec::new();
        loop {
            assert!(socket.read_buf(&mut answer).await.unwrap() > 0, "it hung up with no word");
            match String::from_utf8_lossy(&answer).split_once("\r\n\r\n") {
                Some((head, _)) if head.contains(" 101 ") => return None,
                Some((head, body)) if body.ends_with('\n') => {
                    return Some((head[9..12].parse().unwrap(), body.into()));
                }
                _ => {}
            }
        }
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
        get(TcpStream::connect(&self.address).await.unwrap(), path, headers).await
    }

    pub async fn is_healthy(&self) -> bool {
        self.get("/healthz", "").await.0.contains(" 200 ")
    }

    pub async fn metric(&self, name: &str) -> f64 {
        let socket = TcpStream::connect(self.metrics.as_ref().unwrap()).await.unwrap();
        let report = String::from_utf8(get(socket, "/metrics", "").await.1).unwrap();
        let value = report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    pub fn terminate(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Stops it, and gives all that it logged.
    pub fn log(self) -> String {
        self.terminate();
        self.finish().1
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

pub async fn get(mut socket: TcpStream, path: &str, headers: &str) -> (String, Vec<u8>) {
    socket.write_all(format!("GET {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).await.unwrap();
    let mut response = Vec::new();
    socket.read_to_end(&mut response).await.unwrap();
    let body = response.split_off(response.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(response).unwrap().to_lowercase(), body)
}

/// Runs the relay's program to its end, and gives what it logged: as an error if it failed.
pub fn run(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(RELAY).args(arguments).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    if output.status.success() { Ok(log) } else { Err(log) }
}

/// A folder that passes for the built site, with these files.
pub fn site(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let list: String = files.iter().map(|(name, _)| format!("{name}\n")).collect();
    std::fs::write(folder.path().join("site-files.txt"), list).unwrap();
    folder
}
