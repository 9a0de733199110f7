//! Painting, the screen reader and the clipboard, through the page.

mod accessibility;
mod clipboard;
mod elements;
mod painter;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, clipboard::plugin, painter::plugin));
}
