//! Finds every word on a board.
//!
//! A recursive search spends its time on mispredicted branches and on waiting for one node after
//! another. This one takes a batch of partial words at a time, moves each on by one tile, and
//! keeps or drops the results by counting rather than by branching.

use super::path::{NEIGHBOURS, bits};
use super::trie::{Node, Trie};
use super::{Board, Path, Tile, Word};

const BATCH: usize = 64;
const U: u8 = b'u' - b'a';

/// A word on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The word.
    pub word: Word,
    /// Its highest-scoring path.
    pub path: Path,
    /// What that path scores.
    pub points: u32,
    /// Whether most people know it.
    pub common: bool,
    /// Whether it must never be suggested.
    pub offensive: bool,
}

/// The start of a word. A `Path` is spread over `steps` and `used` to fit all in 32 bytes.
#[derive(Clone, Copy)]
struct Partial {
    word: Word,
    steps: u64,
    node: u32,
    used: u16,
    /// The cells that can carry it on, and have not been tried.
    next: u16,
}

const EMPTY: Partial = Partial { word: Word(0), steps: 0, node: Trie::ROOT, used: 0, next: 0 };

/// What the search asks of a board, worked out once.
struct BoardIndex {
    tiles: [Tile; 16],
    /// Seven letters at a time: the cells that hold any of a set of them.
    cells: [[u16; 128]; 4],
    /// Row by row: the sum of a set of its tiles.
    points: [[u16; 16]; 4],
    /// The Qu tiles and the blanks, which are not one step down the trie.
    special: u16,
}

impl BoardIndex {
    fn new(board: &Board, with_blanks: bool) -> Self {
        let (mut cells_of, mut special) = ([0_u16; 28], 0);
        for (cell, &tile) in board.0.iter().enumerate() {
            special |= u16::from(tile == Tile::QU || tile.is_blank()) << cell;
            cells_of[usize::from(tile.0)] |= 1 << cell;
        }
        let blanks = if with_blanks { cells_of[usize::from(Tile::BLANK.0)] } else { 0 };
        let (mut cells, mut points) = ([[0; 128]; 4], [[0; 16]; 4]);
        for part in 0..4 {
            fill(&mut cells[part], |bit| cells_of[7 * part + bit] | blanks, |a, b| a | b);
            fill(&mut points[part], |bit| board.0[4 * part + bit].value() as u16, |a, b| a + b);
        }
        Self { tiles: board.0, cells, points, special }
    }

    /// The cells whose letters may follow a node.
    fn cells_after(&self, node: Node) -> u16 {
        let letters = node.letters() as usize;
        let [a, b, c, d] = &self.cells;
        a[letters & 127] | b[letters >> 7 & 127] | c[letters >> 14 & 127] | d[letters >> 21]
    }

    fn points(&self, used: u16) -> u32 {
        let ([a, b, c, d], used) = (&self.points, usize::from(used));
        (a[used & 15] + b[used >> 4 & 15] + c[used >> 8 & 15] + d[used >> 12]).into()
    }

    /// `from`, carried on through `cell` to the node `at`.
    #[inline(always)]
    fn step(&self, from: &Partial, cell: usize, word: Word, at: u32, node: Node) -> Partial {
        let used = from.used | 1 << cell;
        let next = self.cells_after(node) & NEIGHBOURS[cell] & !used;
        Partial { word, steps: from.steps << 4 | cell as u64, node: at, used, next }
    }
}

/// Gives each set of bits the combination of their values, by doubling.
#[inline(always)]
fn fill<const N: usize>(
    table: &mut [u16; N],
    value: impl Fn(usize) -> u16,
    combine: impl Fn(u16, u16) -> u16,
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

pub(super) fn solve(trie: &Trie, board: &Board, with_blanks: bool) -> Vec<Solution> {
    let tables = BoardIndex::new(board, with_blanks);
    let mut found = Found { solutions: Vec::with_capacity(512), slots: vec![(0, 0); 2048] };
    let mut waiting = Vec::with_capacity(8 * BATCH);
    let first_cells = bits(tables.cells_after(trie.node(Trie::ROOT)).into());
    waiting.extend(first_cells.map(|cell| Partial { next: 1 << cell, ..EMPTY }));

    let (mut live, mut whole, mut special) = ([EMPTY; 2 * BATCH], [EMPTY; BATCH], Vec::new());
    while !waiting.is_empty() {
        // Taking the newest first keeps the stack small, however many paths there are.
        let start = waiting.len().saturating_sub(BATCH);
        let (mut lives, mut wholes) = (0, 0);
        for from in &waiting[start..] {
            let cell = from.next.trailing_zeros() as usize & 15;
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
    found.solutions
}

/// Carries a partial word on through a Qu tile, or through a blank as each letter in turn.
fn step_on_special(
    trie: &Trie,
    tables: &BoardIndex,
    from: &Partial,
    waiting: &mut Vec<Partial>,
    found: &mut Found,
) {
    let (cell, parent) = (from.next.trailing_zeros() as usize, trie.node(from.node));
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
        for (letter, at) in bits(parent.letters()).zip(parent.child_at(1)..) {
            reach(from.word.then(letter), at);
        }
    } else if let Some(at) = parent.child(Tile::QU.0).and_then(|q| trie.node(q).child(U)) {
        reach(from.word.then(Tile::QU.0).then(U), at);
    }
}
