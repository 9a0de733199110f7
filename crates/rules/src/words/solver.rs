//! Finds every word on a board.
//!
//! A recursive search spends its time on mispredicted branches and on waiting for one node after
//! another. This one takes a batch of partial words at a time, moves each on by one tile, and
//! keeps or drops the results by counting rather than by branching.

use super::path::bits;
use super::size::MOST_CELLS;
use super::trie::{Node, Trie};
use super::{Board, Language, Path, Tile, Word};

const BATCH: usize = 64;
/// More than a board of sixteen like tiles takes. A real dictionary takes a small part of it.
const MAX_STEPS: usize = 20_000_000;
/// No cell touches one that is numbered lower by more than this.
const REACH: u32 = 7;

/// The search gave up, as it may on a large board whose few letters spell long words of a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the list's words run along more than 20 million paths of this board")]
pub struct TooManyPaths {
    pub(super) found: Vec<Solution>,
}

/// A word on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The word.
    pub word: Word,
    /// Its highest-scoring path.
    pub path: Path,
    /// The sum of that path's tiles.
    pub points: u32,
    /// Whether most people know it.
    pub common: bool,
    /// Whether it must never be suggested.
    pub offensive: bool,
}

/// The start of a word. A `Path` is spread over `steps` and `used` to fit all in 48 bytes.
#[derive(Clone, Copy)]
struct Partial {
    word: Word,
    steps: u128,
    used: u64,
    node: u32,
    /// The cells that can carry it on and have not been tried, counted from `origin`.
    next: u16,
    origin: u16,
}

impl Partial {
    fn next_cell(&self) -> usize {
        (usize::from(self.origin) + self.next.trailing_zeros() as usize) % 64
    }
}

const EMPTY: Partial =
    Partial { word: Word(0), steps: 0, used: 0, node: Trie::ROOT, next: 0, origin: 0 };

/// What the search asks of a board, worked out once. A table of 64 needs no check of its bounds.
struct BoardIndex {
    tiles: [Tile; 64],
    neighbours: [u64; 64],
    /// Seven letters at a time: the cells that hold any of a set of them.
    cells: [[u64; 128]; 4],
    /// Four cells at a time: the sum of a set of their tiles.
    points: [[u64; 16]; MOST_CELLS / 4],
    /// The Qu tiles and the blanks, which are not one step down the trie.
    special: u64,
}

impl BoardIndex {
    fn new(board: &Board, language: Language, with_blanks: bool) -> Self {
        let (mut cells_of, mut special) = ([0_u64; Tile::KINDS], 0);
        let (mut tiles, mut neighbours) = ([Tile::BLANK; 64], [0; 64]);
        neighbours[..MOST_CELLS].copy_from_slice(board.size().neighbours());
        for (cell, &tile) in board.tiles().iter().enumerate() {
            special |= u64::from(tile == Tile::QU || tile.is_blank()) << cell;
            cells_of[usize::from(tile.0)] |= 1 << cell;
            tiles[cell] = tile;
        }
        let blanks = if with_blanks { cells_of[usize::from(Tile::BLANK.0)] } else { 0 };
        let (mut cells, mut points) = ([[0; 128]; 4], [[0; 16]; MOST_CELLS / 4]);
        for (part, table) in cells.iter_mut().enumerate() {
            fill(table, |bit| cells_of[7 * part + bit] | blanks, |a, b| a | b);
        }
        for (part, table) in points.iter_mut().enumerate() {
            fill(table, |bit| language.value(tiles[4 * part + bit]).into(), |a, b| a + b);
        }
        Self { tiles, neighbours, cells, points, special }
    }

    /// The cells whose letters may follow a node.
    fn cells_after(&self, node: Node) -> u64 {
        let letters = node.letters() as usize;
        let [a, b, c, d] = &self.cells;
        a[letters & 127] | b[letters >> 7 & 127] | c[letters >> 14 & 127] | d[letters >> 21]
    }

    fn points(&self, used: u64) -> u32 {
        let parts = self.points.iter().enumerate();
        parts.map(|(part, sums)| sums[(used >> (4 * part)) as usize & 15]).sum::<u64>() as u32
    }

    /// `from`, carried on through `cell` to the node `at`.
    #[inline(always)]
    fn step(&self, from: &Partial, cell: usize, word: Word, at: u32, node: Node) -> Partial {
        let (used, origin) = (from.used | 1 << cell, (cell as u32).wrapping_sub(REACH) % 64);
        let next = (self.cells_after(node) & self.neighbours[cell] & !used).rotate_right(origin);
        let steps = from.steps << 6 | cell as u128;
        Partial { word, steps, used, node: at, next: next as u16, origin: origin as u16 }
    }
}

