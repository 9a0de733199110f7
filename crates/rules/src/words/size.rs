//! How large a board is, which cells touch, and where they show once it is turned.

use serde::{Deserialize, Serialize};

use super::Path;

/// The cells of the largest board.
pub(super) const MOST_CELLS: usize = 36;

/// For each size and cell, a bit for every cell that touches it.
static NEIGHBOURS: [[u64; MOST_CELLS]; 3] = [neighbours(4), neighbours(5), neighbours(6)];

const fn neighbours(side: usize) -> [u64; MOST_CELLS] {
    let (mut table, cells) = ([0; MOST_CELLS], side * side);
    let mut pair = 0;
    while pair < cells * cells {
        let (from, to) = (pair / cells, pair % cells);
        let (down, across) = ((from / side).abs_diff(to / side), (from % side).abs_diff(to % side));
        if from != to && down <= 1 && across <= 1 {
            table[from] |= 1 << to;
        }
        pair += 1;
    }
    table
}

/// How many tiles a board has along a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    /// 16 tiles.
    #[default]
    Four,
    /// 25 tiles.
    Five,
    /// 36 tiles.
    Six,
}

impl Size {
    /// In the order of a menu.
    pub const ALL: [Self; 3] = [Self::Four, Self::Five, Self::Six];

    /// 4, 5 or 6.
    pub fn side(self) -> usize {
        4 + self as usize
    }

    /// 16, 25 or 36.
    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["4×4", "5×5", "6×6"][self as usize]
    }

    /// A path with one more cell, if that is free and touches the last.
    pub fn then(self, path: Path, cell: u8) -> Option<Path> {
        (usize::from(cell) < MOST_CELLS && self.open(path) >> cell & 1 == 1)
            .then(|| path.step(cell))
    }

    /// After a drag reaches a cell: a step on, a step back if it is the last but one, or the same.
    pub fn dragged(self, path: Path, cell: u8) -> Path {
        let is_back = path.back().last() == Some(cell);
        if is_back { path.back() } else { self.then(path, cell).unwrap_or(path) }
    }

    /// Whether a path keeps to the board, and each of its cells touches the one before.
    pub fn has(self, path: Path) -> bool {
        path.cells().try_fold(Path::default(), |so_far, cell| self.then(so_far, cell)).is_some()
    }

    pub(super) fn neighbours(self) -> &'static [u64; MOST_CELLS] {
        &NEIGHBOURS[self as usize]
    }

    /// A bit for each cell that may come next.
    pub(super) fn open(self, path: Path) -> u64 {
        match path.last() {
            None => (1 << self.cells()) - 1,
            Some(_) if path.len() == Path::LONGEST => 0,
            Some(last) => self.neighbours()[usize::from(last)] & !path.used,
        }
    }
}

/// How far the player has turned the board. It changes only what is drawn, so no record holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(u8);

impl Turn {
    /// A quarter turn further, clockwise.
    #[must_use]
    pub fn next(self) -> Self {
        Self((self.0 + 1) % 4)
    }

    /// Where a cell is drawn, counted row by row as the player sees the board.
    pub fn place_of(self, size: Size, cell: u8) -> u8 {
        let side = size.side() as u8;
        let cell = cell.min(side * side - 1);
        (0..self.0).fold(cell, |at, _| at % side * side + (side - 1 - at / side))
    }

    /// The cell that is drawn at a place.
    pub fn cell_at(self, size: Size, place: u8) -> u8 {
        Self((4 - self.0) % 4).place_of(size, place)
    }
}
