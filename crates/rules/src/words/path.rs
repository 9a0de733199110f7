//! A run of tiles.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Word;

/// A cell is one digit in this base, which is the count of cells on the largest board.
const BASE: u32 = 36;

/// The places of a mask's set bits, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// Cells, numbered row by row from 0, with none used twice. A [`Size`](super::Size) says whether
/// they touch, and carries a path on.
///
/// It is stored as one digit in base 36 for each cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Path {
    /// Six bits for each cell, with the last lowest.
    pub(super) steps: u128,
    /// A bit for each cell.
    pub(super) used: u64,
}

impl Path {
    pub(super) const LONGEST: usize = Word::LONGEST;

    /// The path through these cells, if there are at most 21 and all differ.
    pub fn through(cells: impl IntoIterator<Item = u8>) -> Option<Self> {
        cells.into_iter().try_fold(Self::default(), |path, cell| {
            let fits = u32::from(cell) < BASE && !path.contains(cell) && path.len() < Self::LONGEST;
            fits.then(|| path.step(cell))
        })
    }

    /// Without its last cell.
    #[must_use]
    pub fn back(self) -> Self {
        let undo = |last: u8| Self { steps: self.steps >> 6, used: self.used & !(1 << last) };
        self.last().map_or(self, undo)
    }

    /// Its cells in order.
    pub fn cells(self) -> impl Iterator<Item = u8> {
        (0..self.len()).rev().map(move |place| (self.steps >> (6 * place)) as u8 & 63)
    }

    /// Its last cell.
    pub fn last(self) -> Option<u8> {
        (!self.is_empty()).then_some(self.steps as u8 & 63)
    }

    /// Whether it runs through a cell.
    pub fn contains(self, cell: u8) -> bool {
        u32::from(cell) < BASE && self.used >> cell & 1 == 1
    }

    /// How many cells it has.
    pub fn len(self) -> usize {
        self.used.count_ones() as usize
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.used == 0
    }

    /// The cell must be free.
    pub(super) fn step(self, cell: u8) -> Self {
        Self { steps: self.steps << 6 | u128::from(cell), used: self.used | 1 << cell }
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.cells().filter_map(|cell| char::from_digit(cell.into(), BASE)).collect()
    }
}

impl TryFrom<String> for Path {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        let cell = |digit: char| digit.to_digit(BASE).unwrap_or(BASE) as u8;
        Self::through(digits.chars().map(cell))
            .ok_or("a path runs through at most 21 tiles, and uses each once")
    }
}
