//! Where the map looks, and the glide that takes it there.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Pos2, vec2};
use geo_vermonter_atlas::{Mercator, Position};
use geo_vermonter_platform::clock;

use super::view::View;
use crate::ui::{Frame, FramePace, Settings};

/// A glide begins this far in, so that the frame that takes the key already shows it moving.
const HEAD_START: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapCamera>();
    app.add_systems(Update, advance_glide.after(Frame::Aim).before(Frame::Map));
}

#[derive(Resource)]
pub(crate) struct MapCamera {
    room: egui::Rect,
    goal: View,
    shown: View,
    glide: Option<Glide>,
}

struct Glide {
    from: View,
    began: Duration,
    length: Duration,
}

impl Default for MapCamera {
    fn default() -> Self {
        let view = View::glimpse(Position::from_micro(0, 0), 0);
        Self { room: egui::Rect::ZERO, goal: view, shown: view, glide: None }
    }
}

impl MapCamera {
    /// Sets the view, centred in `room`: at once, or as the end of the glide under way.
    pub(crate) fn aim(&mut self, goal: View, room: egui::Rect) {
        (self.goal, self.room) = (goal, room);
    }

    /// Sets off from what is on screen toward wherever it is next aimed.
    pub(crate) fn glide(&mut self, length: Duration) {
        let began = clock::since_launch().saturating_sub(HEAD_START);
        self.glide = Some(Glide { from: self.shown, began, length });
    }

    pub(crate) fn stop_gliding(&mut self) {
        self.glide = None;
    }

    pub(crate) fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// How far a change of zoom still has to go.
    pub(crate) fn zooms_to_go(&self) -> f32 {
        (self.shown.zoom - self.goal.zoom).abs() as f32
    }

    pub(crate) fn shown(&self) -> &View {
        &self.shown
    }

    pub(crate) fn goal(&self) -> &View {
        &self.goal
    }

    pub(crate) fn room(&self) -> egui::Rect {
        self.room
    }

    /// The part of the window that shows ground.
    pub(crate) fn viewport(&self) -> egui::Rect {
        let size = self.shown.size.as_vec2();
        egui::Rect::from_center_size(self.room.center(), vec2(size.x, size.y))
    }

    pub(crate) fn on_screen(&self, position: Position) -> Pos2 {
        self.shown.on_screen(position, self.room)
    }

    /// Where `to` is on screen, if `from` is taken as the origin.
    pub(crate) fn offset(&self, from: Position, to: Position) -> Pos2 {
        self.shown.between(from.into(), to.into()).to_pos2()
    }

    pub(super) fn metres_per_pixel(&self) -> f64 {
        let center = Mercator { x: self.shown.center.x, y: self.shown.center.y };
        center.metres_per_unit() / self.shown.scale()
    }
}

fn advance_glide(
    mut camera: ResMut<MapCamera>,
    (settings, pace): (Res<Settings>, Res<FramePace>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = clock::since_launch();
    let jumps = !settings.motion || pace.is_slow();
    camera.glide.take_if(|glide| jumps || now >= glide.began + glide.length);
    camera.shown = match &camera.glide {
        Some(glide) => {
            redraw.write(RequestRedraw);
            let part = (now - glide.began).div_duration_f32(glide.length);
            // A step answers its key at once; a change of zoom gathers speed first.
            let zooming = glide.from.level != camera.goal.level;
            let ease = if zooming { EaseFunction::SmoothStep } else { EaseFunction::CubicOut };
            glide.from.toward(&camera.goal, ease.sample_clamped(part).into())
        }
        None => camera.goal,
    };
}
