//! After a round, the trail on the ground that it crossed: from afar a whole walk is a pixel or
//! two. A friend's trail goes beside it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_atlas::Mercator;
use geo_vermonter_language::t;
use geo_vermonter_rules::vermonter::{Challenge, Leg};

use super::info::SYSTEMS;
use super::layout::Layout;
use super::map_request::request_map;
use super::marks::{pin_shapes, player_shapes};
use super::round_view::{RoundView, legs_revealed, on_the_ground};
use super::trail_dots::dots;
use super::views::grown;
use crate::map::{Inset, MapCamera, MapRequest, Names, Pane, View, bounds_of};
use crate::ui::{Frame, Paint, theme, widgets};

/// So that a step that both took shows both.
const FRIEND_SHIFT: egui::Vec2 = egui::Vec2::splat(4.0);
/// So that the key stays about as wide as the inset.
const MOST_NAME_CHARS: usize = 12;
/// Within this many zooms of the inset's, the main map shows the trail well enough.
const NEAR_ENOUGH: f64 = 1.5;

pub(super) fn plugin(app: &mut App) {
    let between_rounds = || not(on_the_ground);
    app.add_systems(
        Update,
        place.after(request_map).in_set(Frame::Aim).in_set(SYSTEMS).run_if(between_rounds()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Paint::Marks).in_set(SYSTEMS).run_if(between_rounds()),
    );
}

/// A friend's name, and their play of the spot on show.
fn friends_leg(shown: &RoundView) -> Option<(String, Leg)> {
    let (friend, game) = (shown.friend()?, shown.game()?);
    let leg = friend
        .game
        .legs()
        .get(game.legs().len() - 1)
        .filter(|_| !game.setup().challenge.is_pinned())?;
    Some((friend.name, leg.clone()))
}

fn place(
    (shown, layout): (RoundView, Res<Layout>),
    (camera, request): (Res<MapCamera>, Res<MapRequest>),
    mut inset: ResMut<Inset>,
) {
    let Some(game) = shown.game().filter(|game| legs_revealed(game).len() == 1) else { return };
    let (leg, friend) = (game.leg(), friends_leg(&shown));
    if leg.steps().is_empty() && friend.is_none() {
        return;
    }
    let free = layout.beside_card();
    let side = (free.height() / 3.6).clamp(84.0, 190.0).floor();
    // Vermont narrows to the south-west; Burlington has the lake there.
    let corner = if game.setup().challenge == Challenge::Burlington {
        Align2::LEFT_BOTTOM
    } else {
        Align2::RIGHT_BOTTOM
    };
    let room = corner
        .align_size_within_rect(egui::Vec2::splat(side), free.with_max_y(free.bottom() - 14.0));
    let steps = leg.steps().iter().chain(friend.iter().flat_map(|(_, leg)| leg.steps()));
    let walked = bounds_of(
        [leg.spot().position].into_iter().chain(steps.flatten().copied()).map(Mercator::from),
    );
    let least = 2.0 / f64::from(1_u32 << game.setup().zoom(0));
    let view = View::framing(grown(walked, 1.45, least), room, room);
    if camera.shown().zoom() < view.zoom() - NEAR_ENOUGH
        || (friend.is_some() && !camera.is_gliding())
    {
        inset.0 = Some(Pane { room, view, layer: request.layer, names: Names::None });
    }
}

fn draw(
    mut contexts: EguiContexts,
    shown: RoundView,
    (inset, layout): (Res<Inset>, Res<Layout>),
) -> Result {
    let Some((Pane { room, view, .. }, game)) = inset.0.as_ref().zip(shown.game()) else {
        return Ok(());
    };
    let (painter, leg, friend) =
        (widgets::ground_painter(contexts.ctx_mut()?, layout.map), game.leg(), friends_leg(&shown));
    let place = |at| view.on_screen(at, *room);
    for step in friend.iter().flat_map(|(_, leg)| leg.steps()) {
        painter
            .line_segment(step.map(|end| place(end) + FRIEND_SHIFT), Stroke::new(5.0, theme::INK));
        painter
            .line_segment(step.map(|end| place(end) + FRIEND_SHIFT), Stroke::new(3.0, theme::SKY));
    }
    if let Some((_, theirs)) = &friend {
        painter.rect_filled(
            Rect::from_center_size(place(theirs.position()) + FRIEND_SHIFT, egui::Vec2::splat(9.0)),
            1,
            theme::SKY,
        );
    }
    for dot in leg.steps().iter().flat_map(|&[from, to]| dots(place(from), place(to), 8.0)) {
        painter.circle(dot, 2.2, theme::GOLD, Stroke::new(1.0, theme::INK));
    }
    painter.extend(player_shapes(place(leg.position()), 5.0));
    painter.extend(pin_shapes(place(leg.spot().position), (room.width() / 26.0).max(4.5), false));
    painter.rect_stroke(*room, 2, Stroke::new(4.5, theme::INK), StrokeKind::Middle);
    painter.rect_stroke(*room, 2, Stroke::new(2.5, theme::CREAM), StrokeKind::Middle);
    let key = friend.map_or(t!("vermonter-your-trail"), |(name, _)| {
        let more = if name.chars().count() > MOST_NAME_CHARS { "…" } else { "" };
        t!("vermonter-two-trails", name = format!("{name:.MOST_NAME_CHARS$}{more}"))
    });
    widgets::pill(
        &painter,
        room.right_top() - vec2(0.0, 5.0),
        Align2::RIGHT_BOTTOM,
        &key,
        theme::bold(11.0),
        theme::SHADE,
    );
    Ok(())
}
