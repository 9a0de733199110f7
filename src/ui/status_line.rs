//! One line on how the game stands, for those who cannot see the canvas.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiPostUpdateSet;
use geo_vermonter_platform::announce::announce;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StatusLine>();
    // A screen may set it too, and a resting game has no next frame.
    let pass_on = pass_on.after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, pass_on.run_if(resource_changed::<StatusLine>));
}

/// While a round is under way it must give nothing away.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct StatusLine(pub String);

fn pass_on(status: Res<StatusLine>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    announce(&mut window.title, &status.0);
}
