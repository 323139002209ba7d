//! When to open the socket, when to test it, and when to give up on it. Times are in seconds.

/// Silence for this long earns a ping.
const PING_AFTER: u64 = 20;
/// How long the relay has to open a socket or to answer a ping.
const TIMEOUT: u64 = 8;
const LONGEST_BACKOFF: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Connect,
    Ping,
    GiveUp,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum SocketState {
    #[default]
    Closed,
    Opening,
    Open,
    Pinged,
}

#[derive(Default)]
pub struct Connection {
    stage: SocketState,
    /// When the next step falls due.
    due: u64,
    /// Since it was last open.
    failures: u32,
}

impl Connection {
    pub fn is_open(&self) -> bool {
        matches!(self.stage, SocketState::Open | SocketState::Pinged)
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    /// Any frame shows that the socket works.
    pub fn heard(&mut self, now: u64) {
        *self = Self { stage: SocketState::Open, due: now + PING_AFTER, failures: 0 };
    }

    pub fn closed(&mut self, now: u64) {
        let backoff = 2_u64.saturating_pow(self.failures).min(LONGEST_BACKOFF);
        *self = Self {
            stage: SocketState::Closed,
            due: now + backoff,
            failures: self.failures.saturating_add(1),
        };
    }

    /// A page that wakes up may hold a socket that is long dead, so it does not wait to find out.
    pub fn hurry(&mut self) {
        if matches!(self.stage, SocketState::Closed | SocketState::Open) {
            self.due = 0;
        }
    }

    pub fn step(&mut self, now: u64) -> Option<Step> {
        // A step that is further off than any wait means that the clock has been set back.
        if (now + 1..=now + PING_AFTER).contains(&self.due) {
            return None;
        }
        self.due = now + TIMEOUT;
        let step = match self.stage {
            SocketState::Closed => Step::Connect,
            SocketState::Open => Step::Ping,
            SocketState::Opening | SocketState::Pinged => return Some(Step::GiveUp),
        };
        self.stage = if step == Step::Connect { SocketState::Opening } else { SocketState::Pinged };
        Some(step)
    }
}
