//! The words that count.

use std::borrow::Cow;

use super::trie::{Kind, Trie};
use super::{BadFile, Board, OwnList, Solution, Word, file, solver};

/// The words that count, and which of them are common or offensive.
#[derive(Clone)]
pub struct Dictionary {
    pub(super) trie: Trie,
    count: usize,
    own: bool,
}

impl Dictionary {
    /// Opens the built-in dictionary, `data/words/dictionary.bin`.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, BadFile> {
        let mut rest = file::contents(&bytes, b"GVW")?;
        let mut words = Vec::with_capacity(rest.len() / 3);
        let mut previous = Word(0);
        while !rest.is_empty() {
            let word = file::next_word(previous, &mut rest)?;
            let kind = match rest.first() {
                Some(b'+') => Kind::Common,
                Some(b'!') => Kind::Offensive,
                _ => Kind::Rare,
            };
            rest = &rest[usize::from(kind != Kind::Rare)..];
            if word <= previous {
                return Err(BadFile::Damaged);
            }
            words.push((word, kind));
            previous = word;
        }
        Ok(Self { trie: Trie::new(&words), count: words.len(), own: false })
    }

    /// A dictionary of a player's own words alone. This one says which of them are common.
    pub fn with_own_list(&self, list: &OwnList) -> Self {
        let kind = |word: Word| match self.trie.find(word) {
            Some(node) if node.is_common() => Kind::Common,
            Some(node) if node.is_offensive() => Kind::Offensive,
            None if word.is_offensive() => Kind::Offensive,
            _ => Kind::Rare,
        };
        let words: Vec<_> = list.words.iter().map(|&word| (word, kind(word))).collect();
        Self { trie: Trie::new(&words), count: words.len(), own: true }
    }

    /// The words that it has on a board, which are all that a round needs of it.
    pub fn list_on(&self, board: &Board) -> OwnList {
        OwnList::of(self.solve(board).iter().map(|solution| solution.word).collect(), 0)
    }

    /// Whether it came from a player's own list.
    pub(super) fn is_own_list(&self) -> bool {
        self.own
    }

    /// How many words it has.
    pub fn word_count(&self) -> usize {
        self.count
    }

    /// Whether a word counts.
    pub fn contains(&self, word: Word) -> bool {
        self.trie.find(word).is_some()
    }

    /// Whether most people know a word. An offensive word is never common.
    pub fn is_common(&self, word: Word) -> bool {
        self.trie.find(word).is_some_and(|node| node.is_common())
    }

    /// Every word on a board, once each and by its highest-scoring path, in no useful order.
    pub fn solve(&self, board: &Board) -> Vec<Solution> {
        solver::solve(&self.trie, board, true)
    }
}
