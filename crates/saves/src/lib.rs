//! All that Geo Vermonter keeps for its players, with no engine, clock, file or network.
//!
//! [`Saves`] works over any [`Store`]. Everything in it belongs to one [`Profile`], a guest's or an
//! account's, and the writes are ordered so that a kill between any two loses nothing. [`Sync`]
//! decides what to ask a server, and what to do with each answer.

mod accounts;
mod archive;
mod device;
mod documents;
mod export;
mod history;
mod import;
mod merge;
mod migrate;
mod passes;
mod players;
mod profile;
mod profile_id;
mod rounds;
mod scores;
mod slots;
mod storage;
mod store;
mod sync;

pub use accounts::Login;
pub use archive::{Archive, BadArchive};
pub use device::Saves;
pub use export::{Export, Reach, rounds_and_saves};
pub use history::History;
pub use import::Imported;
pub use merge::LESSON;
pub use players::BadName;
pub use profile::{Profile, Slot};
pub use profile_id::{MAX_NAME_CHARS, ProfileId, tidy_name};
pub use rounds::OpenRound;
pub use scores::Score;
pub use slots::OpenSave;
pub use store::{Store, StoreState, is_derived, is_small};
pub use sync::{Conflict, Request, Status, Sync, Trouble};
