//! Paints the sprites, the drawings and egui in one pass, through `web/painter.js`.
//!
//! Bevy's renderer would be a third of the download, and it copies each frame twice more, which a
//! machine with no GPU cannot afford.

mod frame;
mod textures;
mod world;

use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::epaint::Primitive;
use bevy_egui::{EguiPreUpdateSet, EguiRenderOutput};

use frame::FrameMesh;
use textures::Textures;
use world::Figures;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Image>().init_resource::<ClearColor>().init_resource::<Textures>();
    app.add_systems(PreUpdate, fit_camera.before(EguiPreUpdateSet::InitContexts));
    app.add_systems(Last, (textures::upload, paint, textures::free).chain());
}

/// egui takes its size from the camera.
fn fit_camera(mut camera: Single<&mut Camera>, window: Single<&Window, With<PrimaryWindow>>) {
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}

fn paint(
    (figures, egui): (Figures, Single<&EguiRenderOutput>),
    (window, clear): (Single<&Window, With<PrimaryWindow>>, Res<ClearColor>),
    mut frame: Local<FrameMesh>,
) {
    let scale = window.scale_factor();
    frame.begin(window.physical_size());
    figures.add_to(&mut frame, scale);
    for job in &egui.paint_jobs {
        if let Primitive::Mesh(mesh) = &job.primitive {
            let texture = textures::number_of(mesh.texture_id);
            frame.add(mesh, texture, job.clip_rect * scale, |point| point * scale);
        }
    }
    frame.paint(clear.0);
}
