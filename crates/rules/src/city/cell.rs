//! Places on the map.

use serde::{Deserialize, Serialize};

/// The side of the square map, in tiles.
pub const MAP_SIDE: i32 = 32;

/// The most cells in one action on roads.
pub const MAX_DRAG: usize = 256;

pub(super) const TILES: usize = (MAP_SIDE * MAP_SIDE) as usize;

/// A tile's place. Those from 0 to [`MAP_SIDE`] - 1 each way are on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Every cell of the map, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::new(0, 0).square(MAP_SIDE)
    }

    /// The cells of the square that has this one as its corner of least `x` and `y`.
    pub(super) fn square(self, side: i32) -> impl Iterator<Item = Self> {
        let shifted = move |x, y| Self::new(self.x.saturating_add(x), self.y.saturating_add(y));
        (0..side).flat_map(move |y| (0..side).map(move |x| shifted(x, y)))
    }

    /// The four beside it: north, east, south and west.
    pub fn sides(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)]
            .map(|(x, y)| Self::new(self.x.saturating_add(x), self.y.saturating_add(y)))
    }

    pub(super) fn index(self) -> Option<usize> {
        let on_map = (0..MAP_SIDE).contains(&self.x) && (0..MAP_SIDE).contains(&self.y);
        on_map.then(|| (self.y * MAP_SIDE + self.x) as usize)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}
