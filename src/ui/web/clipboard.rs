//! The page copies during the click itself, and says whether that worked.

use bevy::prelude::*;
use bevy_egui::egui::OutputCommand;
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use geo_vermonter_platform::host;
use wasm_bindgen::prelude::Closure;

use crate::ui::redraw::Waker;
use crate::ui::widgets::report_copy;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, hear_of_copies);
    app.add_systems(PostUpdate, copy_late.in_set(EguiPostUpdateSet::PostProcessOutput));
}

fn hear_of_copies(mut context: Single<&mut EguiContext>, waker: Res<Waker>) {
    let (context, waker) = (context.get_mut().clone(), waker.clone());
    let heard = Closure::new(move |text: String, done: bool| {
        report_copy(&context, &text, done);
        waker.wake();
    });
    host::on_copy(&heard);
    heard.forget();
}

/// For a press that reached egui as a key, behind others that were still waiting.
fn copy_late(output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            host::copy(text);
        }
    }
}
