//! Entities that are shapes with smooth edges, such as a pin or a county.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::epaint::{self, Shape, Tessellator};

use super::schedule::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tessellate.after(Frame::Draw));
}

/// Shapes about the entity's place, with y downward as on the screen.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility, Triangles)]
pub(crate) struct Drawing(pub Vec<Shape>);

/// The picture that a [`Drawing`]'s meshes show parts of.
#[derive(Component)]
pub(crate) struct DrawingTexture(pub Handle<Image>);

/// A [`Drawing`], ready to be painted.
#[derive(Component, Default)]
pub(super) struct Triangles(pub epaint::Mesh);

pub(super) fn tessellate(
    mut changed: Query<(&Drawing, &mut Triangles), Changed<Drawing>>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let mut tessellator = Tessellator::new(window.scale_factor(), default(), [1, 1], Vec::new());
    for (Drawing(shapes), mut triangles) in &mut changed {
        triangles.0.clear();
        for shape in shapes {
            tessellator.tessellate_shape(shape.clone(), &mut triangles.0);
        }
    }
}

/// One of the theme's colours, for a sprite.
pub(crate) fn to_color(colour: epaint::Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}
