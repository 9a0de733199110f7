//! The layers of tiles: which are wanted, and how that is going.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};
use geo_vermonter_atlas::Service;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::download::Fault;

use super::camera::MapCamera;
use super::library::OpenMap;
use super::options::MapOptions;
use super::request::{Inset, Layer, MapRequest, ShownMap};
use super::sources::{Source, in_order};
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
    app.init_resource::<Tiles>();
    app.add_systems(
        Update,
        (change_chart, prefer_sources, exchange_tiles).chain().in_set(Frame::Map),
    );
}

#[derive(Resource)]
pub(crate) struct Tiles {
    sources: Vec<Source>,
    topographic_source: Option<Source>,
    imagery: Textures,
    topographic: Textures,
    chart: Textures,
    /// The map that `chart` is of.
    map: OpenMap,
}

impl FromWorld for Tiles {
    fn from_world(world: &mut World) -> Self {
        let options = world.resource::<MapOptions>();
        let (sources, topographic_source) = (Source::all(options), Source::topographic(options));
        let (waker, map) = (world.resource::<Waker>(), world.resource::<ShownMap>().0.clone());
        let [imagery, topographic] = [sources.clone(), Vec::from_iter(topographic_source.clone())]
            .map(|sources| {
                let cache = world.resource::<Downloads>().0.clone();
                Textures::new(TileLoader::new(
                    TileProvider::Imagery { sources, cache },
                    waker.clone(),
                ))
            });
        Self {
            sources,
            topographic_source,
            imagery,
            topographic,
            chart: chart_of(&map, waker),
            map,
        }
    }
}

impl Tiles {
    pub(crate) fn reach(&self) -> Connection {
        self.imagery.loader.ask(|scheduler| scheduler.reach())
    }

    /// The choices for `Settings::imagery` on the map that is shown, each as its id and its name.
    pub(crate) fn choices(&self) -> Vec<(&'static str, String)> {
        let mut order = in_order(&self.sources, &self.map, None, "");
        order.extend(self.sources.iter().position(|source| source.is_on_request));
        let sources =
            order.into_iter().map(|at| (self.sources[at].id, self.sources[at].shown_name()));
        sources.chain([(CHART_ONLY, t!("imagery-chart"))]).collect()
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
                Some(t!("imagery-failing", cause = translated(fault)))
            } else if let Some((source, fault)) = scheduler.passed_over() {
                let [chosen, shown] =
                    [source, scheduler.shown()].map(|at| self.sources[at].shown_name());
                Some(t!("imagery-stand-in", shown, chosen, cause = translated(fault)))
            } else {
                scheduler.flaw().map(|fault| t!("imagery-not-sharp", cause = translated(fault)))
            }
        })
    }

    /// Whether the topographic map covers the map that is shown, and if so whether it is answering.
    pub(crate) fn topographic(&self) -> Option<bool> {
        let covers =
            self.topographic_source.is_some() && Service::TOPOGRAPHIC.covers_map(self.map.id());
        covers.then(|| self.topographic.loader.ask(|scheduler| scheduler.has_tiles()))
    }

    /// Whether the player has asked to play on the chart.
    pub(crate) fn chart_chosen(settings: &Settings) -> bool {
        settings.imagery == CHART_ONLY
    }

    pub(super) fn credit(&self, layer: Layer) -> Option<String> {
        let source = match layer {
            Layer::Imagery => self.sources.get(self.imagery.shown())?,
            Layer::Topographic => self.topographic_source.as_ref()?,
            Layer::Chart => return Some(translated(self.map.chart.credit())),
        };
        Some(match layer {
            _ if !source.is_given() => source.credit.clone(),
            Layer::Imagery => t!("imagery-credit", host = source.credit),
            _ => t!("imagery-map-credit", host = source.credit),
        })
    }

    pub(super) fn of(&self, layer: Layer) -> &Textures {
        match layer {
            Layer::Imagery => &self.imagery,
            Layer::Topographic => &self.topographic,
            Layer::Chart => &self.chart,
        }
    }
}

fn chart_of(map: &OpenMap, waker: &Waker) -> Textures {
    Textures::new(TileLoader::new(TileProvider::Chart(map.chart.clone()), waker.clone()))
}

fn change_chart(mut tiles: ResMut<Tiles>, map: Res<ShownMap>, waker: Res<Waker>) {
    if !tiles.map.is(&map) {
        tiles.chart.exchange(&[], 0);
        (tiles.chart, tiles.map) = (chart_of(&map, &waker), map.clone());
    }
}

/// A source that has failed gets another chance when the scene changes, never in mid-round.
fn prefer_sources(
    (tiles, settings): (Res<Tiles>, Res<Settings>),
    (camera, request, inset): (Res<MapCamera>, Res<MapRequest>, Res<Inset>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut last: Local<Option<(Vec<usize>, u8)>>,
) {
    let scene = (
        in_order(&tiles.sources, &tiles.map, request.revealed, &settings.imagery),
        camera.goal().level,
    );
    if last.as_ref() != Some(&scene) {
        tiles.imagery.loader.prefer(&last.insert(scene).0);
    }
    let main = (request.layer == Layer::Chart).then(|| camera.goal());
    let views = main.into_iter().chain(inset.iter().map(|pane| &pane.view));
    let magnified = |view: &View| view.zoom - f64::from(view.level.min(tiles.map.chart.max_zoom()));
    // A view that is steered passes through every scale, and would keep changing its mind.
    let is_dense = inset.is_some()
        || views.map(magnified).any(|zooms| zooms.exp2() * f64::from(window.scale_factor()) > 1.1);
    tiles.chart.loader.prefer(&[usize::from(is_dense)]);
}

fn exchange_tiles(
    tiles: ResMut<Tiles>,
    (request, inset): (Res<MapRequest>, Res<Inset>),
    (camera, time): (Res<MapCamera>, Res<Time<Real>>),
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Tiles { imagery, topographic, chart, .. } = tiles.into_inner();
    let inset = inset.0.as_ref().map(|pane| (pane.layer, pane.view));
    let with_inset = |main: &View| [(request.layer, *main)].into_iter().chain(inset);
    let layers =
        [(Layer::Imagery, imagery), (Layer::Topographic, topographic), (Layer::Chart, chart)];
    for (layer, textures) in layers {
        let of_layer = |(of, view)| (request.in_use && of == layer).then_some(view);
        let wanted = with_inset(camera.goal()).chain(request.next.iter().copied());
        let in_sight: Vec<_> = with_inset(camera.shown()).filter_map(of_layer).collect();
        // Imagery takes the chart's place again when its first view has come.
        textures.exchange(&wanted.filter_map(of_layer).collect::<Vec<_>>(), in_sight.len().max(1));
        let more_waits = textures.upload(&in_sight, time.delta(), &mut images);
        redraw.write_batch(more_waits.then_some(RequestRedraw));
    }
}
