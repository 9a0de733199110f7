//! Tells the map what to show, how to get there, and what may come next.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_atlas::{Mercator, Position};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::vermonter::{Action, Direction, Surface, Vermonter};

use super::explore::Exploring;
use super::info::SYSTEMS;
use super::layout::Layout;
use super::lessons::Lessons;
use super::outlook::Upcoming;
use super::round_view::{RoundView, legs_revealed};
use super::views::{grown, view_from, view_in, whole_map};
use crate::map::{
    Connection, Coverage, Layer, MapCamera, MapOptions, MapRequest, Names, Tiles, View, bounds_of,
};
use crate::ui::{Frame, Settings};

/// How many zooms out from the ground the pull-back has something to show.
const PULL_BACK_LEVELS: [u8; 3] = [5, 7, 8];
const STEP_GLIDE: Duration = Duration::from_millis(280);
const LOOK_GLIDE: Duration = Duration::from_millis(700);
const PULL_BACK: Duration = Duration::from_millis(1800);
/// On the chart, the places within this many pixels of the start go unnamed.
const UNNAMED_PIXELS: f64 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (choose_motion, request_map).chain().in_set(Frame::Aim).in_set(SYSTEMS),
    );
}

#[derive(Clone, Copy)]
struct Scene {
    spot: (RoundId, usize),
    position: Position,
    over: bool,
    rung: u8,
}

fn choose_motion(
    shown: RoundView,
    (mut camera, mut exploring): (ResMut<MapCamera>, ResMut<Exploring>),
    mut last: Local<Option<Scene>>,
) {
    let scene = shown.record().zip(shown.game()).map(|(record, game)| Scene {
        spot: (record.id(), game.legs().len()),
        position: looked_at(&shown, game),
        over: game.leg().is_over(),
        rung: rung_in_use(&shown, game),
    });
    match (std::mem::replace(&mut *last, scene), scene) {
        (Some(before), Some(now)) if before.spot == now.spot && (now.over || !before.over) => {
            if now.over != before.over {
                camera.glide(PULL_BACK);
            } else if now.rung != before.rung {
                camera.glide(LOOK_GLIDE);
            } else if now.position != before.position {
                camera.glide(STEP_GLIDE);
            }
        }
        (None, None) => {}
        // A glide to a new spot would give it away.
        _ => {
            camera.stop_gliding();
            exploring.steering = default();
        }
    }
}

/// While the player chooses a name, the map shows what they are asked about.
fn looked_at(shown: &RoundView, game: &Vermonter) -> Position {
    let is_asked = shown.overlays.guessing && !game.setup().challenge.is_pinned();
    if is_asked { game.leg().spot().position } else { game.leg().position() }
}

fn rung_in_use(shown: &RoundView, game: &Vermonter) -> u8 {
    game.leg().rung() + u8::from(shown.overlays.is_looking())
}

#[derive(SystemParam)]
pub(super) struct Stage<'w> {
    shown: RoundView<'w>,
    layout: Res<'w, Layout>,
    upcoming: Res<'w, Upcoming>,
    lessons: Res<'w, Lessons>,
    options: Res<'w, MapOptions>,
    tiles: Res<'w, Tiles>,
    settings: Res<'w, Settings>,
}

pub(super) fn request_map(
    stage: Stage,
    (mut camera, mut request, mut exploring): (
        ResMut<MapCamera>,
        ResMut<MapRequest>,
        ResMut<Exploring>,
    ),
) {
    let view;
    (view, *request) = match stage.shown.game().filter(|game| !game.leg().is_over()) {
        Some(game) => {
            exploring.home = None;
            stage.ground(game)
        }
        None => stage.region(&mut exploring),
    };
    camera.aim(view, stage.layout.map);
}

