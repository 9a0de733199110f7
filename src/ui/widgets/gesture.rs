//! Dragging, the wheel and pinching, over anything that pans and zooms.

use bevy_egui::egui::{Pos2, Response, Vec2};

/// How far the wheel turns, in pixels, to zoom by a factor of e.
const WHEEL_PER_ZOOM: f32 = 300.0;

/// What the player has done to a surface in this frame.
pub(crate) struct Gesture {
    pub pan: Vec2,
    /// A factor.
    pub zoom: f32,
    /// What is under this point should stay there.
    pub anchor: Pos2,
}

impl Gesture {
    /// With `drag_pans` false, a drag is left to the caller.
    pub(crate) fn on(response: &Response, drag_pans: bool) -> Option<Self> {
        let (pinch, zoom, wheel) = response
            .ctx
            .input(|input| (input.multi_touch(), input.zoom_delta(), input.smooth_scroll_delta.y));
        let pinch = pinch.filter(|pinch| response.rect.contains(pinch.start_pos));
        let (pan, zoom, anchor) = match (pinch, response.hover_pos()) {
            _ if !response.enabled() => return None,
            (Some(pinch), _) => (pinch.translation_delta, pinch.zoom_delta, pinch.center_pos),
            _ if response.dragged() && drag_pans => {
                (response.drag_delta(), 1.0, response.rect.center())
            }
            (None, at) => (Vec2::ZERO, zoom * (wheel / WHEEL_PER_ZOOM).exp(), at?),
        };
        (pan != Vec2::ZERO || zoom != 1.0).then_some(Self { pan, zoom, anchor })
    }
}
