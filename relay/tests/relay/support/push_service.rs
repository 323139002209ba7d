//! A stand-in for a browser's push service, on loopback.

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::post;
use ring::agreement::{ECDH_P256, EphemeralPrivateKey};
use ring::rand::SystemRandom;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};

use super::PATIENCE;

/// A post that waits for its answer.
pub struct Post {
    pub device: String,
    pub headers: HeaderMap,
    pub body: Bytes,
    answer: oneshot::Sender<u16>,
}

impl Post {
    pub fn answer(self, status: u16) {
        self.answer.send(status).unwrap();
    }
}

pub struct PushService {
    pub origin: String,
    posts: mpsc::UnboundedReceiver<Post>,
}

impl PushService {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (received, posts) = mpsc::unbounded_channel();
        let take = async move |Path(device), headers, body| {
            let (answer, status) = oneshot::channel();
            received.send(Post { device, headers, body, answer }).unwrap();
            (StatusCode::from_u16(status.await.unwrap_or(500)).unwrap(), [(header::LOCATION, "/redirected")])
        };
        tokio::spawn(axum::serve(listener, Router::new().route("/{device}", post(take))).into_future());
        Self { origin, posts }
    }

    pub fn flag(&self) -> String {
        format!("--push-origin {}", self.origin)
    }

    /// A browser's private key, and the body of the frame that names its subscription.
    pub fn subscribe(&self, device: &str) -> (EphemeralPrivateKey, Vec<u8>) {
        let key = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new()).unwrap();
        let endpoint = format!("{}/{device}", self.origin);
        let target = [key.compute_public_key().unwrap().as_ref(), &[5; 16], endpoint.as_bytes()].concat();
        (key, target)
    }

    pub async fn next(&mut self) -> Post {
        tokio::time::timeout(PATIENCE, self.posts.recv()).await.expect("nothing was posted").unwrap()
    }

    pub fn is_quiet(&self) -> bool {
        self.posts.is_empty()
    }
}
