//! Rectangles of cells.

use super::Cell;

/// A rectangle of cells, which may reach past the edge of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its corner of least `x` and `y`.
    pub first: Cell,
    /// The opposite corner, which is part of it too.
    pub last: Cell,
}

impl Area {
    /// The square with this corner of least `x` and `y`.
    pub fn square(first: Cell, side: i32) -> Self {
        let last = Cell::new(first.x.saturating_add(side - 1), first.y.saturating_add(side - 1));
        Self { first, last }
    }

    /// With so many more cells on every side.
    pub fn widened(self, by: i32) -> Self {
        let Self { first, last } = self;
        Self {
            first: Cell::new(first.x.saturating_sub(by), first.y.saturating_sub(by)),
            last: Cell::new(last.x.saturating_add(by), last.y.saturating_add(by)),
        }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
    }

    /// Whether the cell is part of it.
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x)
            && (self.first.y..=self.last.y).contains(&cell.y)
    }

    /// How many cells are in both. They must be on or near the map.
    pub(super) fn overlap(self, other: Self) -> i32 {
        let across = self.last.x.min(other.last.x) - self.first.x.max(other.first.x) + 1;
        let down = self.last.y.min(other.last.y) - self.first.y.max(other.first.y) + 1;
        across.max(0) * down.max(0)
    }

    /// The cells outside it that share a side with it.
    pub(super) fn border(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        let rows = (first.x..=last.x).flat_map(move |x| [(x, first.y - 1), (x, last.y + 1)]);
        let columns = (first.y..=last.y).flat_map(move |y| [(first.x - 1, y), (last.x + 1, y)]);
        rows.chain(columns).map(Cell::from)
    }
}
