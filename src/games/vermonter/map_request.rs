//! Tells the map what to show, how to get there, and what may come next.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_atlas::Position;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::vermonter::{Answer, Challenge, Direction, Leg, Setup, Surface};

use super::area_map::Region;
use super::dealer::Dealer;
use super::info::SYSTEMS;
use super::layout::Layout;
use super::round_view::{RoundView, on_the_ground};
use super::views::{view_at, view_from};
use crate::map::{Connection, Coverage, Layer, MapCamera, MapOptions, MapRequest, Tiles, View};
use crate::ui::{Frame, Settings};

/// The zooms between the ground and the state at which the pull-back has something to show.
const PULL_BACK_LEVELS: [u8; 3] = [13, 11, 10];
const STEP_GLIDE: Duration = Duration::from_millis(450);
const LOOK_GLIDE: Duration = Duration::from_millis(700);
const PULL_BACK: Duration = Duration::from_millis(1800);

pub(super) fn plugin(app: &mut App) {
    let aim = (follow_player.run_if(on_the_ground), show_region.run_if(not(on_the_ground)));
    app.add_systems(Update, (choose_motion, aim).chain().in_set(Frame::Aim).in_set(SYSTEMS));
}

#[derive(Clone, Copy)]
struct Scene {
    spot: (RoundId, usize),
    position: Position,
    over: bool,
    looking: bool,
}

fn choose_motion(shown: RoundView, mut camera: ResMut<MapCamera>, mut last: Local<Option<Scene>>) {
    let scene = shown.record().zip(shown.game()).map(|(record, game)| Scene {
        spot: (record.id(), game.legs().len()),
        position: game.leg().position(),
        over: game.leg().is_over(),
        looking: shown.overlays.is_looking(),
    });
    match (std::mem::replace(&mut *last, scene), scene) {
        (Some(before), Some(now)) if before.spot == now.spot && (now.over || !before.over) => {
            if now.over != before.over {
                camera.glide(PULL_BACK);
            } else if now.looking != before.looking {
                camera.glide(LOOK_GLIDE);
            } else if now.position != before.position {
                camera.glide(STEP_GLIDE);
            }
        }
        // A glide to a new spot would give it away.
        _ => camera.stop_gliding(),
    }
}

fn follow_player(
    (shown, layout, options): (RoundView, Res<Layout>, Res<MapOptions>),
    mut camera: ResMut<MapCamera>,
    mut request: ResMut<MapRequest>,
) {
    let Some(game) = shown.game() else { return };
    let (setup, leg, here) = (game.setup(), game.leg(), game.leg().position());
    let layer = if setup.surface == Surface::Chart { Layer::Chart } else { Layer::Imagery };
    let from_above = view_from(setup.look_zoom(), here, setup, &layout);
    camera.aim(
        if shown.overlays.is_looking() { from_above } else { view_at(here, setup, &layout) },
        layout.map,
    );

    let places = places_ahead(setup, leg, options.save_data).into_iter().chain([here]);
    let look = (setup.clues && !options.save_data).then_some(from_above);
    let next = places.map(|at| view_at(at, setup, &layout)).chain(look);
    let secret = match leg.spot().answer {
        town @ Answer::Town(_) => {
            Some(town.name().trim_end_matches(" City").trim_end_matches(" Town"))
        }
        _ => None,
    };
    let pin = Some(leg.spot().position);
    *request = MapRequest {
        in_use: true,
        layer,
        next: next.map(|view| (layer, view)).collect(),
        covered: None,
        pin,
        secret,
    };
}

/// Where the player may be next, likeliest first. Players tend to keep their heading; to save data,
/// only a heading that has been kept already is trusted.
fn places_ahead(setup: &Setup, leg: &Leg, save_data: bool) -> Vec<Position> {
    let way_of = |&[from, to]: &[Position; 2]| {
        Direction::ALL.into_iter().find(|&way| setup.step(from, way) == to)
    };
    let mut headings = leg.steps().iter().rev().map(way_of);
    let (last, before) = (headings.next().flatten(), headings.next().flatten());
    let step = |way| setup.step(leg.position(), way);
    let kept = last.filter(|_| last == before);
    if save_data {
        return kept.map(step).into_iter().collect();
    }
    let beyond = |way| {
        std::iter::successors(Some(step(way)), move |&at| Some(setup.step(at, way))).skip(1).take(2)
    };
    let around = Direction::ALL.map(step).into_iter().chain([leg.spot().position]);
    last.map(step).into_iter().chain(kept.into_iter().flat_map(beyond)).chain(around).collect()
}

/// The whole state; or the whole city, after a round in Burlington.
fn show_region(
    (shown, dealer, options): (RoundView, Res<Dealer>, Res<MapOptions>),
    (layout, settings, tiles): (Res<Layout>, Res<Settings>, Res<Tiles>),
    mut camera: ResMut<MapCamera>,
    mut request: ResMut<MapRequest>,
) {
    let ended = shown.game();
    let region = Region::of(ended.map_or(Challenge::County, |game| game.setup().challenge));
    let whole = View::framing(&region.extent(), layout.beside_card(), layout.map);
    camera.aim(whole, layout.map);

    let imagery_fails = match tiles.reach() {
        Connection::Lost(_) => true,
        Connection::Failing(_) => tiles.cover(&whole) != Coverage::Whole,
        Connection::Unknown | Connection::Good => false,
    };
    let chart_chosen = Tiles::chart_chosen(&settings);
    let on_chart = ended.is_some_and(|game| game.setup().surface == Surface::Chart);
    let layer =
        if imagery_fails || chart_chosen || on_chart { Layer::Chart } else { Layer::Imagery };

    let mut next = Vec::new();
    if let (Some(game), false) = (ended, on_chart) {
        next.extend(PULL_BACK_LEVELS.map(|level| View::glimpse(game.leg().position(), level)));
        let next_of_tour = game.setup().spots.get(game.legs().len());
        next.extend(next_of_tour.map(|spot| view_at(spot.position, game.setup(), &layout)));
    }
    if !chart_chosen || !dealer.offers_chart() {
        // Asked for even while the chart is up, which is how imagery comes back by itself.
        next.insert(0, whole);
        next.push(dealer.first_view(&layout));
        next.extend(dealer.second_views(&layout).into_iter().filter(|_| !options.save_data));
    }
    let next = next.into_iter().map(|view| (Layer::Imagery, view)).collect();
    *request =
        MapRequest { in_use: true, layer, next, covered: Some(layout.card_drawn()), ..default() };
}
