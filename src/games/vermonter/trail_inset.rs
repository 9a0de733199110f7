//! The trail, enlarged: on imagery a whole walk is a pixel or two of the state. A friend's trail
//! goes beside it.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use geo_vermonter_rules::vermonter::Leg;

use super::area_map::{Region, flatten};
use super::marks::{pin_shapes, player_shapes};
use super::trail_dots::dots;
use crate::ui::{theme, widgets};

/// So that a step that both took shows both.
const FRIEND_SHIFT: Vec2 = Vec2::splat(5.0);
/// So that the key stays about as wide as the inset.
const MOST_NAME_CHARS: usize = 12;

/// In the corner of `frame` that the region leaves empty, with a line to `spot`.
pub(super) fn draw(
    painter: &Painter,
    (frame, region): (Rect, Region),
    spot: Pos2,
    leg: &Leg,
    friend: Option<(&str, &Leg)>,
) {
    let radius = (frame.height() / 8.0).clamp(36.0, 84.0);
    // Vermont narrows to the south-west; Burlington has the lake there.
    let x =
        if region == Region::default() { frame.right() - radius } else { frame.left() + radius };
    let center = Pos2::new(x, frame.bottom() - radius - if friend.is_some() { 42.0 } else { 26.0 });
    painter.line_segment([spot, center], Stroke::new(3.5, theme::SHADE));
    painter.line_segment([spot, center], Stroke::new(1.5, theme::CREAM));
    painter.circle(center, radius, theme::FOREST, Stroke::new(3.0, theme::CREAM));
    let key = friend.map_or("Your trail".to_owned(), |(name, _)| {
        let more = if name.chars().count() > MOST_NAME_CHARS { "…" } else { "" };
        format!("Dots: your trail\nLine: {name:.MOST_NAME_CHARS$}{more}")
    });
    widgets::pill(
        painter,
        center + vec2(0.0, radius + 5.0),
        Align2::CENTER_TOP,
        &key,
        theme::bold(11.0),
        theme::SHADE,
    );

    let theirs = friend.map_or(&[][..], |(_, leg)| leg.steps());
    let ends = leg.steps().iter().chain(theirs).flatten().copied().chain([leg.spot().position]);
    let walked = Rect::from_points(&ends.map(flatten).collect::<Vec<_>>());
    let scale = 1.2 * radius / walked.size().length().max(1e-4);
    let place = |at| center + vec2(0.0, radius / 12.0) + (flatten(at) - walked.center()) * scale;
    for step in theirs {
        painter
            .line_segment(step.map(|end| place(end) + FRIEND_SHIFT), Stroke::new(3.0, theme::SKY));
    }
    if let Some((_, theirs)) = friend {
        painter.rect_filled(
            Rect::from_center_size(place(theirs.position()) + FRIEND_SHIFT, Vec2::splat(9.0)),
            1,
            theme::SKY,
        );
    }
    for &[from, to] in leg.steps() {
        dots(place(from), place(to), 7.0)
            .for_each(|dot| _ = painter.circle_filled(dot, 1.8, theme::GOLD));
    }
    painter.extend(player_shapes(place(leg.position()), 5.0));
    painter.extend(pin_shapes(place(leg.spot().position), radius / 13.0));
}
