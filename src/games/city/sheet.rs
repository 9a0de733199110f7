//! The one picture that holds all the art, and where each sprite is in it.

use std::borrow::Cow;
use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use geo_vermonter_platform::bundled;
use geo_vermonter_rules::city::{self, Citizen, Kind, Species};

use crate::ui::{ArtLoader, SpriteSheet};

const TILE_PIXELS: f32 = city::TILE_PIXELS as f32;
/// A row for each sprite: its name, left, top, width and height.
const INDEX: &str = include_str!("../../../assets/city/sprites.tsv");

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pixels: Rect,
    uv: Rect,
    /// In tiles.
    pub size: Vec2,
}

impl Piece {
    /// Stands it with the middle of its bottom edge on `foot`. A negative width mirrors it.
    pub(super) fn stand(self, mesh: &mut Mesh, foot: Pos2, scale: Vec2, tint: Color32) {
        let size = self.size * scale;
        self.fill(
            mesh,
            Rect { min: foot - vec2(size.x / 2.0, size.y), max: foot + vec2(size.x / 2.0, 0.0) },
            tint,
        );
    }

    pub(super) fn fill(self, mesh: &mut Mesh, rect: Rect, tint: Color32) {
        mesh.add_rect_with_uv(rect, self.uv, tint);
    }
}

#[derive(Resource)]
pub(super) struct Sheet {
    art: SpriteSheet,
    buildings: Vec<Piece>,
    on_map: HashMap<city::Sprite, Piece>,
    walkers: Vec<Vec<Piece>>,
    portraits: Vec<Vec<Piece>>,
    pub coin: Piece,
    pub mayor: Piece,
}

impl Sheet {
    pub(super) async fn load(loader: ArtLoader) -> Result<Self, String> {
        let art = loader.sheet(file().await?).await?;
        let places = places();
        let one = |name: &str| match places.get(name) {
            Some(&pixels) => {
                Ok(Piece { pixels, uv: art.part(pixels), size: pixels.size() / TILE_PIXELS })
            }
            None => Err(format!("its art has no {name}")),
        };
        let series = |stem: &str, count| {
            (0..count).map(|number| one(&format!("{stem}-{number}"))).collect::<Result<Vec<_>, _>>()
        };
        let by_species = |stem, count| {
            let of = |species: &Species| {
                series(&format!("{stem}-{}", species.to_string().to_lowercase()), count)
            };
            Species::ALL.iter().map(of).collect::<Result<Vec<_>, _>>()
        };
        Ok(Self {
            buildings: Kind::all().map(|kind| one(kind.id)).collect::<Result<_, _>>()?,
            on_map: city::Sprite::all()
                .into_iter()
                .map(|it| Ok((it, one(&it.to_string())?)))
                .collect::<Result<_, String>>()?,
            walkers: by_species("walker", 2)?,
            portraits: by_species("portrait", 4)?,
            coin: one("coin")?,
            mayor: one("mayor")?,
            art,
        })
    }

    pub(super) fn building(&self, kind: Kind) -> Piece {
        self.buildings[kind.index()]
    }

    pub(super) fn on_map(&self, sprite: city::Sprite) -> Piece {
        self.on_map[&sprite]
    }

    pub(super) fn walker(&self, species: Species, stride: bool) -> Piece {
        self.walkers[species as usize][usize::from(stride)]
    }

    pub(super) fn portrait(&self, citizen: &Citizen) -> Piece {
        self.portraits[citizen.species as usize][usize::from(citizen.look) % 4]
    }

    /// Its size is in tiles.
    pub(super) fn sprite(&self, piece: Piece) -> Sprite {
        self.art.sprite(piece.pixels, piece.size)
    }

    /// An empty mesh for tiles of this many device pixels.
    pub(super) fn mesh(&self, tile: f32) -> Mesh {
        self.art.mesh(tile / TILE_PIXELS)
    }

    /// As large as fits in `rect`.
    pub(super) fn paint(&self, ui: &Ui, sprite: Piece, rect: Rect, tint: Color32) {
        let scale = (rect.size() / sprite.size).min_elem();
        let mut mesh = self.mesh(scale * ui.pixels_per_point());
        sprite.fill(&mut mesh, Rect::from_center_size(rect.center(), sprite.size * scale), tint);
        ui.painter().add(mesh);
    }

    pub(super) fn show(&self, ui: &mut Ui, sprite: Piece, side: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint(ui, sprite, rect, Color32::WHITE);
    }
}

pub(super) async fn file() -> Result<Cow<'static, [u8]>, String> {
    bundled!("assets/city/sprites.png").await
}

pub(super) fn places() -> HashMap<&'static str, Rect> {
    let place = |(name, left, top, width, height)| {
        (name, Rect::from_min_size(pos2(left, top), vec2(width, height)))
    };
    geo_vermonter_data::rows(INDEX).into_iter().map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_building_has_a_sprite_as_wide_as_its_footprint() {
        let places = places();
        for kind in Kind::all() {
            assert_eq!(places[kind.id].width(), kind.side as f32 * TILE_PIXELS, "{kind:?}");
        }
    }
}
