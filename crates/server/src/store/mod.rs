//! The database: SQLite or PostgreSQL, through the same SQL.

mod accounts;
mod address;
mod backup;
mod boards;
mod claims;
mod database;
mod postgres;
mod records;
mod saves;
mod schema;

pub(crate) use accounts::Account;
pub(crate) use address::Address;
pub(crate) use boards::BoardEntry;
pub(crate) use database::Store;
pub(crate) use saves::BaseRevision;
