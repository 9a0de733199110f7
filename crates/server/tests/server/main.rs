//! The server's program, driven over real sockets.
//!
//! Every test runs on SQLite, or on PostgreSQL if `GEO_VERMONTER_TEST_POSTGRES` is set.
#![expect(clippy::unwrap_used, reason = "the rig is test code too")]

mod accounts;
mod boards;
mod dailies;
mod devices;
mod forgeries;
mod hosting;
mod instances;
mod lan;
mod limits;
mod names;
mod other_games;
mod records;
mod registration;
#[path = "../rig/mod.rs"]
mod rig;
mod room_guards;
mod rooms;
mod saves;
mod site;
