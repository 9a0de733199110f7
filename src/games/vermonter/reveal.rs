//! After a round: the answer, the wrong guesses, the spot and the trail, on the state map. After a
//! tour, all five spots.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use bevy_egui::egui::{Align2, Stroke, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_rules::Game;
use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_rules::vermonter::{Answer, Leg, Surface};

use super::area_map::{Region, area_fill, area_outline};
use super::info::SYSTEMS;
use super::layout::Layout;
use super::round_view::{RoundView, legs_revealed, on_the_ground};
use super::{icons, trail_inset};
use crate::map::{Layer, MapCamera, MapRequest, MarkLayer, OnMap};
use crate::session::ActiveGame;
use crate::ui::{Drawing, Frame, Paint, Reconciler, theme, widgets};

/// The areas fade in over this many zooms at the end of the pull-back.
const FADE_ZOOMS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_areas, shade_areas).chain().in_set(Frame::Draw).in_set(SYSTEMS));
    app.add_systems(
        EguiPrimaryContextPass,
        label_reveal.in_set(Paint::Marks).in_set(SYSTEMS).run_if(not(on_the_ground)),
    );
}

/// A county or a neighbourhood.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct RevealedArea(Answer);

fn opacity(camera: &MapCamera) -> f32 {
    1.0 - (camera.zooms_to_go() / FADE_ZOOMS).min(1.0)
}

/// A tour's closing map is crowded enough; its card lists the last round's misses.
fn guesses_revealed(game: &Vermonter) -> &[Answer] {
    if legs_revealed(game).len() > 1 { &[] } else { game.leg().wrong_guesses() }
}

fn place_areas(mut areas: Reconciler<RevealedArea>, shown: RoundView, camera: Res<MapCamera>) {
    let ended = shown.game().filter(|game| game.leg().is_over() && opacity(&camera) > 0.0);
    let wanted = ended.into_iter().flat_map(|game| Region::of(game.setup().challenge).areas());
    areas.keep(wanted.map(RevealedArea), |RevealedArea(area)| {
        let middle = OnMap(area.middle().expect("only a town can have none"));
        let scope = DespawnOnExit(ActiveGame { id: Vermonter::ID });
        (middle, Drawing::default(), MarkLayer::Areas.transform(), scope)
    });
}

fn shade_areas(
    mut areas: Query<(&RevealedArea, &OnMap, &mut Drawing)>,
    (shown, camera, request): (RoundView, Res<MapCamera>, Res<MapRequest>),
) {
    let Some(game) = shown.game() else { return };
    let line = if request.layer == Layer::Chart { theme::INK } else { theme::CREAM };
    let faded = |colour: Color32, share: f32| colour.gamma_multiply(share * opacity(&camera));
    for (&RevealedArea(area), &OnMap(middle), mut drawing) in &mut areas {
        let project = |at| camera.offset(middle, at);
        let is_answer = legs_revealed(game).iter().any(|leg| leg.spot().answer == area);
        let (fill, stroke) = match is_answer {
            true => (Some(faded(theme::GOLD, 0.55)), Stroke::new(2.5, faded(line, 1.0))),
            false => {
                let fill =
                    guesses_revealed(game).contains(&area).then(|| faded(theme::MAPLE, 0.55));
                (fill, Stroke::new(1.0, faded(line, 0.6)))
            }
        };
        let fill = fill.map(|fill| area_fill(area, &project, fill));
        drawing.set_if_neq(Drawing(
            fill.into_iter().chain([area_outline(area, &project, stroke)]).collect(),
        ));
    }
}

fn label_reveal(
    mut contexts: EguiContexts,
    (shown, layout): (RoundView, Res<Layout>),
    camera: Res<MapCamera>,
) -> Result {
    let Some(game) = shown.game() else { return Ok(()) };
    let painter = widgets::ground_painter(contexts.ctx_mut()?, layout.map);
    let (legs, wrong) = (legs_revealed(game), guesses_revealed(game));
    let closing = legs.len() > 1;
    let pin_of = |leg: &Leg| camera.on_screen(leg.spot().position);

    let mut fading = painter.clone();
    fading.set_opacity(opacity(&camera));
    let small = layout.map_is_small();
    let font = theme::bold(if small { 9.5 } else { 13.0 });
    if fading.opacity() > 0.0 {
        let friend = shown.friend();
        let friends_leg = friend.as_ref().and_then(|friend| {
            Some((&*friend.name, friend.game.legs().get(game.legs().len() - 1)?))
        });
        let too_small_to_see =
            game.setup().surface == Surface::Imagery && !game.leg().steps().is_empty();
        if (too_small_to_see && !closing) || friends_leg.is_some() {
            let frame = (layout.beside_card(), Region::of(game.setup().challenge));
            trail_inset::draw(&fading, frame, pin_of(game.leg()), game.leg(), friends_leg);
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
