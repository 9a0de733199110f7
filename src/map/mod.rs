//! A slippy map that knows no game: a camera, tiles as sprites, and the drawn chart.
//!
//! A game aims the [`MapCamera`] and fills in the [`MapRequest`]; [`Tiles`] says how that is going.

mod border;
mod camera;
mod chart_frame;
mod chart_labels;
mod layers;
mod on_map;
mod options;
mod overlay;
mod sources;
mod sprites;
mod template;
mod textures;
mod tiles;
mod town_lines;
mod view;

use bevy::prelude::*;

pub(crate) use camera::MapCamera;
pub(crate) use layers::{Layer, MapRequest, Tiles};
pub(crate) use on_map::{MarkLayer, OnMap};
pub(crate) use options::MapOptions;
pub(crate) use template::Template;
pub(crate) use tiles::health::Connection;
pub(crate) use tiles::scheduler::Coverage;
pub(crate) use town_lines::KnownTowns;
pub(crate) use view::{Ground, View};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        layers::plugin,
        sprites::plugin,
        on_map::plugin,
        border::plugin,
        overlay::plugin,
        town_lines::plugin,
    ));
}
