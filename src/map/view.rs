//! What ground a rectangle of the screen shows. All in `f64`: at zoom 18 the world is 67 million
//! pixels wide, which `f32` cannot count.

use bevy::math::DVec2;
use bevy_egui::egui::{Rect, Vec2};
use geo_vermonter_atlas::{Mercator, Position, TileId};

const TILE_SIDE: f64 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    /// In Mercator units.
    pub(super) center: DVec2,
    /// Fractional where tiles are magnified or shrunk.
    pub(super) zoom: f64,
    /// The zoom of the tiles that draw it.
    pub(super) level: u8,
    /// In logical pixels.
    pub(super) size: DVec2,
}

/// How much ground a view shows whatever the window's size, in the pixels of its tiles.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    pub least: Vec2,
    pub most: Vec2,
    /// Whether a very long or tall window gets bars, or more than `most`.
    pub strict: bool,
}

impl Ground {
    fn magnification(self, room: Vec2) -> f32 {
        (room / self.most).max_elem().max(1.0).min((room / self.least).min_elem())
    }

    /// The part of `room` that the view fills.
    pub(crate) fn fit(self, room: Rect) -> Rect {
        let most = self.most * self.magnification(room.size());
        let size = if self.strict { room.size().min(most) } else { room.size() };
        Rect::from_center_size(room.center(), size)
    }
}

impl View {
    /// Tiles of `level` around a position, scaled to show `ground` in `room`.
    pub(crate) fn around(center: Position, level: u8, ground: Ground, room: Rect) -> Self {
        Self {
            center: point(center.into()),
            zoom: f64::from(level) + f64::from(ground.magnification(room.size())).log2(),
            level,
            size: wide(ground.fit(room).size()),
        }
    }

    /// One tile's worth of ground around a position.
    pub(crate) fn glimpse(center: Position, level: u8) -> Self {
        let size = DVec2::splat(TILE_SIDE);
        Self { center: point(center.into()), zoom: level.into(), level, size }
    }

    /// Fills `room`, with all of `outline` inside its part `frame`.
    pub(crate) fn framing(outline: &[Position], frame: Rect, room: Rect) -> Self {
        let corners = outline.iter().map(|&position| point(position.into()));
        let (min, max) = corners.fold((DVec2::ONE, DVec2::ZERO), |(min, max), corner| {
            (min.min(corner), max.max(corner))
        });
        let scale = (wide(frame.size()).max(DVec2::splat(64.0)) / (max - min)).min_element();
        let zoom = (scale / TILE_SIDE).log2();
        let center = (min + max) / 2.0 + wide(room.center() - frame.center()) / scale;
        Self { center, zoom, level: zoom.round() as u8, size: wide(room.size()) }
    }

    /// Logical pixels for each Mercator unit.
    pub(super) fn scale(&self) -> f64 {
        TILE_SIDE * self.zoom.exp2()
    }

    /// Logical pixels from the view's centre, right and down.
    pub(super) fn offset_of(&self, place: DVec2) -> DVec2 {
        (place - self.center) * self.scale()
    }

    /// The tiles that it needs, from the centre outward.
    pub(super) fn tiles(&self) -> Vec<TileId> {
        let corner = |sign: f64| {
            let DVec2 { x, y } = self.center + sign * self.size / 2.0 / self.scale();
            TileId::containing(Mercator { x, y }, self.level)
        };
        let (first, last) = (corner(-1.0), corner(1.0));
        let row = |y| (first.x..=last.x).map(move |x| TileId { z: self.level, x, y });
        let mut tiles: Vec<_> = (first.y..=last.y).flat_map(row).collect();
        let distance = |tile: &TileId| {
            (point(tile.corner()) + tile.side() / 2.0).distance_squared(self.center)
        };
        tiles.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        tiles
    }

    /// The view `part` of the way to `goal`. What was at the centre crosses the screen evenly,
    /// however much the zoom changes.
    pub(super) fn toward(&self, goal: &Self, part: f64) -> Self {
        let zoom = self.zoom + (goal.zoom - self.zoom) * part;
        let center = self.center.lerp(goal.center, part * (goal.zoom - zoom).exp2());
        let level = if self.level == goal.level { goal.level } else { zoom.round() as u8 };
        Self { center, zoom, level, size: goal.size }
    }
}

pub(super) fn point(Mercator { x, y }: Mercator) -> DVec2 {
    DVec2::new(x, y)
}

fn wide(size: Vec2) -> DVec2 {
    DVec2::new(size.x.into(), size.y.into())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, vec2};
    use proptest::prelude::*;

    use super::*;

    const GROUND: Ground =
        Ground { least: vec2(480.0, 640.0), most: vec2(1280.0, 1024.0), strict: true };

    fn montpelier(width: f32, height: f32) -> View {
        let room = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
        View::around(Position::from_micro(44_260_100, -72_575_400), 18, GROUND, room)
    }

    #[test]
    fn the_centre_tile_comes_first() {
        assert_eq!(montpelier(960.0, 744.0).tiles()[0], TileId { z: 18, x: 78_224, y: 95_056 });
    }

    #[test]
    fn only_very_large_and_small_views_are_scaled() {
        let zooms = [(960.0, 744.0), (2560.0, 1440.0), (240.0, 744.0)];
        assert_eq!(zooms.map(|(width, height)| montpelier(width, height).zoom), [18.0, 19.0, 17.0]);
    }

    #[test]
    fn a_glide_at_zoom_18_is_even_to_a_hundredth_of_a_pixel() {
        let from = montpelier(960.0, 744.0);
        let goal = View { center: from.center + DVec2::X * 100.0 / from.scale(), ..from };
        for frame in 0..=1000 {
            let moved = -from.toward(&goal, f64::from(frame) / 1000.0).offset_of(from.center).x;
            assert!((moved - f64::from(frame) / 10.0).abs() < 0.01);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_window_shows_enough_ground_and_no_more_than_the_most(
            width in 100.0..8000.0_f32,
            height in 100.0..8000.0_f32,
        ) {
            let view = montpelier(width, height);
            let ground = view.size / (view.zoom - 18.0).exp2();
            prop_assert!((479.9..1280.1).contains(&ground.x), "{ground}");
            prop_assert!((639.9..1024.1).contains(&ground.y), "{ground}");
        }
    }
}
