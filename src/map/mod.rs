//! A slippy map that knows no game: a camera, tiles as sprites, and the drawn chart.
//!
//! A game aims the [`MapCamera`] and fills in the [`MapRequest`]; [`Tiles`] says how that is going.

mod border;
mod camera;
mod chart_frame;
mod chart_labels;
mod layers;
mod library;
mod on_map;
mod options;
mod overlay;
mod request;
mod sources;
mod sprites;
mod steering;
mod template;
mod textures;
mod tiles;
mod town_lines;
mod view;

use bevy::prelude::*;

pub(crate) use camera::MapCamera;
pub(crate) use layers::Tiles;
pub(crate) use library::{MapLibrary, MapState, OpenMap};
pub(crate) use on_map::{MarkLayer, OnMap};
pub(crate) use options::MapOptions;
pub(crate) use request::{Inset, Layer, MapRequest, Names, Pane, ShownMap};
pub(crate) use steering::{Home, Steering};
pub(crate) use template::Template;
pub(crate) use tiles::health::Connection;
pub(crate) use tiles::scheduler::Coverage;
pub(crate) use town_lines::KnownTowns;
pub(crate) use view::{Ground, View, bounds_of};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        request::plugin,
        layers::plugin,
        sprites::plugin,
        on_map::plugin,
        border::plugin,
        overlay::plugin,
        town_lines::plugin,
    ));
}
