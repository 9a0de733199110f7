//! Lays words on an empty board, sharing tiles so that more of them fit.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::path::bits;
use super::size::MOST_CELLS;
use super::{Board, Path, Size, Tile};

/// How many steps the search for one word's place may take.
const STEPS: u32 = 400;

/// A number below `count`, the same on every platform.
pub(super) fn below(random: &mut ChaCha8Rng, count: usize) -> usize {
    random.random_range(0..count as u32) as usize
}

/// A board with some cells still empty.
#[derive(Clone)]
pub(super) struct Planting {
    size: Size,
    /// For each kind of tile, a bit for every cell that holds it.
    cells: [u64; Tile::KINDS],
    taken: u64,
}

/// The search for the place that takes the fewest empty cells.
struct Search<'a> {
    random: &'a mut ChaCha8Rng,
    steps: u32,
    best: Option<Path>,
    fewest: u32,
}

impl Planting {
    pub(super) fn new(size: Size) -> Self {
        Self { size, cells: [0; Tile::KINDS], taken: 0 }
    }

    /// Whether the word found a place. The first always does, if the board has cells enough.
    pub(super) fn plant(&mut self, word: &[Tile], random: &mut ChaCha8Rng) -> bool {
        let mut search = Search { random, steps: STEPS, best: None, fewest: u32::MAX };
        self.search(Path::default(), word, &mut search);
        let Some(path) = search.best.or_else(|| self.winding(word.len())) else { return false };
        for (cell, tile) in path.cells().zip(word) {
            self.cells[usize::from(tile.0)] |= 1 << cell;
        }
        self.taken |= path.used;
        true
    }

    /// The board, with a tile in each empty cell. They must not be blanks.
    pub(super) fn filled(&self, mut draw: impl FnMut() -> Tile) -> Board {
        let planted = |cell| self.cells.iter().position(|cells| cells >> cell & 1 == 1);
        let tile = |cell| planted(cell).map_or_else(&mut draw, |kind| Tile(kind as u8));
        let tiles: Vec<_> = (0..self.size.cells()).map(tile).collect();
        Board::of(&tiles).expect("it has a size's cells, and no blank")
    }

    fn search(&self, path: Path, rest: &[Tile], search: &mut Search) {
        let new = (path.used & !self.taken).count_ones();
        let lacking = rest.iter().filter(|it| self.cells[usize::from(it.0)] & !path.used == 0);
        let at_least = new + lacking.count() as u32;
        let empty = self.size.cells() as u32 - self.taken.count_ones();
        if at_least >= search.fewest || at_least > empty || search.steps == 0 {
            return;
        }
        search.steps -= 1;
        let Some((tile, rest)) = rest.split_first() else {
            (search.best, search.fewest) = (Some(path), new);
            return;
        };
        let (open, turn) = (self.size.open(path), below(search.random, MOST_CELLS) as u8);
        for cells in [open & self.cells[usize::from(tile.0)], open & !self.taken] {
            for place in bits(cells.rotate_right(turn.into())) {
                self.search(path.step((place + turn) % 64), rest, search);
            }
        }
    }

    /// To and fro along the rows of an empty board.
    fn winding(&self, length: usize) -> Option<Path> {
        let side = self.size.side();
        let column = |at: usize| [at % side, side - 1 - at % side][at / side % 2];
        let path = Path::through((0..length).map(|at| (at / side * side + column(at)) as u8));
        path.filter(|_| self.taken == 0 && length <= self.size.cells())
    }
}
