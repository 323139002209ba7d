//! Posting a message to a browser's push service (RFC 8030).

mod encryption;
mod services;
mod vapid;

use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::body::Body;
use axum::http::{Request, StatusCode, Uri, header};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use seabattle_wire::PushTarget;
use tokio::sync::Semaphore;

use self::encryption::encrypt;
use self::services::is_a_browsers;
pub use self::vapid::VapidKey;
use crate::origin::Origin;
use crate::tls;

const TIMEOUT: Duration = Duration::from_secs(20);
/// Each may need a socket.
const POSTS_AT_ONCE: usize = 256;
/// How long the service keeps a message for a phone that is off: the three days that a move may take.
const SECONDS_TO_LIVE: u32 = 3 * 24 * 60 * 60;
const LONGEST_ENDPOINT: usize = 2048;

pub enum Delivery {
    Accepted,
    /// The subscription has ended.
    Gone,
}

pub struct Pusher {
    key: VapidKey,
    also_allowed: Vec<Origin>,
    /// It follows no redirect and uses no proxy.
    client: Client<HttpsConnector<HttpConnector>, Body>,
    posts: Semaphore,
}

impl Pusher {
    pub fn new(key: VapidKey, also_allowed: Vec<Origin>) -> Result<Self> {
        let tls = HttpsConnectorBuilder::new().with_provider_and_webpki_roots(tls::provider())?;
        let connector = tls.https_or_http().enable_all_versions().build();
        let client = Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector);
        Ok(Self { key, also_allowed, client, posts: Semaphore::new(POSTS_AT_ONCE) })
    }

    pub fn public_key(&self) -> [u8; 65] {
        self.key.public()
    }

    /// Whether the endpoint is allowed and the key is sound. It sends nothing.
    pub fn can_reach(&self, target: &PushTarget) -> bool {
        self.allowed(&target.endpoint).is_some() && encrypt(target, &[]).is_ok()
    }

    /// `contact` tells the service who sends. No error names the endpoint, which is a secret.
    pub async fn post(&self, target: &PushTarget, contact: &str, message: &[u8]) -> Result<Delivery> {
        let (endpoint, origin) = self.allowed(&target.endpoint).context("its --push-origin is gone")?;
        let request = Request::post(endpoint)
            .header(header::AUTHORIZATION, self.key.authorization(&origin, contact)?)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", SECONDS_TO_LIVE)
            .header("urgency", "high")
            .body(encrypt(target, message)?.into())?;
        let post = async {
            let _turn = self.posts.acquire().await?;
            anyhow::Ok(self.client.request(request).await?.status())
        };
        let answer = tokio::time::timeout(TIMEOUT, post).await.unwrap_or_else(|late| Err(late.into()));
        match answer.with_context(|| format!("no answer from {origin}"))? {
            status if status.is_success() => Ok(Delivery::Accepted),
            StatusCode::NOT_FOUND | StatusCode::GONE => Ok(Delivery::Gone),
            status => bail!("{origin} answered {status}"),
        }
    }

    fn allowed(&self, endpoint: &str) -> Option<(Uri, Origin)> {
        let url = endpoint.parse().ok().filter(|_| endpoint.len() <= LONGEST_ENDPOINT)?;
        let origin = Origin::of(&url).filter(|it| is_a_browsers(it) || self.also_allowed.contains(it))?;
        Some((url, origin))
    }
}
