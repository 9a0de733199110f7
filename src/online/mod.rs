//! All that needs the optional server: the account, syncing, the live boards and rooms. No game waits
//! for any of it.

mod account;
mod account_calls;
mod api;
mod last_game;
mod live;
mod options;
mod room;
mod sync;

use bevy::prelude::*;

pub(crate) use account::Account;
pub(crate) use account_calls::{Ask, Done, carry_out};
pub(crate) use api::{Api, Call};
pub(crate) use live::Change;
pub(crate) use options::OnlineOptions;
pub(crate) use room::{Hosting, Room, RoomAsk, RoomCalls, flow as room_flow};
pub(crate) use sync::Syncing;

/// With no server there is no [`Account`], and none of this runs.
pub(crate) fn plugin(app: &mut App) {
    if app.world().contains_resource::<OnlineOptions>() {
        app.add_plugins((
            account::plugin,
            live::plugin,
            sync::plugin,
            last_game::plugin,
            room::plugin,
        ));
    }
}
