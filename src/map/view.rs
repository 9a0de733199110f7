//! What ground a rectangle of the screen shows. All in `f64`: at zoom 18 the world is 67 million
//! pixels wide, which `f32` cannot count.

use bevy::math::DVec2;
use bevy_egui::egui::{Pos2, Rect, Vec2};
use geo_vermonter_atlas::{Mercator, Position, TileId};

const TILE_SIDE: f64 = 256.0;
const CLOSEST: f64 = 18.0;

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

    /// Fills `room`, with a position in the middle.
    pub(crate) fn at(center: Position, zoom: f64, room: Rect) -> Self {
        Self { center: point(center.into()), zoom, level: level_for(zoom), size: wide(room.size()) }
    }

    /// Fills `room`, with all between two corners inside its part `frame`.
    pub(crate) fn framing(corners: [Mercator; 2], frame: Rect, room: Rect) -> Self {
        let [min, max] = corners.map(point);
        let scale = (wide(frame.size()).max(DVec2::splat(64.0)) / (max - min)).min_element();
        let zoom = (scale / TILE_SIDE).log2().min(CLOSEST);
        let center =
            (min + max) / 2.0 + wide(room.center() - frame.center()) / (TILE_SIDE * zoom.exp2());
        Self { center, zoom, level: level_for(zoom), size: wide(room.size()) }
    }

    pub(crate) fn zoom(&self) -> f64 {
        self.zoom
    }

    pub(crate) fn level(&self) -> u8 {
        self.level
    }

    pub(super) fn resized(self, room: Rect) -> Self {
        Self { size: wide(room.size()), ..self }
    }

    /// With the ground dragged by so many pixels.
    pub(super) fn panned(self, by: Vec2) -> Self {
        let center = self.center - wide(by) / self.scale();
        Self { center: DVec2::new(center.x.rem_euclid(1.0), center.y.clamp(0.0, 1.0)), ..self }
    }

    /// What is `anchor` from the middle stays there.
    pub(super) fn zoomed_to(self, zoom: f64, anchor: Vec2) -> Self {
        Self { zoom, level: level_for(zoom), ..self.panned(-anchor) }.panned(anchor)
    }

    /// Logical pixels for each Mercator unit.
    pub(super) fn scale(&self) -> f64 {
        TILE_SIDE * self.zoom.exp2()
    }

    /// Logical pixels from the view's centre, right and down, by the shorter way round the globe.
    pub(super) fn offset_of(&self, place: DVec2) -> DVec2 {
        shorter_way(place - self.center) * self.scale()
    }

    /// Where a place is, if the view is centred in `room`.
    pub(crate) fn on_screen(&self, place: impl Into<Mercator>, room: Rect) -> Pos2 {
        room.center() + narrow(self.offset_of(point(place.into())))
    }

    /// The pixels from one place to another, straight across the map.
    pub(crate) fn between(&self, from: Mercator, to: Mercator) -> Vec2 {
        narrow((point(to) - point(from)) * self.scale())
    }

    /// Where a box lies, in one piece, if the view is centred in `room`.
    pub(crate) fn place_of(&self, [min, max]: [Mercator; 2], room: Rect) -> Rect {
        let DVec2 { x, y } = point(min).midpoint(point(max));
        Rect::from_center_size(self.on_screen(Mercator { x, y }, room), self.between(min, max))
    }

    /// The ground under a point of the screen, if the view is centred in `room`.
    pub(crate) fn position_at(&self, on_screen: Pos2, room: Rect) -> Position {
        let DVec2 { x, y } = self.center + wide(on_screen - room.center()) / self.scale();
        Mercator { x, y }.position()
    }

    /// The tiles that it needs, from the centre outward.
    pub(super) fn tiles(&self) -> Vec<TileId> {
        self.tiles_and_corners().into_iter().map(|(tile, _)| tile).collect()
    }

    /// Each with its north-west corner, which is off the map where the view goes round the globe.
    pub(super) fn tiles_and_corners(&self) -> Vec<(TileId, DVec2)> {
        let count = 1_i64 << self.level;
        let corner = |sign: f64| {
            ((self.center + sign * self.size / 2.0 / self.scale()) * count as f64)
                .floor()
                .as_i64vec2()
        };
        let (first, last) = (corner(-1.0), corner(1.0));
        let tile = |x: i64, y: i64| {
            let id = TileId { z: self.level, x: x.rem_euclid(count) as u32, y: y as u32 };
            (id, DVec2::new(x as f64, y as f64) / count as f64)
        };
        let rows = first.y.max(0)..=last.y.min(count - 1);
        let mut tiles: Vec<_> =
            rows.flat_map(|y| (first.x..=last.x).map(move |x| tile(x, y))).collect();
        let distance = |(tile, corner): &(TileId, DVec2)| {
            (corner + tile.side() / 2.0).distance_squared(self.center)
        };
        tiles.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        tiles
    }

    /// The view `part` of the way to `goal`. The closer view's centre crosses the screen evenly,
    /// however much the zoom changes.
    pub(super) fn toward(&self, goal: &Self, part: f64) -> Self {
        let zoom = self.zoom + (goal.zoom - self.zoom) * part;
        let share = match goal.zoom < self.zoom {
            true => part * (goal.zoom - zoom).exp2(),
            false => 1.0 - (1.0 - part) * (self.zoom - zoom).exp2(),
        };
        let center = self.center + shorter_way(goal.center - self.center) * share;
        let level = if self.level == goal.level { goal.level } else { level_for(zoom) };
        Self { center, zoom, level, size: goal.size }
    }
}

pub(super) fn point(Mercator { x, y }: Mercator) -> DVec2 {
    DVec2::new(x, y)
}

/// The corners of a box round these places, by the shorter way round the globe from the first.
pub(crate) fn bounds_of(places: impl IntoIterator<Item = Mercator>) -> [Mercator; 2] {
    let mut places = places.into_iter().map(point);
    let first = places.next().unwrap_or_default();
    let near_first = places.map(|place| first + shorter_way(place - first));
    let (min, max) = near_first.fold((first, first), |(min, max), at| (min.min(at), max.max(at)));
    [min, max].map(|DVec2 { x, y }| Mercator { x, y })
}

fn shorter_way(apart: DVec2) -> DVec2 {
    apart.with_x(apart.x - apart.x.round())
}

fn level_for(zoom: f64) -> u8 {
    zoom.round() as u8
}

fn narrow(size: DVec2) -> Vec2 {
    Vec2::new(size.x as f32, size.y as f32)
}

fn wide(size: Vec2) -> DVec2 {
    DVec2::new(size.x.into(), size.y.into())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::vec2;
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
    fn a_view_of_the_antimeridian_has_both_its_sides() {
        let room = Rect::from_min_size(Pos2::ZERO, vec2(400.0, 100.0));
        let [west, east] =
            [179_900_000, -179_900_000].map(|lon| Position::from_micro(-17_000_000, lon));
        let view = View::at(west, 8.0, room);
        let columns: std::collections::BTreeSet<_> =
            view.tiles().iter().map(|tile| tile.x).collect();
        assert_eq!(Vec::from_iter(columns), [0, 255]);
        assert_eq!(view.on_screen(east, room).x.round(), 236.0);
        assert!(view.position_at(view.on_screen(east, room), room).great_circle_to(east) < 5);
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
