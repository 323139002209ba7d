//! The database's clock, and how long this relay has been able to store. Times are in milliseconds since 1970.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use seabattle_wire::{Clock, Stamp};

pub const PROBE_EVERY: Duration = Duration::from_secs(5);
/// With no probe for this long the relay was not running, as on a laptop that slept.
const LONGEST_GAP: u64 = 3 * PROBE_EVERY.as_millis() as u64;

pub fn system_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

#[derive(Default)]
pub struct Uptime(Mutex<State>);

#[derive(Default)]
struct State {
    /// How far the database's clock is ahead of this machine's.
    offset: i64,
    /// The first and the last of the probes that have succeeded since anything failed.
    run: Option<(u64, u64)>,
}

impl State {
    fn up_since(&self, now: u64) -> u64 {
        self.run.filter(|&(_, last)| now.abs_diff(last) <= LONGEST_GAP).map_or(now, |(first, _)| first)
    }
}

impl Uptime {
    pub fn set_time(&self, now: u64) {
        self.state().offset = now as i64 - system_time() as i64;
    }

    pub fn probe_succeeded(&self, now: u64) {
        let mut state = self.state();
        state.run = Some((state.up_since(now), now));
    }

    pub fn interrupt(&self) {
        self.state().run = None;
    }

    pub fn clock(&self) -> Clock {
        let offset = self.state().offset;
        self.clock_at(system_time().saturating_add_signed(offset))
    }

    pub fn clock_at(&self, now: u64) -> Clock {
        Clock { now, steady_from: self.state().up_since(now) + Stamp::STEADY_AFTER }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn probed(seconds: impl Iterator<Item = u64>) -> Uptime {
        let uptime = Uptime::default();
        seconds.for_each(|second| uptime.probe_succeeded(second * 1000));
        uptime
    }

    #[test]
    fn a_relay_is_steady_a_minute_after_its_first_probe() {
        assert_eq!(probed((100..200).step_by(5)).clock_at(199_000).steady_from, 160_000);
    }

    #[test]
    fn after_a_failure_the_minute_starts_at_the_next_probe() {
        let uptime = probed((100..200).step_by(5));
        uptime.interrupt();
        assert_eq!(uptime.clock_at(199_000).steady_from, 259_000);
        uptime.probe_succeeded(200_000);
        assert_eq!(uptime.clock_at(204_000).steady_from, 260_000);
    }

    #[test]
    fn a_relay_that_slept_is_not_steady_when_it_wakes() {
        let uptime = probed((100..200).step_by(5));
        assert_eq!(uptime.clock_at(900_000).steady_from, 960_000);
        uptime.probe_succeeded(901_000);
        assert_eq!(uptime.clock_at(902_000).steady_from, 961_000);
    }

    #[test]
    fn the_time_is_the_databases() {
        let (uptime, tomorrow) = (Uptime::default(), system_time() + 86_400_000);
        uptime.set_time(tomorrow);
        assert!(uptime.clock().now.abs_diff(tomorrow) < 3_600_000);
    }
}
