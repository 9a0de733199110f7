//! Shares a page between the map, its insets and its key.

use crate::sheet::{Bounds, Point, point};

/// Upright, in points. It fits both A4 and US Letter.
const PAGE: Point = point(595.0, 792.0);
pub const MARGIN: f32 = 30.0;
const TITLE: f32 = 36.0;
const GAP: f32 = 10.0;
/// A line of the key, to write on or to read, unless there are so many that it must shrink.
pub const BLANK_LINE: Point = point(130.0, 19.0);
pub const PRINTED_LINE: Point = point(88.0, 12.0);
const MOST_KEY_AREA: f32 = 165_000.0;
const INSET: Point = point(120.0, 96.0);

pub struct Layout {
    pub page: Point,
    pub map: Bounds,
    pub insets: Vec<Bounds>,
    pub key: Vec<Bounds>,
}

impl Layout {
    /// Whichever way up, and with the key wherever, leaves most room for a map of this `shape`.
    pub fn new(shape: Point, insets: usize, key_lines: usize, line: Point) -> Self {
        let scale = |layout: &Self| {
            let room = layout.map.max - layout.map.min;
            (room.x / shape.x).min(room.y / shape.y)
        };
        let mut best = Self::arranged(PAGE, false, insets, key_lines, line);
        let sideways = point(PAGE.y, PAGE.x);
        for (page, key_beside) in [(PAGE, true), (sideways, false), (sideways, true)] {
            let other = Self::arranged(page, key_beside, insets, key_lines, line);
            if scale(&other) > 1.02 * scale(&best) {
                best = other;
            }
        }
        best
    }

    fn arranged(
        page: Point,
        key_beside: bool,
        insets: usize,
        key_lines: usize,
        line: Point,
    ) -> Self {
        let mut map =
            Bounds { min: point(MARGIN, MARGIN + TITLE), max: page - point(MARGIN, MARGIN + GAP) };
        let shrink = (MOST_KEY_AREA / (key_lines as f32 * line.x * line.y)).sqrt();
        let key = take(&mut map, line * shrink.min(1.0), key_lines, key_beside);
        // One row while they are few, and about the same area after that.
        let shrink = (4.4 / insets as f32).max((2.0 / insets as f32).sqrt()).min(1.0);
        let insets = take(&mut map, INSET * shrink, insets, false);
        Self { page, map, insets, key }
    }
}

/// Takes `count` cells, in columns, off the right or the foot of `room`.
fn take(room: &mut Bounds, mut cell: Point, count: usize, beside: bool) -> Vec<Bounds> {
    if count == 0 {
        return Vec::new();
    }
    let size = room.max - room.min;
    let across = if beside { size.y / cell.y } else { size.x / cell.x } as usize;
    let deep = count.div_ceil(across.max(1));
    let (corner, rows) = if beside {
        room.max.x -= deep as f32 * cell.x + GAP;
        (point(room.max.x + GAP, room.min.y), count.div_ceil(deep))
    } else {
        cell.x = size.x / across as f32;
        room.max.y -= deep as f32 * cell.y + GAP;
        (point(room.min.x, room.max.y + GAP), deep)
    };
    let corners = (0..count).map(|index| {
        corner + point((index / rows) as f32 * cell.x, (index % rows) as f32 * cell.y)
    });
    corners.map(|min| Bounds { min, max: min + cell }).collect()
}
