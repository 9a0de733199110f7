//! Which game has the window.

use bevy::prelude::*;
use geo_vermonter_platform::tab;

use super::room_round::RoomRound;
use crate::ui::{Dialogs, Frame, Notices};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_change.before(Frame::Input).run_if(state_changed::<ActiveGame>));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ActiveGame {
    /// Its `GameInfo::id`.
    pub id: &'static str,
}

/// The systems of the game with this id, which run only while it is active and loaded.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameSystems(pub &'static str);

fn note_change(
    active: Res<State<ActiveGame>>,
    mut dialogs: ResMut<Dialogs>,
    (notices, mut room): (Res<Notices>, ResMut<RoomRound>),
) {
    if !active.is_added() {
        notices.change_scene();
    }
    (dialogs.game, room.dock) = (false, None);
    tab::remember_game(active.id);
}
