//! Accepts connections, each counted from its first moment, with bounded buffers and no wait without an end.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::StatusCode;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tracing::error;

use super::denial::{Denial, Denials};
use super::peer::Peer;
use crate::relay::Relay;

/// What the system may queue for one connection, each way. Left alone, it grows to megabytes.
const SOCKET_BUFFER_SIZE: u32 = 64 * 1024;
/// The most that a request's headers, or the unsent part of its answer, may take.
const HTTP_BUFFER_SIZE: usize = 32 * 1024;
const BACKLOG: u32 = 1024;
/// How many of those who are turned away are told why at once, and for how long. The rest are only closed.
const REFUSALS_AT_ONCE: usize = 32;
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
const ACCEPT_RETRY: Duration = Duration::from_secs(1);

/// A connection that was let in. Each of its requests carries this, and it is counted until the last copy is dropped.
#[derive(Clone)]
pub struct Admitted {
    pub peer: Peer,
    _places: Arc<(OwnedSemaphorePermit, Option<OwnedSemaphorePermit>)>,
}

pub fn listen(address: SocketAddr) -> Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would let another program take over the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SOCKET_BUFFER_SIZE)?;
        socket.set_recv_buffer_size(SOCKET_BUFFER_SIZE)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().with_context(|| format!("cannot listen on {address}"))
}

/// Serves at most `places` connections at once, until the relay shuts down.
pub async fn serve(
    listener: TcpListener,
    routes: Router,
    places: usize,
    relay: Arc<Relay>,
    denials: Arc<Denials>,
) {
    let (places, refusals) = (Arc::new(Semaphore::new(places)), Arc::new(Semaphore::new(REFUSALS_AT_ONCE)));
    let mut shutdown = std::pin::pin!(relay.shutdown_begun());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut shutdown => return,
        };
        let (stream, from) = match accepted {
            Ok(accepted) => accepted,
            Err(cause) if cause.kind() == std::io::ErrorKind::ConnectionAborted => continue,
            Err(cause) => {
                error!("cannot accept a connection: {cause}");
                sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        // These fail only for a connection that has already gone.
        let (Ok(came_to), Ok(())) = (stream.local_addr(), stream.set_nodelay(true)) else { continue };
        match admit(Peer::new(from.ip(), came_to, &relay.options.trusted_proxy), &places, &relay) {
            Ok(admitted) => drop(tokio::spawn(converse(stream, admitted, routes.clone(), relay.clone()))),
            Err(denial) => {
                let answer = denials.deny(denial);
                if let Ok(turn) = refusals.clone().try_acquire_owned() {
                    tokio::spawn(timeout(REFUSAL_TIMEOUT, refuse(stream, answer, turn)));
                }
            }
        }
    }
}

fn admit(peer: Peer, places: &Arc<Semaphore>, relay: &Relay) -> Result<Admitted, Denial> {
    let place = places.clone().try_acquire_owned().map_err(|_| Denial::Connections)?;
    // A proxy's connections are counted by whom they are for, once a request has said that.
    let connect = || relay.quotas.of(peer.address).connect().ok_or(Denial::AddressConnections);
    let own_place = (!peer.is_trusted).then(connect).transpose()?;
    Ok(Admitted { peer, _places: Arc::new((place, own_place)) })
}

async fn refuse(
    mut stream: TcpStream,
    (status, body): (StatusCode, String),
    _turn: OwnedSemaphorePermit,
) -> std::io::Result<()> {
    let answer =
        format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with a request unread would reset the connection, and could lose the answer.
    tokio::io::copy(&mut stream.take(HTTP_BUFFER_SIZE as u64), &mut tokio::io::sink()).await.map(drop)
}

async fn converse(stream: TcpStream, admitted: Admitted, routes: Router, relay: Arc<Relay>) {
    let _holds_up_shutdown = relay.watch_shutdown();
    let limits = &relay.options.limits;
    let mut stream = TimeoutWriter::new(stream);
    // A WebSocket's own timeout comes first, and so names the cause.
    stream.set_timeout(Some(limits.send_timeout * 2));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(admitted.clone());
        routes.call(request)
    });
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.request_timeout)
            .max_buf_size(HTTP_BUFFER_SIZE)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades()
    );
    // However it ends, that is the client's affair.
    tokio::select! {
        _ = &mut connection => return,
        () = relay.shutdown_begun() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
