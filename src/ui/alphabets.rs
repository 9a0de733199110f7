//! Fetches the type for letters that the main typeface lacks, once a text on screen has them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use geo_vermonter_data::font_for;
use geo_vermonter_platform::{bundle, clock};

use super::background_task::BackgroundTask;
use super::redraw::Waker;
use super::theme;

const AFTER_A_FAILURE: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    let system = fetch_type.after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, system.before(EguiPostUpdateSet::ProcessOutput));
}

enum Font {
    Coming(BackgroundTask<Result<Cow<'static, [u8]>, String>>),
    Failed { retry_at: Duration },
    Installed,
}

fn fetch_type(
    egui: Single<(&mut EguiContext, &EguiFullOutput)>,
    waker: Res<Waker>,
    mut fonts: Local<HashMap<&'static str, Font>>,
) {
    let (mut context, output) = egui.into_inner();
    fonts.retain(
        |_, font| !matches!(font, Font::Failed { retry_at } if clock::since_launch() > *retry_at),
    );
    let mut fetch = |path| {
        fonts.entry(path).or_insert_with(|| {
            let mut task = BackgroundTask::default();
            task.begin(&waker, bundle::font_file(path));
            Font::Coming(task)
        });
    };
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        each_font_in(&clipped.shape, &mut fetch);
    }
    for (path, font) in &mut *fonts {
        let Font::Coming(task) = font else { continue };
        match task.collect() {
            Some(Ok(bytes)) => {
                install(context.get_mut(), path, bytes);
                *font = Font::Installed;
                waker.wake();
            }
            Some(Err(_)) => {
                *font = Font::Failed { retry_at: clock::since_launch() + AFTER_A_FAILURE }
            }
            None => {}
        }
    }
}

fn each_font_in(shape: &Shape, found: &mut impl FnMut(&'static str)) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| each_font_in(shape, found)),
        Shape::Text(text) if !text.galley.text().is_ascii() => {
            text.galley.text().chars().filter_map(font_for).for_each(found);
        }
        _ => {}
    }
}

fn install(context: &Context, name: &str, font: Cow<'static, [u8]>) {
    let families = [theme::regular, theme::bold, theme::italic]
        .map(|face| InsertFontFamily { family: face(0.0).family, priority: FontPriority::Lowest });
    let data = FontData { font, ..FontData::from_static(&[]) };
    context.add_font(FontInsert::new(name, data, families.into()));
}
