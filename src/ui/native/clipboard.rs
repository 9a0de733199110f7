//! Finds out whether a copy worked. bevy_egui makes it, and only logs a failure.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::OutputCommand;
use bevy_egui::{EguiClipboard, EguiContext, EguiOutput, EguiPostUpdateSet};

use crate::ui::widgets::report_copy;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, read_back.in_set(EguiPostUpdateSet::PostProcessOutput));
}

fn read_back(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    mut clipboard: ResMut<EguiClipboard>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, output) = egui.into_inner();
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            // Some systems change the line ends.
            let done = clipboard.get_text().is_some_and(|held| held.lines().eq(text.lines()));
            report_copy(context.get_mut(), text, done);
            redraw.write(RequestRedraw);
        }
    }
}
