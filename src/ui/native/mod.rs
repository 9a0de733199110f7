//! The screen reader and the clipboard, on a desktop.

mod accessibility;
mod clipboard;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, clipboard::plugin));
}
