//! Sea Battle's relay: an append-only log for each room, over WebSocket.
//!
//! It knows no rules and cannot read an entry. `docs/hosting.md` has the flags and the wire format.

mod address;
mod alerts;
mod cluster;
mod connection;
mod http;
mod hub;
mod metrics;
mod options;
mod push;
mod quota;
mod relay;
mod store;
mod uptime;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::TcpListener;
use tokio::signal;
use tracing::{debug, error, info, warn};

use crate::cluster::Cluster;
use crate::hub::Hub;
use crate::options::Options;
use crate::push::{Pusher, VapidKey};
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
    if let Some(site) = &options.site {
        ensure!(
            site.is_dir(),
            "--site {} is not a folder: build it with `trunk build --release`",
            site.display()
        );
    }
    let database: Database = options.database.parse()?;
    let stop_signal = stop_signal()?;
    // Every connection is an open file, and the usual allowance is 1,024.
    let open_files =
        rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let listener = TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let listening = listener.local_addr()?;
    let invite_url = address::invite_url(&options, listening);

    let store = Store::open(&database, options.database_connections).await?;
    let push_key =
        store.push_key(&VapidKey::generate()?).await.context("cannot keep a key for turn alerts")?;
    let pusher = Pusher::new(VapidKey::from_pkcs8(&push_key)?, options.push_origin.clone())?;
    let (hub, cluster) = match database {
        Database::Sqlite(_) => (Arc::new(Hub::alone()), None),
        Database::Postgres(config) => {
            let (hub, cluster) = Cluster::join(*config, &store);
            (hub, Some(cluster))
        }
    };
    let relay = Arc::new(Relay::new(options, store, hub, pusher, invite_url));
    relay.probe().await;
    tokio::spawn(relay.clone().keep_probing());
    relay.tidy().await?;
    tokio::spawn(relay.clone().keep_tidy());

    match relay.options.site {
        Some(_) => info!(open_files, "listening on http://{listening}/"),
        None => info!(open_files, "listening on ws://{listening}/relay"),
    }
    if let Some(url) = &relay.invite_url {
        info!("other devices can play at {url}");
    }
    let listener = listener.tap_io(|socket| {
        if let Err(cause) = socket.set_nodelay(true) {
            debug!("cannot turn off Nagle's algorithm: {cause}");
        }
    });
    let routes = http::routes(relay.clone()).into_make_service_with_connect_info::<SocketAddr>();
    let server = axum::serve(listener, routes).with_graceful_shutdown(relay.shutdown_begun());
    let server = tokio::spawn(server.into_future());

    stop_signal.await;
    info!("stopping");
    let finish = async {
        relay.shut_down().await;
        if let Some(cluster) = cluster {
            cluster.leave().await;
        }
        server.await
    };
    match tokio::time::timeout(SHUTDOWN_GRACE, finish).await {
        Ok(served) => served??,
        Err(_) => warn!("gave up waiting for the last requests"),
    }
    Ok(())
}

/// Listens from now on, so that a signal that comes during the start is not fatal.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = signal::unix::signal(signal::unix::SignalKind::interrupt())?;
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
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
