//! The database: SQLite or PostgreSQL, through the same SQL.

mod accounts;
mod address;
mod backup;
mod boards;
mod claims;
mod database;
mod looks;
mod postgres;
mod records;
mod room_log;
mod room_writer;
mod rooms;
mod saves;
mod schema;

pub(crate) use accounts::Account;
pub(crate) use address::Address;
pub(crate) use boards::BoardEntry;
pub(crate) use database::Store;
pub(crate) use room_log::{LOG_PAGE, LogLine};
pub(crate) use room_writer::{Addition, LockedRoom, RoomWriter};
pub(crate) use saves::BaseRevision;
