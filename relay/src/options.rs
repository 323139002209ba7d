//! The command line.

use std::net::{IpAddr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use axum::http::Uri;
use bytesize::ByteSize;
use clap::{Args, Parser, Subcommand};
use ipnet::IpNet;

use crate::origin::Origin;

/// Stores and forwards the encrypted moves of Sea Battle's online games, and can serve the site.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The address and port to listen on; 0.0.0.0:8080 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// The built site, to serve at /
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,

    /// sqlite://FILE, or postgres://USER:PASSWORD@HOST/DATABASE for any number of relays
    // Parsed later, because clap would print a mistyped address with its password.
    #[arg(long, value_name = "URL", default_value = "sqlite://rooms.db")]
    #[arg(env = "SEABATTLE_DATABASE", hide_env_values = true, global = true)]
    pub database: String,

    /// The size of the pool of connections to PostgreSQL
    #[arg(long, value_name = "COUNT", default_value = "8")]
    pub database_connections: NonZeroUsize,

    /// Where other devices reach the site, for invites made at localhost. The host 0.0.0.0 stands for this
    /// machine on the local network [default: the address of --listen, given --site]
    #[arg(long, value_name = "URL", value_parser = site_url)]
    pub invite_url: Option<Uri>,

    /// Another site whose pages may use this relay, such as https://example.com; may be repeated
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',')]
    pub allow_origin: Vec<Origin>,

    /// The address and port to serve /metrics on, which is otherwise off
    #[arg(long, value_name = "ADDRESS")]
    pub metrics_listen: Option<SocketAddr>,

    /// A proxy on another machine whose X-Forwarded-For is believed, such as 10.0.0.0/8; may be repeated
    #[arg(long, value_name = "NETWORK", value_parser = network, value_delimiter = ',')]
    pub trusted_proxy: Vec<IpNet>,

    /// A push service to post turn alerts to besides the browsers' own, such as https://push.example.com; may be
    /// repeated
    #[arg(long, value_name = "ORIGIN")]
    pub push_origin: Vec<Origin>,

    /// error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log_level: tracing::Level,

    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

impl Options {
    /// Whether the host has named this site.
    pub fn allows(&self, origin: &Origin) -> bool {
        self.allow_origin.contains(origin)
            || self.invite_url.as_ref().and_then(Origin::of).as_ref() == Some(origin)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Copies the SQLite database into a new file. The relay may be running
    Backup { file: PathBuf },
    /// Puts a backup in the SQLite database's place, and keeps the old one beside it. Stop the relay first
    Restore { file: PathBuf },
}

#[derive(Args, Clone)]
pub struct Limits {
    /// The largest entry, without its envelopes
    #[arg(long, value_name = "SIZE", default_value = "8KiB")]
    pub entry_size: ByteSize,

    /// The most entries in a room; each seat has half
    #[arg(long, value_name = "COUNT", default_value = "8192")]
    pub room_entries: NonZeroU32,

    /// The most that a room's entries and envelopes may add up to; each seat has half
    #[arg(long, value_name = "SIZE", default_value = "4MiB")]
    pub room_size: ByteSize,

    /// The most connections that may follow a room; its seats are let in regardless
    #[arg(long, value_name = "COUNT", default_value = "32")]
    pub room_connections: NonZeroUsize,

    /// The most rooms that a connection may follow
    #[arg(long, value_name = "COUNT", default_value = "64")]
    pub subscriptions: NonZeroU32,

    /// How fast a connection may go on appending
    #[arg(long, value_name = "COUNT", default_value = "10")]
    pub appends_per_second: NonZeroU32,

    /// How many entries a connection may append at once, as it does to refill a lost room
    #[arg(long, value_name = "COUNT", default_value = "8192")]
    pub append_burst: NonZeroU32,

    /// How many new rooms an address may open in an hour
    #[arg(long, value_name = "COUNT", default_value = "60")]
    pub rooms_per_hour: NonZeroU32,

    /// The most connections to this relay, WebSockets or not
    #[arg(long, value_name = "COUNT", default_value = "50000")]
    pub connections: NonZeroU32,

    /// The most connections from one address
    #[arg(long, value_name = "COUNT", default_value = "512")]
    pub address_connections: NonZeroU32,

    /// How much an address may send and receive over WebSockets in a minute
    #[arg(long, value_name = "SIZE", default_value = "16MiB")]
    pub address_traffic: ByteSize,

    /// How much of the site an address may download in a minute
    #[arg(long, value_name = "SIZE", default_value = "256MiB")]
    pub address_downloads: ByteSize,

    /// How much of the store the rooms that one address has opened may take [default: a sixteenth of --store-size,
    /// and at least 1MiB]
    #[arg(long, value_name = "SIZE")]
    pub address_store: Option<ByteSize>,

    /// The most that the database takes on disk. New rooms are refused well before, so that games can finish
    #[arg(long, value_name = "SIZE", default_value = "1GiB")]
    pub store_size: ByteSize,

    /// How long a room is kept after its last entry
    #[arg(long, value_name = "TIME", default_value = "30d", value_parser = duration)]
    pub expiry: Duration,

    /// How long a room is kept if nobody has joined it [default: --expiry]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub unjoined_expiry: Option<Duration>,

    /// How often expired rooms are deleted and the store is measured
    #[arg(long, value_name = "TIME", default_value = "10m", value_parser = duration)]
    pub tidy_every: Duration,

    /// A connection that takes this long to send a whole request is dropped
    #[arg(long, value_name = "TIME", default_value = "15s", value_parser = duration)]
    pub request_timeout: Duration,

    /// A connection that takes this long to accept a frame is dropped
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub send_timeout: Duration,

    /// A connection that answers no ping for this long is dropped
    #[arg(long, value_name = "TIME", default_value = "45s", value_parser = duration)]
    pub silence_timeout: Duration,
}

fn duration(text: &str) -> Result<Duration, String> {
    const CENTURY: Duration = Duration::from_secs(100 * 366 * 24 * 60 * 60);
    let duration = humantime::parse_duration(text).map_err(|cause| cause.to_string())?;
    let sensible = (Duration::from_millis(1)..=CENTURY).contains(&duration);
    sensible.then_some(duration).ok_or_else(|| "expected a time from 1ms to 100years".into())
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse().or_else(|_| single()).map_err(|_| "expected an IP address, or a network such as 10.0.0.0/8")
}

fn site_url(text: &str) -> Result<Uri, &'static str> {
    let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https"));
    text.parse().ok().filter(is_web).ok_or("expected an address that starts with http:// or https://")
}
