//! What a game asks the map to show.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use geo_vermonter_atlas::Position;

use super::library::{MapLibrary, OpenMap};
use super::view::View;

pub(super) fn plugin(app: &mut App) {
    let vermont =
        app.init_resource::<MapLibrary>().world().resource::<MapLibrary>().vermont.clone();
    app.insert_resource(ShownMap(vermont)).init_resource::<MapRequest>().init_resource::<Inset>();
    app.add_systems(First, |mut request: ResMut<MapRequest>, mut inset: ResMut<Inset>| {
        (request.in_use, inset.0) = (false, None);
    });
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layer {
    #[default]
    Imagery,
    Chart,
    /// USGS's own map, which comes lettered.
    Topographic,
}

/// The map whose chart is drawn, and whose imagery is asked for.
#[derive(Resource, Deref)]
pub(crate) struct ShownMap(pub OpenMap);

/// Which of the chart's names are set on a view.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Names {
    #[default]
    None,
    /// The dots of places and the triangles of summits, with no words.
    Symbols,
    /// All but those that would give an answer away: of areas, of places within so many metres of
    /// the start, and any that holds the answer's name.
    Hiding {
        start: Position,
        metres: u32,
        answer: String,
    },
    All,
}

/// What the map shows now, and what it may be asked to show next.
#[derive(Resource, Default)]
pub(crate) struct MapRequest {
    /// Set in every frame by the game that is showing the map.
    pub in_use: bool,
    pub layer: Layer,
    /// Fetched ahead, in this order.
    pub next: Vec<(Layer, View)>,
    /// What lies over a map that is standing still. No name is then left half hidden.
    pub covered: Option<Rect>,
    /// Where a pin stands, which names keep clear of.
    pub pin: Option<Position>,
    pub names: Names,
    /// A place that is no secret, so that a service of that place alone may show it, with its credit.
    pub revealed: Option<Position>,
}

/// A second view, over or beside the first. It too is set in every frame.
#[derive(Resource, Default, Deref)]
pub(crate) struct Inset(pub Option<Pane>);

/// A view, and the part of the window that it fills.
#[derive(Clone)]
pub(crate) struct Pane {
    pub room: Rect,
    pub view: View,
    pub layer: Layer,
    pub names: Names,
}
