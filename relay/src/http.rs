//! The addresses that the relay answers at.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use seabattle_wire::{HEADER_SIZE, Position, Refusal};
use tokio::sync::Semaphore;
use tower_http::compression::CompressionLayer;
use tower_http::services::{ServeDir, ServeFile};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::connection::Connection;
use crate::relay::Relay;
use crate::{address, metrics};

/// Most frames fit, and the library's own 128 kB for each connection would be most of the relay's memory.
const READ_BUFFER_SIZE: usize = 1024;
/// Room for an entry's envelopes, and for one that is too large to be refused by name. More closes the connection.
const OVERSIZE_ALLOWANCE: usize = 64 * 1024;

pub fn routes(relay: Arc<Relay>) -> Router {
    let free_connections = Arc::new(Semaphore::new(relay.options.limits.connections.get() as usize));
    let mut routes = Router::new()
        .route("/relay", get(socket).with_state((relay.clone(), free_connections)))
        .route("/healthz", get(health))
        .route("/metrics", get(report));
    if let Some(folder) = &relay.options.site {
        routes = routes.fallback_service(site(folder));
    }
    let always = |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    routes
        // The site's file names carry no hash, so a cache must ask before it uses its copy.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(header::REFERRER_POLICY, "no-referrer"))
        // The pages carry the rest of their policy, but this part works only as a header.
        .layer(always(header::CONTENT_SECURITY_POLICY, "frame-ancestors 'self'"))
        .with_state(relay)
}

fn site(folder: &Path) -> Router {
    // A release has compressed copies of the game's files. The rest is compressed as it is sent.
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    let files = files.not_found_service(ServeFile::new(folder.join("404.html")));
    Router::new().fallback_service(files).layer(CompressionLayer::new())
}

async fn socket(
    State((relay, free_connections)): State<(Arc<Relay>, Arc<Semaphore>)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(permit) = free_connections.try_acquire_owned() else {
        relay.metrics.refusals.count("too-many-connections");
        return (StatusCode::SERVICE_UNAVAILABLE, "this relay is at its --connections\n").into_response();
    };
    let client = address::client(peer.ip(), &headers, &relay.options.trusted_proxy);
    let site = site_of(&headers).unwrap_or_default().to_owned();
    let entry_size = relay.options.limits.entry_size.as_u64() as usize;
    let largest_frame = entry_size.saturating_add(HEADER_SIZE + OVERSIZE_ALLOWANCE);
    upgrade
        .read_buffer_size(READ_BUFFER_SIZE)
        .max_frame_size(largest_frame)
        .max_message_size(largest_frame)
        .on_upgrade(async move |socket| {
            Connection::new(relay, socket, client, site).run().await;
            drop(permit);
        })
}

/// The page's origin, if a push service would take it as a way to reach the sender.
fn site_of(headers: &HeaderMap) -> Option<&str> {
    const LONGEST: usize = 300;
    let origin = headers.get(header::ORIGIN)?.to_str().ok()?;
    (origin.starts_with("https://") && origin.len() <= LONGEST).then_some(origin)
}

async fn health(State(relay): State<Arc<Relay>>) -> impl IntoResponse {
    match relay.read(Position::default(), 0).await {
        Err(Refusal::StorageFailed) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn report(State(relay): State<Arc<Relay>>) -> impl IntoResponse {
    relay.metrics.followed_rooms.set(relay.hub.followed_rooms().len() as i64);
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], relay.metrics.report())
}
