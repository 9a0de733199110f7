//! A view that the player pans and zooms.

use bevy_egui::egui::{Align2, Pos2, Rect, Response, Ui, UiBuilder, Vec2, vec2};
use geo_vermonter_atlas::Position;
use geo_vermonter_language::message;

use super::view::View;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Gesture};

const BUTTON: f32 = 36.0;
/// How far the player may zoom out from the whole map.
const ZOOMS_OUT: f64 = 1.5;

/// Where the player has taken a view, if anywhere.
#[derive(Clone, Copy, Default)]
pub(crate) struct Steering(Option<View>);

/// The view that a [`Steering`] begins from, in its part of the window.
#[derive(Clone, Copy)]
pub(crate) struct Home {
    pub room: Rect,
    pub view: View,
    /// The zoom at which the whole map is in sight.
    pub widest: f64,
    pub closest: f64,
}

impl Steering {
    pub(crate) fn view(&self, home: &Home) -> View {
        self.0.map_or(home.view, |view| view.resized(home.room))
    }

    fn is_home(&self) -> bool {
        self.0.is_none()
    }

    /// Follows a drag, the wheel or a pinch on `surface`. Returns whether there was one.
    pub(crate) fn follow(&mut self, surface: &Response, home: &Home) -> bool {
        let Some(gesture) = Gesture::on(surface, true) else { return false };
        self.pan(gesture.pan, home);
        self.zoom(f64::from(gesture.zoom).log2(), gesture.anchor, home);
        surface.ctx.request_repaint();
        true
    }

    pub(crate) fn pan(&mut self, by: Vec2, home: &Home) {
        self.0 = Some(self.view(home).panned(by));
    }

    /// By so many zooms. What is under `anchor` stays there.
    pub(crate) fn zoom(&mut self, by: f64, anchor: Pos2, home: &Home) {
        let view = self.view(home);
        let widest = (home.widest.min(home.view.zoom()) - ZOOMS_OUT).max(0.0);
        let zoom = (view.zoom() + by).clamp(widest, home.closest.max(home.view.zoom()).max(widest));
        self.0 = Some(view.zoomed_to(zoom, anchor - home.room.center()));
    }

    /// At this zoom or closer.
    pub(crate) fn look_at(&mut self, place: Position, zoom: f64, home: &Home) {
        let zoom = self.view(home).zoom().max(zoom.min(home.closest));
        self.0 = Some(View::at(place, zoom, home.room));
    }

    /// Zoom In, Zoom Out and the way back, in a corner of `within`. They zoom about `anchor`.
    /// Returns whether one was pressed.
    pub(crate) fn buttons(
        &mut self,
        ui: &mut Ui,
        (within, anchor): (Rect, Pos2),
        home: &Home,
    ) -> bool {
        let buttons = [
            (message!("zoom-in"), icons::PLUS, Some(1.0)),
            (message!("zoom-out"), icons::MINUS, Some(-1.0)),
            (message!("zoom-reset"), icons::CORNERS_OUT, None),
        ];
        let mut pressed = false;
        for (row, (label, icon, zooms)) in (0_u8..).zip(buttons) {
            let corner = within.right_top() + vec2(-8.0, 8.0 + f32::from(row) * (BUTTON + 4.0));
            let rect = Align2::RIGHT_TOP.anchor_size(corner, Vec2::splat(BUTTON));
            if rect.bottom() > within.bottom() || (zooms.is_none() && self.is_home()) {
                continue;
            }
            let name = label.to_string();
            let button = Button::new(&name).icon(icon).icon_only(true).width(BUTTON).height(BUTTON);
            if ui.new_child(UiBuilder::new().id_salt(label).max_rect(rect)).add(button).clicked() {
                match zooms {
                    Some(by) => self.zoom(by, anchor, home),
                    None => self.0 = None,
                }
                ui.ctx().request_repaint();
                pressed = true;
            }
        }
        pressed
    }
}
