//! The textbook solver, which the tests check against and the benchmark races.

use std::collections::HashSet;

/// A depth-first search that stops where no word begins with the letters so far.
pub struct PlainSolver<'a> {
    words: HashSet<&'a [u8]>,
    prefixes: HashSet<&'a [u8]>,
    neighbours: [Vec<Vec<usize>>; 3],
}

impl<'a> PlainSolver<'a> {
    pub fn new(words: &'a [String]) -> Self {
        let words: HashSet<_> = words.iter().map(String::as_bytes).collect();
        let prefixes = words.iter().flat_map(|word| (1..=word.len()).map(|end| &word[..end]));
        let neighbours = [4, 5, 6].map(|side: usize| {
            let apart = |a: usize, b: usize| {
                (a / side).abs_diff(b / side).max((a % side).abs_diff(b % side))
            };
            let cells = || 0..side * side;
            cells().map(|a| cells().filter(|&b| apart(a, b) == 1).collect()).collect()
        });
        Self { prefixes: prefixes.collect(), words, neighbours }
    }

    /// The board is 16, 25 or 36 letters, with `q` for Qu and `?` for a blank.
    pub fn solve(&self, board: &str) -> HashSet<&'a [u8]> {
        let (mut letters, mut found) = (Vec::new(), HashSet::new());
        (0..board.len())
            .for_each(|cell| self.visit(board.as_bytes(), cell, 0, &mut letters, &mut found));
        found
    }

    fn visit(
        &self,
        board: &[u8],
        cell: usize,
        used: u64,
        letters: &mut Vec<u8>,
        found: &mut HashSet<&'a [u8]>,
    ) {
        let (before, used, tile) = (letters.len(), used | 1 << cell, board[cell]);
        for letter in if tile == b'?' { b'a'..=b'z' } else { tile..=tile } {
            letters.push(letter);
            if tile == b'q' {
                letters.push(b'u');
            }
            if self.prefixes.contains(letters.as_slice()) {
                if let Some(word) = self.words.get(letters.as_slice()) {
                    found.insert(word);
                }
                let neighbours = &self.neighbours[board.len().isqrt() - 4][cell];
                for &next in neighbours.iter().filter(|&&next| used >> next & 1 == 0) {
                    self.visit(board, next, used, letters, found);
                }
            }
            letters.truncate(before);
        }
    }
}

/// The words of a dictionary file, read as `data/README.md` describes it.
pub fn words_in(file: &[u8]) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for &byte in &file[8..] {
        if byte < b' ' {
            let previous = words.last().map_or("", String::as_str);
            words.push(previous[..previous.len() - usize::from(byte)].to_owned());
        } else if let (Some(word), true) = (words.last_mut(), byte.is_ascii_lowercase()) {
            word.push(byte.into());
        }
    }
    words
}
