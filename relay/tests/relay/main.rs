//! The built relay, from the outside. Run under `scripts/with-postgres`.

mod alerts;
mod cluster;
mod database_file;
mod envelopes;
mod faults;
mod greed;
mod limits;
mod logs;
mod operation;
mod postgres_link;
mod seats;
mod site;
mod space;
mod support;
mod time;
mod upgrades;
mod visitors;
