//! One line on how the game stands, for those who cannot see the canvas.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use geo_vermonter_platform::announce::announce;

use super::schedule::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StatusLine>();
    app.add_systems(Update, pass_on.after(Frame::Draw).run_if(resource_changed::<StatusLine>));
}

/// While a round is under way it must give nothing away.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct StatusLine(pub String);

fn pass_on(status: Res<StatusLine>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    announce(&mut window.title, &status.0);
}
