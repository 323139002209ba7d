//! The built relay, from the outside. Run under `scripts/with-postgres`.

mod alerts;
mod cluster;
mod envelopes;
mod faults;
mod limits;
mod logs;
mod operation;
mod seats;
mod support;
mod time;
mod upgrades;
