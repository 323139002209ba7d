//! A rate limit.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use tokio::time::Instant;

pub struct TokenBucket {
    capacity: f64,
    tokens_per_second: f64,
    /// The tokens, and when they were counted.
    counted: Mutex<(f64, Instant)>,
}

impl TokenBucket {
    /// It gains `refill` tokens every `period`.
    pub fn empty(capacity: u64, refill: u64, period: Duration) -> Self {
        let tokens_per_second = refill as f64 / period.as_secs_f64();
        Self { capacity: capacity as f64, tokens_per_second, counted: Mutex::new((0.0, Instant::now())) }
    }

    pub fn full(capacity: u64, refill: u64, period: Duration) -> Self {
        let bucket = Self::empty(capacity, refill, period);
        bucket.give(capacity);
        bucket
    }

    /// Takes them all, or none.
    pub fn take(&self, tokens: u64) -> bool {
        let (left, _) = &mut *self.count();
        let is_granted = *left >= tokens as f64;
        if is_granted {
            *left -= tokens as f64;
        }
        is_granted
    }

    pub fn give(&self, tokens: u64) {
        self.count().0 += tokens as f64;
    }

    pub fn is_full(&self) -> bool {
        self.count().0 >= self.capacity
    }

    fn count(&self) -> MutexGuard<'_, (f64, Instant)> {
        let mut counted = self.counted.lock().expect("nothing panics under this lock");
        let ((tokens, then), now) = (*counted, Instant::now());
        let gained = now.duration_since(then).as_secs_f64() * self.tokens_per_second;
        *counted = (self.capacity.min(tokens + gained), now);
        counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_bucket_gives_its_burst_and_then_its_rate() {
        let bucket = TokenBucket::full(25, 10, Duration::from_secs(1));
        for (seconds, granted) in [(0, 25), (0, 0), (1, 10), (2, 20), (1000, 25)] {
            tokio::time::advance(Duration::from_secs(seconds)).await;
            assert_eq!((0..100).filter(|_| bucket.take(1)).count(), granted);
        }
    }
}
