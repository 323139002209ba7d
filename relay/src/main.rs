//! Sea Battle's relay: an append-only log for each room, over WebSocket.
//!
//! It knows no rules and cannot read an entry. `docs/hosting.md` has the flags and the wire format.

mod alerts;
mod bucket;
mod cluster;
mod connection;
mod http;
mod hub;
mod invite_url;
mod metrics;
mod options;
mod origin;
mod push;
mod quota;
mod relay;
mod store;
mod tls;
mod uptime;

use std::num::NonZeroU32;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Parser;
use tokio::signal;
use tracing::{error, info, warn};

use crate::cluster::Cluster;
use crate::hub::Hub;
use crate::invite_url::invite_url;
use crate::options::{Command, Options};
use crate::relay::Relay;
use crate::store::{Database, Store};

/// How long the requests in hand may take once the relay is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt()
        .with_max_level(options.log_level)
        .with_target(false)
        .with_writer(std::io::stderr)
        // A log on a full disk must not take the games with it.
        .log_internal_errors(false)
        .init();
    match run(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            error!("{cause:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<()> {
    match (&options.command, options.database.parse()?) {
        (None, database) => serve(options, database).await,
        (Some(Command::Backup { file }), Database::Sqlite(path)) => store::back_up(&path, file),
        (Some(Command::Restore { file }), Database::Sqlite(path)) => store::restore(&path, file),
        (Some(_), Database::Postgres(_)) => bail!("for PostgreSQL, use its own pg_dump and pg_restore"),
    }
}

async fn serve(mut options: Options, database: Database) -> Result<()> {
    options.site.as_deref().map(http::check_site).transpose()?;
    let stop_signal = stop_signal()?;
    let connections = options.limits.connections.min(connections_that_fit()?);
    options.limits.connections = connections;
    let listener = http::listen(options.listen)?;
    let metrics_listener = options.metrics_listen.map(http::listen).transpose()?;
    let listening = listener.local_addr()?;
    let invite_url = invite_url(&options, listening);

    let store = Store::open(&database, &options).await?;
    info!("the rooms are in {}", store.location());
    let (hub, cluster) = match database {
        Database::Sqlite(_) => (Arc::new(Hub::alone()), None),
        Database::Postgres(address) => {
            let (hub, cluster) = Cluster::join(*address, &store);
            (hub, Some(cluster))
        }
    };
    let relay = Arc::new(Relay::new(options, store, hub, invite_url).await?);
    relay.probe().await;
    tokio::spawn(relay.clone().keep_probing());
    relay.tidy().await;
    tokio::spawn(relay.clone().keep_tidy());

    if let Some(listener) = metrics_listener {
        info!("metrics are at http://{}/metrics", listener.local_addr()?);
        tokio::spawn(http::serve_metrics(listener, relay.clone()));
    }
    match relay.options.site {
        Some(_) => info!(connections, "listening on http://{listening}/"),
        None => info!(connections, "listening on ws://{listening}/relay"),
    }
    if let Some(url) = &relay.invite_url {
        info!("other devices can play at {url}");
    }
    tokio::spawn(http::serve(listener, relay.clone(), connections.get() as usize));

    stop_signal.await;
    info!("stopping");
    let finish = async {
        relay.shut_down().await;
        if let Some(cluster) = cluster {
            cluster.leave().await;
        }
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        warn!("gave up waiting for the last requests");
    }
    Ok(())
}

/// Every connection is an open file. A quarter of those are left for the database, the site and turn alerts.
fn connections_that_fit() -> Result<NonZeroU32> {
    let files = rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    Ok(u32::try_from(files - files / 4).ok().and_then(NonZeroU32::new).unwrap_or(NonZeroU32::MAX))
}

/// Listens from now on, so that a signal that comes during the start is not fatal.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = signal::unix::signal(signal::unix::SignalKind::interrupt())?;
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    let mut hang_up = signal::unix::signal(signal::unix::SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = hang_up.recv() => {}
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
