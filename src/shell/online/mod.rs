//! All that needs the optional server: the account, syncing, and the live boards. No game waits
//! for any of it.

mod account;
mod account_calls;
mod api;
mod last_game;
mod live;
pub(super) mod pages;
mod sync;

use bevy::prelude::*;

use crate::options::Options;
pub(super) use account::Account;

/// With no server there is no [`Account`], and none of this runs.
pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().server.is_some() {
        app.add_plugins((
            account::plugin,
            live::plugin,
            sync::plugin,
            last_game::plugin,
            pages::plugin,
        ));
    }
}
