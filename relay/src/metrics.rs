//! What `/metrics` reports. Nothing here names a room or an address.

use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone, Debug, Default)]
pub struct ByReason(Family<[(&'static str, &'static str); 1], Counter>);

impl ByReason {
    pub fn count(&self, reason: &'static str) {
        self.0.get_or_create(&[("reason", reason)]).inc();
    }
}

pub struct Metrics {
    pub connections: Gauge,
    pub followed_rooms: Gauge,
    pub store_bytes: Gauge,
    pub rooms_opened: Counter,
    pub rooms_expired: Counter,
    pub entries_stored: Counter,
    pub append_seconds: Histogram,
    pub refusals: ByReason,
    pub disconnections: ByReason,
    pub alerts: ByReason,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("relay");
        let half_a_millisecond_to_four_seconds = exponential_buckets(0.0005, 2.0, 14);
        let append_seconds = Histogram::new(half_a_millisecond_to_four_seconds);
        registry.register(
            "append_seconds",
            "Time that the database took over an append",
            append_seconds.clone(),
        );
        Self {
            connections: add(&mut registry, "connections", "Open WebSockets"),
            followed_rooms: add(&mut registry, "followed_rooms", "Rooms with a subscriber on this relay"),
            store_bytes: add(
                &mut registry,
                "store_bytes",
                "What the rooms take on disk, as --store-size counts it",
            ),
            rooms_opened: add(&mut registry, "rooms_opened", "New rooms"),
            rooms_expired: add(&mut registry, "rooms_expired", "Rooms deleted for their age"),
            entries_stored: add(&mut registry, "entries_stored", "New entries"),
            append_seconds,
            refusals: ByReason(add(&mut registry, "refusals", "Requests refused")),
            disconnections: ByReason(add(&mut registry, "disconnections", "WebSockets closed")),
            alerts: ByReason(add(&mut registry, "alerts", "Turn alerts posted, by how that ended")),
            registry,
        }
    }

    pub fn report(&self) -> String {
        let mut report = String::new();
        text::encode(&mut report, &self.registry).expect("a string takes any text");
        report
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
