//! The addresses that the relay answers at.

mod denial;
mod peer;
mod server;
mod site;

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Extension, Router};
use seabattle_wire::HEADER_SIZE;
use tokio::net::TcpListener;
use tower_http::set_header::SetResponseHeaderLayer;

use self::denial::{Denial, Denials};
use self::server::Admitted;
pub use self::server::listen;
pub use self::site::check as check_site;
use crate::connection::Connection;
use crate::metrics;
use crate::origin::Origin;
use crate::relay::Relay;

/// Most frames fit, and the library's own 128 kB for each connection would be most of the relay's memory.
const READ_BUFFER_SIZE: usize = 1024;
/// Room for an entry's envelopes, and for one that is too large to be refused by name. More closes the connection.
const OVERSIZE_ALLOWANCE: usize = 64 * 1024;
/// What a request counts as before its answer's own bytes, so that empty answers are rationed too.
const REQUEST_COST: u64 = 2048;
/// A push service takes the page's origin as a way to reach the sender, and so it is stored.
const LONGEST_ORIGIN: usize = 300;
const METRICS_CONNECTIONS: usize = 8;

#[derive(Clone)]
struct Routes {
    relay: Arc<Relay>,
    denials: Arc<Denials>,
}

impl Routes {
    fn new(relay: Arc<Relay>) -> Self {
        Self { denials: Denials::new(relay.metrics.refusals.clone()).into(), relay }
    }

    fn client(&self, admitted: &Admitted, headers: &HeaderMap) -> IpAddr {
        admitted.peer.client(headers, &self.relay.options.trusted_proxy)
    }
}

/// Serves the players, on at most `places` connections, until the relay shuts down.
pub async fn serve(listener: TcpListener, relay: Arc<Relay>, places: usize) {
    let state = Routes::new(relay);
    let mut routes = Router::new().route("/healthz", get(health));
    if let Some(folder) = &state.relay.options.site {
        routes = routes.fallback_service(any(site::serve).with_state(folder.clone()));
    }
    let always = |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    let routes = routes
        .layer(middleware::from_fn_with_state(state.clone(), ration))
        .route("/relay", get(socket))
        // The site's file names carry no hash, so a cache must ask before it uses its copy.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(header::REFERRER_POLICY, "no-referrer"))
        // The pages carry the rest of their policy, but this part works only as a header.
        .layer(always(header::CONTENT_SECURITY_POLICY, "frame-ancestors 'self'"))
        .with_state(state.clone());
    server::serve(listener, routes, places, state.relay, state.denials).await;
}

pub async fn serve_metrics(listener: TcpListener, relay: Arc<Relay>) {
    let state = Routes::new(relay);
    let routes = Router::new().route("/metrics", get(report)).with_state(state.clone());
    server::serve(listener, routes, METRICS_CONNECTIONS, state.relay, state.denials).await;
}

async fn ration(
    State(routes): State<Routes>,
    Extension(admitted): Extension<Admitted>,
    request: Request,
    next: Next,
) -> Response {
    let allowance = routes.relay.quotas.of(routes.client(&admitted, request.headers()));
    if allowance.downloads.take(REQUEST_COST) {
        let response = next.run(request).await;
        let length =
            response.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
        if allowance.downloads.take(length.unwrap_or_default()) {
            return response;
        }
    }
    routes.denials.deny(Denial::Downloads).into_response()
}

async fn socket(
    State(routes): State<Routes>,
    Extension(admitted): Extension<Admitted>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, (StatusCode, String)> {
    let (peer, client) = (admitted.peer, routes.client(&admitted, &headers));
    let Routes { relay, denials } = routes;
    if peer.hides_its_client(&headers) {
        return Err(denials.deny(Denial::HiddenClient));
    }
    // Only a browser says where a page is from, and only a page can be made to call on a stranger's behalf.
    let origin = headers.get(header::ORIGIN).map(|origin| {
        let is_welcome = |origin: &Origin| peer.serves(origin, &headers) || relay.options.allows(origin);
        let origin = origin.to_str().ok().filter(|text| text.len() <= LONGEST_ORIGIN);
        origin
            .and_then(|text| text.parse().ok())
            .filter(is_welcome)
            .ok_or_else(|| denials.deny(Denial::ForeignPage))
    });
    let site = origin.transpose()?.filter(|origin| origin.is_secure).map(|origin| origin.to_string());
    let connect =
        || relay.quotas.of(client).connect().ok_or_else(|| denials.deny(Denial::AddressConnections));
    let own_place = peer.is_trusted.then(connect).transpose()?;

    let entry_size = relay.options.limits.entry_size.as_u64() as usize;
    let largest_frame = entry_size.saturating_add(HEADER_SIZE + OVERSIZE_ALLOWANCE);
    Ok(upgrade
        .read_buffer_size(READ_BUFFER_SIZE)
        .write_buffer_size(0)
        // The library answers pings by itself, and would queue those answers without end.
        .max_write_buffer_size(largest_frame)
        .max_frame_size(largest_frame)
        .max_message_size(largest_frame)
        .on_upgrade(async move |socket| {
            Connection::new(relay, socket, client, site.unwrap_or_default()).run().await;
            drop((admitted, own_place));
        }))
}

async fn health(State(Routes { relay, .. }): State<Routes>) -> impl IntoResponse {
    // In a task, so that a client who hangs up cuts no query short.
    match tokio::spawn(async move { relay.is_healthy().await }).await {
        Ok(true) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot store: the relay's log says why\n"),
    }
}

async fn report(State(Routes { relay, .. }): State<Routes>) -> impl IntoResponse {
    relay.metrics.followed_rooms.set(relay.hub.followed_rooms().len() as i64);
    if let Ok(size) = relay.store.size().await {
        relay.metrics.store_bytes.set(size as i64);
    }
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], relay.metrics.report())
}
