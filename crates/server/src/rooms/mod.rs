//! The rooms that this instance has in memory. `docs/developers/rooms.md` has the design.
//!
//! The `hub` finds a room's `handle`, through which routes and each `socket` reach its `task`.
//! The task keeps a `replica` of the log in the database, and gives out a `snapshot` of it.

mod handle;
mod hub;
mod replica;
mod snapshot;
mod socket;
mod task;

pub(crate) use handle::RoomHandle;
pub(crate) use hub::RoomHub;
pub(crate) use snapshot::{Snapshot, no_such_room};
pub(crate) use socket::RoomListener;
