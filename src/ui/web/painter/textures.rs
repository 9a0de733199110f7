//! Hands Bevy's images and egui's textures to the page, which knows each by a number.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::EguiRenderOutput;
use bevy_egui::egui::{Color32, ImageData, TextureId};
use geo_vermonter_platform::host;

/// egui's are even, and Bevy's are odd.
pub(super) fn number_of(texture: TextureId) -> u32 {
    let (TextureId::Managed(id) | TextureId::User(id)) = texture;
    2 * id as u32
}

/// The images that the page holds, each with its number and size.
#[derive(Resource, Default)]
pub(super) struct Textures {
    held: HashMap<AssetId<Image>, (u32, Vec2)>,
    uploads: u32,
}

impl Textures {
    pub(super) fn get(&self, image: &Handle<Image>) -> Option<(u32, Vec2)> {
        self.held.get(&image.id()).copied()
    }
}

/// An image gives up its pixels, as it would to Bevy's renderer.
pub(super) fn upload(
    (mut textures, mut images): (ResMut<Textures>, ResMut<Assets<Image>>),
    mut egui: Single<&mut EguiRenderOutput>,
) {
    let filled = images.iter().filter(|(_, image)| image.data.is_some());
    for id in Vec::from_iter(filled.map(|(id, _)| id)) {
        let Some(image) = images.get_mut_untracked(id) else { continue };
        let (number, pixels) = (2 * textures.uploads + 1, image.data.take().unwrap_or_default());
        let levels = image.texture_descriptor.mip_level_count;
        host::set_texture(number, image.width(), image.height(), &pixels, levels, false);
        textures.held.insert(id, (number, image.size_f32()));
        textures.uploads += 1;
    }
    for (id, changes) in egui.textures_delta.set.drain() {
        for change in changes {
            let ImageData::Color(image) = &change.image;
            let pixels = Vec::from_iter(image.pixels.iter().map(Color32::to_array));
            let (number, pixels) = (number_of(id), pixels.as_flattened());
            let [width, height] = image.size.map(|side| side as u32);
            match change.pos {
                Some([x, y]) => host::patch_texture(number, x, y, width, height, pixels),
                None => host::set_texture(number, width, height, pixels, 1, true),
            }
        }
    }
}

pub(super) fn free(
    (mut textures, images): (ResMut<Textures>, Res<Assets<Image>>),
    mut egui: Single<&mut EguiRenderOutput>,
) {
    let gone = textures.held.extract_if(|&id, _| !images.contains(id));
    let numbers = gone.map(|(_, (number, _))| number);
    numbers.chain(egui.textures_delta.free.drain().map(number_of)).for_each(host::drop_texture);
}