/// Gives each set of bits the combination of their values, by doubling.
#[inline(always)]
fn fill<const N: usize>(
    table: &mut [u64; N],
    value: impl Fn(usize) -> u64,
    combine: impl Fn(u64, u64) -> u64,
) {
    for bit in 0..N.ilog2() as usize {
        let ((without, with), value) = (table.split_at_mut(1 << bit), value(bit));
        with.iter_mut().zip(without).for_each(|(with, without)| *with = combine(*without, value));
    }
}

/// The words so far, with a hash table of their nodes to catch second paths.
struct Found {
    solutions: Vec<Solution>,
    /// A node, which is never the root, and its place among the solutions.
    slots: Vec<(u32, u32)>,
}

impl Found {
    fn slot(&self, node: u32) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (u64::from(node).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & mask;
        while self.slots[slot].0.min(self.slots[slot].0 ^ node) != 0 {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[inline(always)]
    fn add(&mut self, whole: &Partial, node: Node, tables: &BoardIndex) {
        let solution = Solution {
            word: whole.word,
            path: Path { steps: whole.steps, used: whole.used },
            points: tables.points(whole.used),
            common: node.is_common(),
            offensive: node.is_offensive(),
        };
        let slot = self.slot(whole.node);
        if self.slots[slot].0 == Trie::ROOT {
            self.slots[slot] = (whole.node, self.solutions.len() as u32);
            self.solutions.push(solution);
            if self.solutions.len() * 2 > self.slots.len() {
                self.grow();
            }
        } else {
            let known = &mut self.solutions[self.slots[slot].1 as usize];
            if solution.points > known.points {
                *known = solution;
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![(Trie::ROOT, 0); self.slots.len() * 4];
        for entry in std::mem::replace(&mut self.slots, larger) {
            if entry.0 != Trie::ROOT {
                let slot = self.slot(entry.0);
                self.slots[slot] = entry;
            }
        }
    }
}

pub(super) fn solve(
    trie: &Trie,
    board: &Board,
    language: Language,
    with_blanks: bool,
) -> Result<Vec<Solution>, TooManyPaths> {
    let tables = BoardIndex::new(board, language, with_blanks);
    let mut found = Found { solutions: Vec::with_capacity(512), slots: vec![(0, 0); 2048] };
    let mut waiting = Vec::with_capacity(8 * BATCH);
    let first_cells = bits(tables.cells_after(trie.node(Trie::ROOT)));
    waiting.extend(first_cells.map(|cell| Partial { next: 1, origin: cell.into(), ..EMPTY }));

    let (mut live, mut whole, mut special) = ([EMPTY; 2 * BATCH], [EMPTY; BATCH], Vec::new());
    let mut steps = 0;
    while !waiting.is_empty() {
        if steps > MAX_STEPS {
            return Err(TooManyPaths { found: found.solutions });
        }
        // Taking the newest first keeps the stack small, however many paths there are.
        let start = waiting.len().saturating_sub(BATCH);
        steps += waiting.len() - start;
        let (mut lives, mut wholes) = (0, 0);
        for from in &waiting[start..] {
            let cell = from.next_cell();
            let untried = from.next & (from.next - 1);
            live[lives % live.len()] = Partial { next: untried, ..*from };
            lives += usize::from(untried != 0);
            if tables.special >> cell & 1 == 1 {
                special.push(*from);
                continue;
            }
            let letter = tables.tiles[cell].0;
            let at = trie.node(from.node).child_at(1 << letter);
            let node = trie.node(at);
            let longer = tables.step(from, cell, from.word.then(letter), at, node);
            live[lives % live.len()] = longer;
            lives += usize::from(longer.next != 0);
            whole[wholes % BATCH] = longer;
            wholes += usize::from(node.is_word());
        }
        waiting.truncate(start);
        waiting.extend_from_slice(&live[..lives]);
        whole[..wholes].iter().for_each(|word| found.add(word, trie.node(word.node), &tables));
        for from in special.drain(..) {
            step_on_special(trie, &tables, &from, &mut waiting, &mut found);
        }
    }
    Ok(found.solutions)
}

/// Carries a partial word on through a Qu tile, or through a blank as each letter in turn.
fn step_on_special(
    trie: &Trie,
    tables: &BoardIndex,
    from: &Partial,
    waiting: &mut Vec<Partial>,
    found: &mut Found,
) {
    let (cell, parent) = (from.next_cell(), trie.node(from.node));
    let mut reach = |word, at| {
        let node = trie.node(at);
        let longer = tables.step(from, cell, word, at, node);
        if longer.next != 0 {
            waiting.push(longer);
        }
        if node.is_word() {
            found.add(&longer, node, tables);
        }
    };
    if tables.tiles[cell].is_blank() {
        for (letter, at) in bits(parent.letters().into()).zip(parent.child_at(1)..) {
            reach(from.word.then(letter), at);
        }
    } else if let Some(at) = parent.child(Tile::QU.0).and_then(|q| trie.node(q).child(Tile::U.0)) {
        reach(from.word.then(Tile::QU.0).then(Tile::U.0), at);
    }
}
