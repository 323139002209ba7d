//! Why a connection or an HTTP request is turned away.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use tracing::warn;

use crate::metrics::ByReason;

/// A flood must not fill the log.
const LOG_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Denial {
    Connections,
    AddressConnections,
    Downloads,
    ForeignPage,
    HiddenClient,
}

impl Denial {
    /// The status, a name for the metrics, and the reason.
    fn describe(self) -> (StatusCode, &'static str, &'static str) {
        match self {
            Self::Connections => (
                StatusCode::SERVICE_UNAVAILABLE,
                "too-many-connections",
                "this relay is at its --connections, or at the system's limit on open files",
            ),
            Self::AddressConnections => (
                StatusCode::TOO_MANY_REQUESTS,
                "too-many-address-connections",
                "the address is at this relay's --address-connections",
            ),
            Self::Downloads => (
                StatusCode::TOO_MANY_REQUESTS,
                "too-many-downloads",
                "the address is at this relay's --address-downloads",
            ),
            Self::ForeignPage => (
                StatusCode::FORBIDDEN,
                "foreign-page",
                "the page is of another site: name that in --allow-origin, or have the proxy pass on Host",
            ),
            Self::HiddenClient => (
                StatusCode::FORBIDDEN,
                "hidden-client",
                "the proxy does not say whose request this is: have it set X-Forwarded-For",
            ),
        }
    }
}

/// Counts and logs denials. A browser shows a page nothing of a refused WebSocket, so the log is where a host finds the cause.
pub struct Denials {
    counts: ByReason,
    logged_at: Mutex<HashMap<Denial, Instant>>,
}

impl Denials {
    pub fn new(counts: ByReason) -> Self {
        Self { counts, logged_at: Mutex::default() }
    }

    /// Gives the status and the body to answer with.
    pub fn deny(&self, denial: Denial) -> (StatusCode, String) {
        let (status, name, reason) = denial.describe();
        self.counts.count(name);
        let mut logged_at = self.logged_at.lock().expect("nothing panics under this lock");
        if logged_at.get(&denial).is_none_or(|then| then.elapsed() >= LOG_EVERY) {
            logged_at.insert(denial, Instant::now());
            warn!("turned a client away: {reason}");
        }
        (status, format!("{reason}\n"))
    }
}
