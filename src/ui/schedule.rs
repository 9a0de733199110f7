//! The order of a frame's work.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    let stages = (Frame::Input, Frame::Play, Frame::Room, Frame::Aim, Frame::Map, Frame::Draw);
    let layers = (Paint::Map, Paint::Marks, Paint::Panels, Paint::Dialogs);
    app.configure_sets(Update, stages.chain())
        .configure_sets(EguiPrimaryContextPass, layers.chain());
}

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Keys become intents, and the window's size becomes a layout.
    Input,
    /// Intents change the round, which is saved.
    Play,
    /// A room sends what has been played, and decides what is on show.
    Room,
    /// The game says what the map should show.
    Aim,
    /// The map moves, asks for tiles and takes those that have come.
    Map,
    /// Sprites and drawings follow.
    Draw,
}

/// The layers of the egui interface, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Paint {
    /// Names and lines that belong to the map.
    Map,
    /// What a game marks on it.
    Marks,
    /// Panels and cards. Their order is also the order of the Tab key.
    Panels,
    /// Dialogs, which never cover the nav bar.
    Dialogs,
}
