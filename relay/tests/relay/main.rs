//! The built relay, from the outside. Run under `scripts/with-postgres`.

mod cluster;
mod faults;
mod limits;
mod logs;
mod operation;
mod support;
