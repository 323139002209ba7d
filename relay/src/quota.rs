//! What each address may use. It outlasts a connection, so connecting again gains nothing.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ipnet::Ipv6Net;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::bucket::TokenBucket;
use crate::options::Limits;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Allowance {
    connections: Arc<Semaphore>,
    pub rooms: TokenBucket,
    /// Bytes over WebSockets, both ways.
    pub traffic: TokenBucket,
    /// Bytes of the site.
    pub downloads: TokenBucket,
}

impl Allowance {
    pub fn connect(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    fn is_untouched(&self) -> bool {
        let is_connected = Arc::strong_count(&self.connections) > 1;
        !is_connected && [&self.rooms, &self.traffic, &self.downloads].into_iter().all(TokenBucket::is_full)
    }
}

pub struct Quotas {
    limits: Limits,
    allowances: Mutex<HashMap<IpAddr, Arc<Allowance>>>,
}

impl Quotas {
    pub fn new(limits: Limits) -> Self {
        Self { limits, allowances: Mutex::default() }
    }

    pub fn of(&self, address: IpAddr) -> Arc<Allowance> {
        let (limits, each) = (&self.limits, |period, amount| TokenBucket::full(amount, amount, period));
        // However few the relay's connections, one address never has them all.
        let connections = limits.address_connections.get().min(limits.connections.get().div_ceil(2));
        let fresh = || Allowance {
            connections: Semaphore::new(connections as usize).into(),
            rooms: each(HOUR, limits.rooms_per_hour.get().into()),
            traffic: each(MINUTE, limits.address_traffic.as_u64()),
            downloads: each(MINUTE, limits.address_downloads.as_u64()),
        };
        self.allowances().entry(household(address)).or_insert_with(|| fresh().into()).clone()
    }

    pub fn forget_idle(&self) {
        self.allowances()
            .retain(|_, allowance| Arc::strong_count(allowance) > 1 || !allowance.is_untouched());
    }

    fn allowances(&self) -> MutexGuard<'_, HashMap<IpAddr, Arc<Allowance>>> {
        self.allowances.lock().expect("nothing panics under this lock")
    }
}

/// One IPv6 customer has a whole /64 to pick addresses from.
pub fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::options::Options;

    fn one_room_an_hour() -> Quotas {
        Quotas::new(Options::parse_from(["relay", "--rooms-per-hour", "1"]).limits)
    }

    #[test]
    fn an_ipv6_network_shares_one_quota() {
        let quotas = one_room_an_hour();
        let addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2"];
        let granted = addresses.map(|address| quotas.of(address.parse().unwrap()).rooms.take(1));
        assert_eq!(granted, [true, false, true, true, true]);
    }

    #[tokio::test(start_paused = true)]
    async fn an_address_is_forgotten_only_once_it_has_left_and_its_quota_is_whole() {
        let quotas = one_room_an_hour();
        quotas.of([192, 0, 2, 1].into()).rooms.take(1);
        let _connected = quotas.of([192, 0, 2, 2].into()).connect();
        for (minutes, remembered) in [(59, 2), (2, 1)] {
            tokio::time::advance(MINUTE * minutes).await;
            quotas.forget_idle();
            assert_eq!(quotas.allowances().len(), remembered);
        }
    }
}
