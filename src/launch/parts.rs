//! Puts the app together.

use bevy::prelude::*;

use crate::ui::run_on_one_thread;
use crate::{games, map, online, session, shell, third_party, ui};

/// All but Bevy itself. The app must already hold each part's options, its saves and its files.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        third_party::plugin,
        ui::plugin,
        map::plugin,
        session::plugin,
        online::plugin,
        shell::plugin,
        games::plugin,
    ));
    run_on_one_thread(app);
}