impl Stage<'_> {
    fn ground(&self, game: &Vermonter) -> (View, MapRequest) {
        let (setup, leg, rung) = (game.setup(), game.leg(), rung_in_use(&self.shown, game));
        let layer = if setup.surface == Surface::Chart { Layer::Chart } else { Layer::Imagery };
        let view = |rung, at| view_in(self.layout.map, rung, at, setup);
        let places = places_ahead(game, self.options.save_data).into_iter().chain([leg.position()]);
        let has_wider = setup.clues || game.check(&Action::Zoom(leg.rung() + 1)).is_ok();
        let wider =
            (has_wider && !self.options.save_data).then(|| view(leg.rung() + 1, leg.position()));
        let next =
            places.map(|at| view(leg.rung(), at)).chain(wider).map(|view| (layer, view)).collect();
        let start = leg.spot().position;
        let names = match layer {
            Layer::Chart if setup.challenge.is_pinned() => Names::Symbols,
            Layer::Chart => {
                let pixel =
                    Mercator::from(start).metres_per_unit() / f64::from(256_u32 << setup.zoom(0));
                let area = leg
                    .spot()
                    .answer
                    .on(&self.shown.map)
                    .map(|area| self.shown.map.areas()[area].name());
                let name = area.unwrap_or(leg.spot().answer.name());
                let answer = name.trim_end_matches(" City").trim_end_matches(" Town").to_owned();
                Names::Hiding { start, metres: (UNNAMED_PIXELS * pixel) as u32, answer }
            }
            _ => Names::None,
        };
        let request =
            MapRequest { in_use: true, layer, next, pin: Some(start), names, ..default() };
        (view(rung, looked_at(&self.shown, game)), request)
    }

    /// The whole map, or after a round the part of it that tells what happened.
    fn region(&self, exploring: &mut Exploring) -> (View, MapRequest) {
        let Self { shown, layout, tiles, upcoming, .. } = self;
        let ended = shown.game();
        let imagery_fails = |view: &View| match tiles.reach() {
            Connection::Lost(_) => true,
            Connection::Failing(_) => tiles.cover(view) != Coverage::Whole,
            Connection::Unknown | Connection::Good => false,
        };
        let mut home = whole_map(&shown.map, layout.beside_card(), layout.map, 18.0);
        if let Some(corners) =
            ended.and_then(|game| outcome_corners(game, &shown.map, &shown.room.pins))
        {
            home.view = View::framing(corners, layout.beside_card(), layout.map);
        }
        let chart_chosen = Tiles::chart_chosen(&self.settings);
        let on_chart = ended.is_some_and(|game| game.setup().surface == Surface::Chart);
        let shows_chart =
            chart_chosen || on_chart || imagery_fails(&exploring.steering.view(&home));
        if shows_chart {
            home.closest = f64::from(shown.map.chart.max_zoom()) + 1.0;
        }
        exploring.home = (ended.is_some() || self.lessons.picking().is_some()).then_some(home);
        if exploring.home.is_none() {
            exploring.steering = default();
        }
        let view = exploring.steering.view(&home);

        let mut next = Vec::new();
        if let Some(game) = ended.filter(|_| !on_chart) {
            let levels = PULL_BACK_LEVELS.map(|out| game.setup().zoom(0).saturating_sub(out));
            next.extend(levels.map(|level| View::glimpse(game.leg().position(), level)));
            let next_of_tour = game.setup().spots.get(game.legs().len());
            next.extend(next_of_tour.map(|spot| view_from(0, spot.position, game.setup(), layout)));
        }
        if !chart_chosen || upcoming.is_set_by_teacher {
            // Asked for even while the chart is up, which is how imagery comes back by itself.
            next.insert(0, view);
            next.extend(upcoming.first_view(layout));
            next.extend(
                upcoming
                    .second_views(layout)
                    .into_iter()
                    .flatten()
                    .filter(|_| !self.options.save_data),
            );
        }
        // Closer than the worldwide imagery goes, a national service may take over.
        let is_close = view.level() > 14 && !upcoming.is_asked;
        let request = MapRequest {
            in_use: true,
            layer: if shows_chart { Layer::Chart } else { Layer::Imagery },
            next: next.into_iter().map(|view| (Layer::Imagery, view)).collect(),
            covered: Some(layout.card_drawn()),
            pin: ended.map(|game| game.leg().spot().position),
            names: if shows_chart || exploring.home.is_some() { Names::All } else { Names::None },
            revealed: is_close.then(|| view.position_at(layout.map.center(), layout.map)),
        };
        (view, request)
    }
}

/// A box round the spots, the pins and the wrong guesses. Vermont is small enough to show whole.
fn outcome_corners(
    game: &Vermonter,
    map: &Map,
    others: &[(String, Position)],
) -> Option<[Mercator; 2]> {
    let (setup, legs) = (game.setup(), legs_revealed(game));
    let is_pinned = setup.challenge.is_pinned();
    let terms = setup.terms.as_ref().filter(|terms| is_pinned || terms.map != Map::VERMONT)?;
    let places =
        legs.iter().flat_map(|leg| [Some(leg.spot().position), leg.pin().map(|(pin, _)| pin)]);
    let guesses = game.leg().wrong_guesses().iter().map(|guess| guess.middle(map));
    let area = game
        .leg()
        .spot()
        .answer
        .on(map)
        .filter(|_| !is_pinned)
        .map(|area| map.areas()[area].bounds());
    let points = places
        .chain(guesses)
        .chain(others.iter().map(|&(_, pin)| Some(pin)))
        .flatten()
        .map(Mercator::from)
        .chain(area.into_iter().flatten());
    let share = if is_pinned && game.leg().pin().is_some() { 14.0 } else { 4.0 };
    let unit = Mercator::from(game.leg().spot().position).metres_per_unit();
    Some(grown(bounds_of(points), 1.35, f64::from(terms.diagonal) / share / unit))
}

/// Where the player may be next, likeliest first. Players tend to keep their heading; to save data,
/// only a heading that has been kept already is trusted.
fn places_ahead(game: &Vermonter, save_data: bool) -> Vec<Position> {
    let (setup, leg) = (game.setup(), game.leg());
    let step_from = |at, way| setup.step(at, way, leg.rung());
    let way_of = |&[from, to]: &[Position; 2]| {
        Direction::ALL.into_iter().find(|&way| step_from(from, way) == to)
    };
    let mut headings = leg.steps().iter().rev().map(way_of);
    let (last, before) = (headings.next().flatten(), headings.next().flatten());
    let step = |way| step_from(leg.position(), way);
    let kept = last.filter(|_| last == before);
    if save_data || !setup.allows_moving() {
        return kept.map(step).into_iter().collect();
    }
    let beyond = |way| {
        std::iter::successors(Some(step(way)), move |&at| Some(step_from(at, way))).skip(1).take(2)
    };
    let around = Direction::ALL.map(step).into_iter().chain([leg.spot().position]);
    last.map(step).into_iter().chain(kept.into_iter().flat_map(beyond)).chain(around).collect()
}
