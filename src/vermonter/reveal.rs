//! After a round: the answer, the wrong guesses, the spot and the trail, on the state map. After a
//! tour, all five spots.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Stroke, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_rules::vermonter::{Answer, Leg, Surface};
use geo_vermonter_rules::{Game, Outcome};

use super::OwnSystems;
use super::area_map::{Region, fill_area, outline_area};
use super::layout::Layout;
use super::loupe;
use super::marks::draw_pin;
use super::round_view::{RoundView, on_the_ground};
use crate::Paint;
use crate::map::{Itinerary, Layer, MapCamera};
use crate::shell::theme::{self, icons};
use crate::shell::widgets;

/// The areas fade in over this many zooms at the end of the pull-back.
const FADE_ZOOMS: f32 = 2.0;
/// Under this height the state has room only for small marks.
const SMALL_MAP: f32 = 330.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_reveal.in_set(Paint::Marks).in_set(OwnSystems).run_if(not(on_the_ground)),
    );
}

fn draw_reveal(
    mut contexts: EguiContexts,
    (shown, layout): (RoundView, Res<Layout>),
    (camera, itinerary): (Res<MapCamera>, Res<Itinerary>),
) -> Result {
    let Some(game) = shown.game() else { return Ok(()) };
    let painter = widgets::ground_painter(contexts.ctx_mut()?, layout.map);
    let closing = game.legs().len() > 1 && game.standing().outcome != Outcome::UnderWay;
    let legs = if closing { game.legs() } else { std::slice::from_ref(game.leg()) };
    // The closing map is crowded enough; the card lists the last round's misses.
    let wrong = if closing { &[] } else { game.leg().wrong_guesses() };
    let pin_of = |leg: &Leg| camera.on_screen(leg.spot().position);

    let mut fading = painter.clone();
    fading.set_opacity(1.0 - (camera.zooms_to_go() / FADE_ZOOMS).min(1.0));
    let small = layout.beside_card().height() < SMALL_MAP;
    let font = theme::bold(if small { 9.5 } else { 13.0 });
    if fading.opacity() > 0.0 {
        draw_areas(
            &fading,
            &camera,
            Region::of(game.setup().challenge),
            legs,
            wrong,
            itinerary.layer,
        );
        let friend = shown.friend();
        let friends_leg = friend.as_ref().and_then(|friend| {
            Some((&*friend.name, friend.game.legs().get(game.legs().len() - 1)?))
        });
        let too_small_to_see =
            game.setup().surface == Surface::Imagery && !game.leg().steps().is_empty();
        if (too_small_to_see && !closing) || friends_leg.is_some() {
            let frame = (layout.beside_card(), Region::of(game.setup().challenge));
            loupe::draw(&fading, frame, pin_of(game.leg()), game.leg(), friends_leg);
        }
        for guess in wrong {
            if let Some(middle) = guess.middle() {
                let text = format!("{} {}", icons::X, guess.name());
                widgets::pill(
                    &fading,
                    camera.on_screen(middle),
                    Align2::CENTER_CENTER,
                    &text,
                    font.clone(),
                    theme::MAPLE,
                );
            }
        }
    }
    legs.iter().for_each(|leg| {
        _ = draw_pin(&painter, pin_of(leg), if closing || small { 7.0 } else { 11.0 })
    });
    for (number, leg) in (1..).zip(legs) {
        let (text, lift) = match closing {
            true if small => break,
            true => (number.to_string(), 24.0),
            false => (
                format!("{} {}", icons::CHECK, leg.spot().answer.name()),
                if small { 24.0 } else { 39.0 },
            ),
        };
        // On the side of the pin where its area is, so that the name is not on a neighbour.
        let (pin, middle) = (pin_of(leg), leg.spot().answer.middle());
        let is_below =
            middle.is_some_and(|middle| !closing && camera.on_screen(middle).y > pin.y - lift);
        let (at, anchor) = if is_below || pin.y - layout.beside_card().top() < 32.0 {
            (pin + vec2(0.0, 6.0), Align2::CENTER_TOP)
        } else {
            (pin - vec2(0.0, lift), Align2::CENTER_BOTTOM)
        };
        widgets::pill(&fading, at, anchor, &text, font.clone(), theme::FOREST);
    }
    Ok(())
}

fn draw_areas(
    painter: &Painter,
    camera: &MapCamera,
    region: Region,
    legs: &[Leg],
    wrong: &[Answer],
    layer: Layer,
) {
    let project = |at| camera.on_screen(at);
    let line = if layer == Layer::Chart { theme::INK } else { theme::CREAM };
    for area in region.areas() {
        let is_answer = legs.iter().any(|leg| leg.spot().answer == area);
        if is_answer {
            fill_area(painter, area, &project, theme::GOLD.gamma_multiply(0.45));
        } else if wrong.contains(&area) {
            fill_area(painter, area, &project, theme::MAPLE.gamma_multiply(0.4));
        }
        let stroke = if is_answer {
            Stroke::new(2.5, line)
        } else {
            Stroke::new(1.0, line.gamma_multiply(0.5))
        };
        outline_area(painter, area, &project, stroke);
    }
}
