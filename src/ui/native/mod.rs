//! The renderer, the screen reader and the clipboard, on a desktop.

mod accessibility;
mod clipboard;
mod material;
mod meshes;
mod renderer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        accessibility::plugin,
        clipboard::plugin,
        material::plugin,
        meshes::plugin,
        renderer::plugin,
    ));
}
