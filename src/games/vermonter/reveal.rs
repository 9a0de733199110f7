//! The map's areas, and after a round the answer, the wrong guesses and the names of the pins.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Pos2, Stroke, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_atlas::Mercator;
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::{Answer, Leg, RUNG_SCORES, Vermonter};

use super::info::SYSTEMS;
use super::layout::Layout;
use super::round_view::{RoundView, legs_revealed, on_the_ground};
use super::views::whole_map;
use super::{area_shapes, icons, place_names};
use crate::map::{Layer, MapCamera, MapRequest, MarkLayer, OnMap, View};
use crate::session::ActiveGame;
use crate::ui::{Drawing, Frame, Paint, Reconciler, theme, widgets};

/// The marks fade in over this many zooms at the end of the pull-back.
const FADE_ZOOMS: f32 = 2.0;
/// So many zooms in from the whole map, its lines are too rough to show, and a fill hides the ground.
const MOST_ZOOMS_IN: f64 = 5.0;
/// More outlines than this would make a slow frame of each change of zoom.
const MOST_OUTLINED: usize = 400;

/// Of a room's pins, the leaders'.
const MOST_NAMED: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_areas, scale_areas).chain().in_set(Frame::Draw).in_set(SYSTEMS));
    app.add_systems(
        EguiPrimaryContextPass,
        label_reveal.in_set(Paint::Marks).in_set(SYSTEMS).run_if(not(on_the_ground)),
    );
}

/// An area as it is drawn at one whole zoom. Between zooms it is scaled.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct ShownArea {
    area: usize,
    /// So that another map's area of that number is drawn afresh.
    middle: geo_vermonter_atlas::Position,
    level: u8,
    fill: Option<Color32>,
    on_chart: bool,
}

fn opacity(camera: &MapCamera) -> f32 {
    1.0 - (camera.zooms_to_go() / FADE_ZOOMS).min(1.0)
}

/// A tour's closing map is crowded enough; its card lists the last round's misses.
fn guesses_revealed(game: &Vermonter) -> &[Answer] {
    if legs_revealed(game).len() > 1 { &[] } else { game.leg().wrong_guesses() }
}

fn place_areas(
    mut areas: Reconciler<ShownArea>,
    (shown, layout): (RoundView, Res<Layout>),
    (camera, request): (Res<MapCamera>, Res<MapRequest>),
) {
    let (map, view, on_chart) = (&**shown.map, camera.shown(), request.layer == Layer::Chart);
    let zooms_in = view.zoom() - whole_map(map, layout.map, layout.map, 0.0).view.zoom();
    let ended = shown.game().filter(|game| game.leg().is_over());
    // The chart has its own lines, and Vermont's border is enough for its front door.
    let has_lines = !on_chart
        && match shown.game() {
            None => map.id() != Map::VERMONT,
            Some(game) => {
                game.leg().is_over() || usize::from(game.leg().rung()) + 1 == RUNG_SCORES.len()
            }
        };
    let mut fills = Vec::new();
    if let Some(game) = ended.filter(|game| !game.setup().challenge.is_pinned()) {
        fills.extend(guesses_revealed(game).iter().map(|guess| (guess.on(map), theme::MAPLE)));
        fills
            .extend(legs_revealed(game).iter().map(|leg| (leg.spot().answer.on(map), theme::GOLD)));
    }
    let is_shown = opacity(&camera) > 0.0
        && zooms_in < MOST_ZOOMS_IN + if map.country().is_none() { 2.0 } else { 0.0 };
    let is_in_sight = |&area: &usize| {
        let polygons = map.areas()[area].outline(view.level());
        polygons
            .iter()
            .any(|polygon| view.place_of(polygon.bounds, camera.room()).intersects(camera.room()))
    };
    let fill_of = |area| fills.iter().find(|&&(of, _)| of == Some(area)).map(|&(_, fill)| fill);
    let outlined = has_lines && map.areas().len() <= MOST_OUTLINED;
    let wanted =
        (0..map.areas().len()).filter(|&area| is_shown && (outlined || fill_of(area).is_some()));
    let key = |area: usize| ShownArea {
        area,
        middle: map.areas()[area].label_point(),
        level: view.level(),
        fill: fill_of(area),
        on_chart,
    };
    areas.keep(wanted.filter(is_in_sight).map(key), |key| {
        (
            OnMap(key.middle),
            drawing_of(key, map),
            MarkLayer::Areas.transform(),
            DespawnOnExit(ActiveGame { id: Vermonter::ID }),
        )
    });
}

