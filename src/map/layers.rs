//! The two layers of tiles, imagery and chart: which are wanted, and how that is going.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use geo_vermonter_platform::download::Fault;

use super::camera::MapCamera;
use super::options::MapOptions;
use super::sources::Source;
use super::textures::Textures;
use super::tiles::health::Connection;
use super::tiles::loader::TileLoader;
use super::tiles::provider::TileProvider;
use super::tiles::scheduler::Coverage;
use super::view::View;
use crate::ui::{Downloads, Frame, Settings, Waker};

/// The setting that asks for the chart even where imagery can be had.
const CHART_ONLY: &str = "chart";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapRequest>().init_resource::<Tiles>();
    app.add_systems(First, |mut request: ResMut<MapRequest>| request.in_use = false);

    app.add_systems(Update, (prefer_sources, exchange_tiles).chain().in_set(Frame::Map));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layer {
    #[default]
    Imagery,
    Chart,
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
    pub covered: Option<bevy_egui::egui::Rect>,
    /// Where a pin stands, which names keep clear of.
    pub pin: Option<geo_vermonter_atlas::Position>,
    /// Names that hold this are left off the chart, since they are the answer.
    pub secret: Option<&'static str>,
}

#[derive(Resource)]
pub(crate) struct Tiles {
    sources: Vec<Source>,
    imagery: Textures,
    chart: Textures,
}

impl FromWorld for Tiles {
    fn from_world(world: &mut World) -> Self {
        let sources = Source::all(world.resource::<MapOptions>());
        let cache = world.resource::<Downloads>().0.clone();
        let textures =
            |provider| Textures::new(TileLoader::new(provider, world.resource::<Waker>().clone()));
        let imagery = textures(TileProvider::Imagery { sources: sources.clone(), cache });
        Self { sources, imagery, chart: textures(TileProvider::Chart) }
    }
}

impl Tiles {
    pub(crate) fn reach(&self) -> Connection {
        self.imagery.loader.ask(|scheduler| scheduler.reach())
    }

    /// The choices for `Settings::imagery`, each as its id and its name.
    pub(crate) fn choices(&self) -> Vec<(&'static str, &'static str)> {
        let sources = self.sources.iter().map(|source| (source.id, source.name));
        sources.chain([(CHART_ONLY, "Drawn chart")]).collect()
    }

    /// False where the game was started with none.
    pub(crate) fn has_sources(&self) -> bool {
        !self.sources.is_empty()
    }

    /// How much imagery there is for a view.
    pub(crate) fn cover(&self, view: &View) -> Coverage {
        self.imagery.loader.ask(|scheduler| scheduler.cover(&view.tiles()))
    }

    /// Why imagery of a view cannot be shown, if it cannot.
    pub(crate) fn why_no_imagery(&self, view: &View) -> Option<Fault> {
        match (self.cover(view), self.reach()) {
            (Coverage::Void, _) => Some(Fault::NotFound),
            (Coverage::Whole, _) | (_, Connection::Unknown | Connection::Good) => None,
            (_, Connection::Failing(fault) | Connection::Lost(fault)) => Some(fault),
        }
    }

    /// What the player should know about imagery that is on screen all the same.
    pub(crate) fn remark(&self) -> Option<String> {
        self.imagery.loader.ask(|scheduler| {
            if let Connection::Failing(fault) | Connection::Lost(fault) = scheduler.reach() {
                Some(format!("No new imagery is coming: {fault}. Trying again…"))
            } else if let Some((source, fault)) = scheduler.passed_over() {
                let [chosen, shown] = [source, scheduler.shown()].map(|at| self.sources[at].name);
                Some(format!("Showing {shown} imagery in place of {chosen}: {fault}."))
            } else {
                scheduler.flaw().map(|fault| format!("Part of this view is not sharp: {fault}."))
            }
        })
    }

    /// Whether the player has asked to play on the chart.
    pub(crate) fn chart_chosen(settings: &Settings) -> bool {
        settings.imagery == CHART_ONLY
    }

    pub(super) fn credit(&self) -> Option<&str> {
        Some(&self.sources.get(self.imagery.shown())?.credit)
    }

    pub(super) fn of(&self, layer: Layer) -> &Textures {
        match layer {
            Layer::Imagery => &self.imagery,
            Layer::Chart => &self.chart,
        }
    }
}

/// A source that has failed gets another chance when the scene changes, never in mid-round.
fn prefer_sources(
    tiles: Res<Tiles>,
    settings: Res<Settings>,
    camera: Res<MapCamera>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut last: Local<Option<(usize, u8)>>,
) {
    let view = camera.goal();
    let chosen = tiles.sources.iter().position(|source| source.id == settings.imagery).unwrap_or(0);
    if last.replace((chosen, view.level)) != Some((chosen, view.level)) {
        tiles.imagery.loader.prefer(chosen);
    }
    let density = (view.zoom - f64::from(view.level)).exp2() * f64::from(window.scale_factor());
    tiles.chart.loader.prefer(usize::from(density > 1.1));
}

fn exchange_tiles(
    tiles: ResMut<Tiles>,
    request: Res<MapRequest>,
    (camera, time): (Res<MapCamera>, Res<Time<Real>>),
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Tiles { imagery, chart, .. } = tiles.into_inner();
    let on_screen = [(request.layer, *camera.goal())];
    for (layer, textures) in [(Layer::Imagery, imagery), (Layer::Chart, chart)] {
        let wanted =
            on_screen.iter().chain(&request.next).filter(|(of, _)| request.in_use && *of == layer);
        textures.exchange(&wanted.map(|&(_, view)| view).collect::<Vec<_>>());
        let in_sight = (request.layer == layer).then(|| camera.shown());
        let more_waits = textures.upload(in_sight, time.delta(), &mut images);
        redraw.write_batch(more_waits.then_some(RequestRedraw));
    }
}
