//! The sprites and drawings, as triangles. A sprite may use its image, rect, size, colour, flips and anchor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{self, Color32, Pos2, TextureId, epaint, pos2};

use super::frame::FrameMesh;
use super::textures::{Textures, number_of};
use crate::ui::drawing::{DrawingTexture, Triangles};

type Look<'a> = AnyOf<((&'a Sprite, &'a Anchor), (&'a Triangles, Option<&'a DrawingTexture>))>;

#[derive(SystemParam)]
pub(super) struct Figures<'w, 's> {
    all: Query<'w, 's, (Entity, &'static GlobalTransform, Look<'static>)>,
    family: Query<'w, 's, (&'static Visibility, Option<&'static ChildOf>)>,
    textures: Res<'w, Textures>,
}

impl Figures<'_, '_> {
    /// From the back to the front. The world's origin is the window's middle.
    pub(super) fn add_to(&self, frame: &mut FrameMesh, display_scale: f32) {
        let mut shown = Vec::from_iter(self.all.iter().filter(|&(it, ..)| self.is_shown(it)));
        shown.sort_by(|(_, a, _), (_, b, _)| a.translation().z.total_cmp(&b.translation().z));
        let (middle, mut quad) = (frame.size.as_vec2() / 2.0, epaint::Mesh::default());
        for (_, transform, (sprite, drawing)) in shown {
            let place = |point: Pos2| {
                let at = transform.transform_point(Vec3::new(point.x, -point.y, 0.0));
                pos2(middle.x + at.x * display_scale, middle.y - at.y * display_scale)
            };
            let painted = match (sprite, drawing) {
                (Some((sprite, anchor)), _) => {
                    self.lay_out(sprite, *anchor, &mut quad).map(|texture| (&quad, texture))
                }
                (_, Some((Triangles(mesh), Some(DrawingTexture(image))))) => {
                    self.textures.get(image).map(|(texture, _)| (mesh, texture))
                }
                (_, drawing) => drawing.map(|(Triangles(mesh), _)| (mesh, plain())),
            };
            if let Some((mesh, texture)) = painted {
                frame.add(mesh, texture, egui::Rect::EVERYTHING, place);
            }
        }
    }

    fn is_shown(&self, entity: Entity) -> bool {
        match self.family.get(entity) {
            Ok((Visibility::Inherited, Some(parent))) => self.is_shown(parent.parent()),
            Ok((visibility, _)) => visibility != Visibility::Hidden,
            Err(_) => true,
        }
    }

    /// Makes `quad` the sprite, and gives its texture, unless its image has yet to come.
    fn lay_out(&self, sprite: &Sprite, anchor: Anchor, quad: &mut epaint::Mesh) -> Option<u32> {
        let is_plain = sprite.image == Handle::default();
        let (texture, whole) =
            if is_plain { (plain(), Vec2::ONE) } else { self.textures.get(&sprite.image)? };
        let part = sprite.rect.unwrap_or(Rect::from_corners(Vec2::ZERO, whole));
        let [mut from, mut to] = [part.min, part.max].map(|corner| {
            if is_plain { epaint::WHITE_UV } else { (corner / whole).to_array().into() }
        });
        if sprite.flip_x {
            std::mem::swap(&mut from.x, &mut to.x);
        }
        if sprite.flip_y {
            std::mem::swap(&mut from.y, &mut to.y);
        }
        let size = sprite.custom_size.unwrap_or(part.size());
        let middle = pos2(-anchor.x * size.x, anchor.y * size.y);
        let [red, green, blue, alpha] = sprite.color.to_srgba().to_u8_array();
        quad.clear();
        quad.add_rect_with_uv(
            egui::Rect::from_center_size(middle, size.to_array().into()),
            egui::Rect { min: from, max: to },
            Color32::from_rgba_unmultiplied(red, green, blue, alpha),
        );
        Some(texture)
    }
}

/// egui's glyphs, whose first pixel is white.
fn plain() -> u32 {
    number_of(TextureId::default())
}