fn drawing_of(key: ShownArea, map: &Map) -> Drawing {
    let (area, view) = (&map.areas()[key.area], View::glimpse(key.middle, key.level));
    let mut middle = Mercator::from(key.middle);
    middle.x += (area.bounds()[0].x.midpoint(area.bounds()[1].x) - middle.x).round();
    let project = |at| view.between(middle, at).to_pos2();
    let line = if key.on_chart { theme::INK } else { theme::CREAM };
    let stroke = match key.fill {
        Some(theme::GOLD) => Stroke::new(2.5, line),
        _ => Stroke::new(1.0, line.gamma_multiply(0.6)),
    };
    let mut shapes = Vec::new();
    for polygon in area.outline(key.level).iter() {
        shapes.extend(
            key.fill.map(|fill| area_shapes::fill(polygon, &project, fill.gamma_multiply(0.42))),
        );
        shapes.extend(area_shapes::outline(polygon, &project, stroke, area.is_disputed()));
    }
    Drawing(shapes)
}

fn scale_areas(mut areas: Query<(&ShownArea, &mut Transform)>, camera: Res<MapCamera>) {
    for (area, mut transform) in &mut areas {
        transform.scale =
            Vec2::splat((camera.shown().zoom() - f64::from(area.level)).exp2() as f32).extend(1.0);
    }
}

fn label_reveal(
    mut contexts: EguiContexts,
    (shown, layout): (RoundView, Res<Layout>),
    camera: Res<MapCamera>,
) -> Result {
    let Some(game) = shown.game() else { return Ok(()) };
    let mut painter = widgets::ground_painter(contexts.ctx_mut()?, layout.map);
    painter.set_opacity(opacity(&camera));
    let (legs, small) = (legs_revealed(game), layout.map_is_small());
    let font = theme::bold(if small { 9.5 } else { 13.0 });
    let say = |at: Pos2, anchor, text: &str, fill| {
        if layout.map.contains(at) {
            widgets::pill(&painter, at, anchor, text, font.clone(), fill);
        }
    };
    // On the side of the pin where there is room, or else away from `other`.
    let label_pin = |pin: Pos2, other: Option<Pos2>, lift: f32, text: &str, fill| {
        if other.is_some_and(|other| other.y < pin.y) || pin.y - layout.beside_card().top() < 32.0 {
            say(pin + vec2(0.0, 6.0), Align2::CENTER_TOP, text, fill);
        } else {
            say(pin - vec2(0.0, lift), Align2::CENTER_BOTTOM, text, fill);
        }
    };
    let name_of = |answer: &Answer| place_names::area(game.setup().map(), answer.name());
    let spot_of = |leg: &Leg| camera.on_screen(leg.spot().position);
    let [leg] = legs else {
        for (number, leg) in (1..).zip(legs).filter(|_| !small) {
            label_pin(spot_of(leg), None, 24.0, &u32::to_string(&number), theme::FOREST);
        }
        return Ok(());
    };
    for guess in leg.wrong_guesses() {
        if let Some(middle) = guess.middle(&shown.map) {
            say(
                camera.on_screen(middle),
                Align2::CENTER_CENTER,
                &format!("{} {}", icons::X, name_of(guess)),
                theme::MAPLE,
            );
        }
    }
    for (index, (name, pin)) in shown.room.pins.iter().enumerate() {
        let pin = camera.on_screen(*pin);
        painter.circle(pin, 6.0, theme::SKY, Stroke::new(2.0, theme::INK));
        if index < MOST_NAMED {
            say(pin + vec2(0.0, 9.0), Align2::CENTER_TOP, name, theme::SHADE);
        }
    }
    let (spot, lift) = (spot_of(leg), if small { 24.0 } else { 39.0 });
    if let Some(friend) = shown.friend()
        && let Some((pin, _)) = friend.game.legs().get(game.legs().len() - 1).and_then(Leg::pin)
    {
        let pin = camera.on_screen(pin);
        painter.circle(pin, 6.0, theme::SKY, Stroke::new(2.0, theme::INK));
        say(pin + vec2(0.0, 10.0), Align2::CENTER_TOP, &friend.name, theme::SHADE);
    }
    if game.setup().challenge.is_pinned() {
        let pin = leg.pin().map(|(pin, _)| camera.on_screen(pin));
        // Where they are level, the guess is taken to be the lower.
        pin.into_iter().for_each(|pin| {
            label_pin(
                pin,
                Some(spot - vec2(0.0, 0.5)),
                lift,
                &t!("vermonter-your-pin"),
                theme::SHADE,
            )
        });
        label_pin(
            spot,
            pin.map(|pin| pin + vec2(0.0, 0.5)),
            lift,
            &format!("{} {}", icons::CHECK, t!("vermonter-the-spot")),
            theme::FOREST,
        );
    } else {
        // On the side where its area is, so that the name is not on a neighbour.
        let middle = leg.spot().answer.middle(&shown.map).map(|middle| camera.on_screen(middle));
        let away = middle.map(|middle| Pos2::new(0.0, 2.0 * spot.y - lift - middle.y));
        label_pin(
            spot,
            away,
            lift,
            &format!("{} {}", icons::CHECK, name_of(&leg.spot().answer)),
            theme::FOREST,
        );
    }
    Ok(())
}
