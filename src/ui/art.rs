//! Pictures for panels, and sheets whose parts are drawn both in panels and as sprites.

use std::borrow::Cow;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::{AssetServer, Handle, Image, Sprite, default};
use bevy_egui::egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
};
use geo_vermonter_platform::{picture, tasks};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

/// A sheet has this many sizes, each half the one before.
const LEVELS: usize = 3;

/// Works from any thread.
pub(crate) struct ArtLoader {
    pub context: Context,
    pub assets: AssetServer,
}

pub(crate) struct Picture(TextureHandle);

pub(crate) struct SpriteSheet {
    pub image: Handle<Image>,
    /// egui has no mipmaps.
    levels: Vec<TextureHandle>,
}

impl ArtLoader {
    pub(crate) async fn picture(&self, bytes: Cow<'static, [u8]>) -> Result<Picture, String> {
        Ok(Picture(self.upload(decode(bytes).await?)))
    }

    pub(crate) async fn sheet(&self, bytes: Cow<'static, [u8]>) -> Result<SpriteSheet, String> {
        let full = decode(bytes).await?;
        let (image, levels) = tasks::aside(move || {
            let halves = std::iter::successors(Some(full), |level| Some(halved(level)));
            let levels: Vec<_> = halves.take(LEVELS).collect();
            (with_mipmaps(&levels), levels)
        })
        .await;
        let levels = levels.into_iter().map(|level| self.upload(level)).collect();
        Ok(SpriteSheet { image: self.assets.add(image), levels })
    }

    fn upload(&self, image: ColorImage) -> TextureHandle {
        self.context.load_texture("art", image, TextureOptions::LINEAR)
    }
}

async fn decode(bytes: Cow<'static, [u8]>) -> Result<ColorImage, String> {
    let (size, rgba) =
        picture::decode_whole(bytes).await.ok_or("one of its pictures is damaged")?;
    Ok(tasks::aside(move || ColorImage::from_rgba_unmultiplied(size, &rgba)).await)
}

fn with_mipmaps(levels: &[ColorImage]) -> Image {
    let [width, height] = levels[0].size.map(|side| side as u32);
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let pixels = levels.iter().flat_map(|level| &level.pixels);
    image.data = Some(pixels.flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect());
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    image
}

/// A number that depends on a place alone, to vary tiles that must not change as they scroll.
pub(crate) fn variation(x: i32, y: i32) -> u8 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 24) as u8
}

impl SpriteSheet {
    /// A part that is given in pixels, at this size in the world.
    pub(crate) fn sprite(&self, pixels: Rect, size: Vec2) -> Sprite {
        let rect = bevy::math::Rect::new(pixels.min.x, pixels.min.y, pixels.max.x, pixels.max.y);
        let custom_size = Some([size.x, size.y].into());
        Sprite { image: self.image.clone(), rect: Some(rect), custom_size, ..default() }
    }

    /// An empty mesh, for parts drawn at this many device pixels to each of the picture's own.
    pub(crate) fn mesh(&self, scale: f32) -> Mesh {
        let level = (0.3 - scale.log2()).max(0.0) as usize;
        Mesh::with_texture(self.levels[level.min(self.levels.len() - 1)].id())
    }

    /// The texture coordinates of a part that is given in pixels.
    pub(crate) fn part(&self, pixels: Rect) -> Rect {
        let size = self.levels[0].size_vec2();
        let scaled = |corner: Pos2| (corner.to_vec2() / size).to_pos2();
        Rect { min: scaled(pixels.min), max: scaled(pixels.max) }
    }
}

impl Picture {
    /// Fills `rect`. Where the picture is too wide, `focus` (from 0 to 1) says which part to keep.
    pub(crate) fn cover(&self, painter: &Painter, rect: Rect, focus: f32, tint: Color32) {
        let size = self.0.size_vec2();
        let kept = rect.size() / size / (rect.size() / size).max_elem();
        let corner = (Vec2::splat(1.0) - kept) * Vec2::new(focus, 0.5);
        painter.image(self.0.id(), rect, Rect::from_min_size(corner.to_pos2(), kept), tint);
    }
}

fn halved(image: &ColorImage) -> ColorImage {
    let [width, height] = image.size;
    let mut pixels = Vec::with_capacity(width * height / 4);
    for rows in image.pixels.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        for (&[a, b], &[c, d]) in upper.as_chunks().0.iter().zip(lower.as_chunks().0) {
            let mean = |at: usize| {
                ((u16::from(a[at]) + u16::from(b[at]) + u16::from(c[at]) + u16::from(d[at]) + 2)
                    / 4) as u8
            };
            pixels.push(Color32::from_rgba_premultiplied(mean(0), mean(1), mean(2), mean(3)));
        }
    }
    ColorImage::new([width / 2, height / 2], pixels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smaller_copy_averages_each_four_pixels_and_drops_an_odd_edge() {
        let grey = [0, 40, 9, 80, 120, 9, 9, 9, 9].map(Color32::from_gray);
        let half = halved(&ColorImage::new([3, 3], grey.into()));
        assert_eq!((half.size, half.pixels), ([1, 1], vec![Color32::from_gray(60)]));
    }
}
