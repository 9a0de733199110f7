//! Keeps an account's play the same here and on its server, one request at a time.

mod decisions;
mod messages;
mod rounds;
mod saves;
mod synced;

pub use decisions::{Status, Sync};
pub use messages::{Request, Trouble};
pub use saves::Conflict;
pub(crate) use synced::Synced;
