//! The one camera that draws both the sprites and egui.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, PrimaryEguiContext, egui};

use crate::ui::theme;
use crate::ui::theme::IconFonts;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, spawn_camera);
}

/// A whole frame takes a millisecond or two, which is too little to be worth waking other threads for.
pub(crate) fn run_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        let mut schedules = part.world_mut().get_resource_or_init::<Schedules>();
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The camera never moves, so the world is the window with its origin in the middle and y upward.
pub(crate) fn to_world(window: &Window, on_screen: egui::Pos2) -> Vec2 {
    Vec2::new(on_screen.x - window.width() / 2.0, window.height() / 2.0 - on_screen.y)
}

/// Where the world's point `middle` is at the middle of `room`, and one unit is `side` pixels.
pub(crate) fn grid_transform(
    window: &Window,
    room: egui::Rect,
    middle: egui::Pos2,
    side: f32,
) -> Transform {
    let origin = to_world(window, room.center() - middle.to_vec2() * side);
    Transform::from_translation(origin.extend(0.0)).with_scale(Vec3::new(side, side, 1.0))
}

/// A place under a [`grid_transform`], whose rows run down the screen.
pub(crate) fn on_grid(at: egui::Pos2, layer: f32) -> Transform {
    Transform::from_xyz(at.x, -at.y, layer)
}

fn spawn_camera(mut commands: Commands, icons: Res<IconFonts>) {
    let mut context = EguiContext::default();
    theme::install(context.get_mut(), &icons);
    commands.spawn((Camera2d, PrimaryEguiContext, context));
}
