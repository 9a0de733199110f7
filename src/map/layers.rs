//! The two layers of tiles, imagery and chart: which are wanted, and how that is going.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};

use super::sources::Source;
use super::textures::Textures;
use super::tiles::{Cover, Feed, Reach, Supply};
use super::{Fault, MapCamera, View};
use crate::Frame;
use crate::options::Options;
use crate::platform::shelf::Shelf;
use crate::shell::{Catalogue, Settings, Waker};

/// The setting that asks for the chart even where imagery can be had.
const CHART_ONLY: &str = "chart";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Itinerary>().init_resource::<Tiles>();
    app.add_systems(First, |mut itinerary: ResMut<Itinerary>| itinerary.in_use = false);
    app.add_systems(Startup, offer_sources);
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
pub(crate) struct Itinerary {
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
        let sources = Source::all(world.resource::<Options>());
        let shelf = world.resource::<Shelf>().clone();
        let textures = |supply| Textures::new(Feed::new(supply, world.resource::<Waker>().clone()));
        let imagery = textures(Supply::Imagery { sources: sources.clone(), shelf });
        Self { sources, imagery, chart: textures(Supply::Chart) }
    }
}

impl Tiles {
    pub(crate) fn reach(&self) -> Reach {
        self.imagery.feed.ask(|scheduler| scheduler.reach())
    }

    /// False where the game was started with none.
    pub(crate) fn has_sources(&self) -> bool {
        !self.sources.is_empty()
    }

    /// How much imagery there is for a view.
    pub(crate) fn cover(&self, view: &View) -> Cover {
        self.imagery.feed.ask(|scheduler| scheduler.cover(&view.tiles()))
    }

    /// Why imagery of a view cannot be shown, if it cannot.
    pub(crate) fn blindness(&self, view: &View) -> Option<Fault> {
        match (self.cover(view), self.reach()) {
            (Cover::Void, _) => Some(Fault::NotFound),
            (Cover::Whole, _) | (_, Reach::Unknown | Reach::Good) => None,
            (_, Reach::Failing(fault) | Reach::Lost(fault)) => Some(fault),
        }
    }

    /// What the player should know about imagery that is on screen all the same.
    pub(crate) fn remark(&self) -> Option<String> {
        self.imagery.feed.ask(|scheduler| {
            if let Reach::Failing(fault) | Reach::Lost(fault) = scheduler.reach() {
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

fn offer_sources(tiles: Res<Tiles>, mut catalogue: ResMut<Catalogue>) {
    let sources = tiles.sources.iter().map(|source| (source.id, source.name));
    catalogue.imagery = sources.chain([(CHART_ONLY, "Drawn chart")]).collect();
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
        tiles.imagery.feed.prefer(chosen);
    }
    let density = (view.zoom - f64::from(view.level)).exp2() * f64::from(window.scale_factor());
    tiles.chart.feed.prefer(usize::from(density > 1.1));
}

fn exchange_tiles(
    tiles: ResMut<Tiles>,
    itinerary: Res<Itinerary>,
    (camera, time): (Res<MapCamera>, Res<Time<Real>>),
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Tiles { imagery, chart, .. } = tiles.into_inner();
    let on_screen = [(itinerary.layer, *camera.goal())];
    for (layer, textures) in [(Layer::Imagery, imagery), (Layer::Chart, chart)] {
        let wanted = on_screen
            .iter()
            .chain(&itinerary.next)
            .filter(|(of, _)| itinerary.in_use && *of == layer);
        textures.exchange(&wanted.map(|&(_, view)| view).collect::<Vec<_>>());
        let in_sight = (itinerary.layer == layer).then(|| camera.shown());
        let more_waits = textures.upload(in_sight, time.delta(), &mut images);
        redraw.write_batch(more_waits.then_some(RequestRedraw));
    }
}
