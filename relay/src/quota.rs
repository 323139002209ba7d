//! Rate limits.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use ipnet::Ipv6Net;

pub struct TokenBucket {
    capacity: f64,
    tokens_per_second: f64,
    tokens: f64,
    counted_at: Instant,
}

impl TokenBucket {
    /// A full bucket that gains `refill` tokens every `period`.
    pub fn new(capacity: NonZeroU32, refill: NonZeroU32, period: Duration, now: Instant) -> Self {
        let capacity = f64::from(capacity.get());
        let tokens_per_second = f64::from(refill.get()) / period.as_secs_f64();
        Self { capacity, tokens_per_second, tokens: capacity, counted_at: now }
    }

    pub fn take(&mut self, now: Instant) -> bool {
        self.tokens = self.tokens_at(now);
        self.counted_at = now;
        let granted = self.tokens >= 1.0;
        if granted {
            self.tokens -= 1.0;
        }
        granted
    }

    fn tokens_at(&self, now: Instant) -> f64 {
        let gained = now.duration_since(self.counted_at).as_secs_f64() * self.tokens_per_second;
        self.capacity.min(self.tokens + gained)
    }
}

/// How many more rooms each address may open.
pub struct RoomQuota {
    per_hour: NonZeroU32,
    buckets: Mutex<HashMap<IpAddr, TokenBucket>>,
}

impl RoomQuota {
    pub fn new(per_hour: NonZeroU32) -> Self {
        Self { per_hour, buckets: Mutex::default() }
    }

    pub fn take(&self, address: IpAddr, now: Instant) -> bool {
        const HOUR: Duration = Duration::from_secs(60 * 60);
        let full = || TokenBucket::new(self.per_hour, self.per_hour, HOUR, now);
        self.buckets().entry(household(address)).or_insert_with(full).take(now)
    }

    /// For a room that was not made after all.
    pub fn give_back(&self, address: IpAddr) {
        if let Some(bucket) = self.buckets().get_mut(&household(address)) {
            bucket.tokens += 1.0;
        }
    }

    pub fn forget_idle(&self, now: Instant) {
        self.buckets().retain(|_, bucket| bucket.tokens_at(now) < bucket.capacity);
    }

    fn buckets(&self) -> MutexGuard<'_, HashMap<IpAddr, TokenBucket>> {
        self.buckets.lock().expect("nothing panics under this lock")
    }
}

/// One IPv6 customer has a whole /64 to pick addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Net::new_assert(address, 64).network().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(value: u32) -> NonZeroU32 {
        value.try_into().unwrap()
    }

    #[test]
    fn a_bucket_gives_its_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut bucket = TokenBucket::new(count(25), count(10), Duration::from_secs(1), start);
        let mut granted_at =
            |seconds| (0..100).filter(|_| bucket.take(start + Duration::from_secs(seconds))).count();
        assert_eq!([0, 0, 1, 3, 1000].map(&mut granted_at), [25, 0, 10, 20, 25]);
    }

    #[test]
    fn an_ipv6_network_shares_one_quota() {
        let (quota, now) = (RoomQuota::new(count(1)), Instant::now());
        let addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2"];
        let granted = addresses.map(|address| quota.take(address.parse().unwrap(), now));
        assert_eq!(granted, [true, false, true, true, true]);
    }

    #[test]
    fn an_address_is_forgotten_only_once_its_quota_is_whole() {
        let (quota, start) = (RoomQuota::new(count(1)), Instant::now());
        quota.take([192, 0, 2, 1].into(), start);
        let remembered = [59, 61].map(|minutes| {
            quota.forget_idle(start + Duration::from_secs(minutes * 60));
            quota.buckets().len()
        });
        assert_eq!(remembered, [1, 0]);
    }
}
