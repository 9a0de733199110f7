//! The rooms' client: joining or opening one, following it, and playing its rounds.

mod calls;
mod connection;
pub(crate) mod flow;
mod passes;
mod state;

use bevy::prelude::*;

pub(crate) use calls::{Hosting, RoomAsk, RoomCalls};
pub(crate) use state::Room;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, calls::plugin));
}
