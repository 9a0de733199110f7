//! Words as a tree of letters in one flat array, so that a step down is one look-up.

use super::Word;

const WORD: u32 = 1 << 27;
const COMMON: u32 = 1 << 28;
const OFFENSIVE: u32 = 1 << 29;

/// How a word is treated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Rare,
    Common,
    Offensive,
}

/// The letters so far, and what may follow them.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// A bit for each letter that may follow, and above those the flags.
    bits: u32,
    /// Its children lie side by side from here, in alphabetical order.
    first_child: u32,
}

impl Node {
    pub(super) fn letters(self) -> u32 {
        self.bits & (WORD - 1)
    }

    /// Where the child is, given the bit of a letter that may follow.
    pub(super) fn child_at(self, letter_bit: u32) -> u32 {
        self.first_child + (self.bits & letter_bit.wrapping_sub(1)).count_ones()
    }

    pub(super) fn child(self, letter: u8) -> Option<u32> {
        (self.letters() >> letter & 1 == 1).then(|| self.child_at(1 << letter))
    }

    pub(super) fn is_word(self) -> bool {
        self.bits & WORD != 0
    }

    pub(super) fn is_common(self) -> bool {
        self.bits & COMMON != 0
    }

    pub(super) fn is_offensive(self) -> bool {
        self.bits & OFFENSIVE != 0
    }
}

/// Level by level from the root, which keeps the short, busy prefixes close together.
#[derive(Clone)]
pub(super) struct Trie(Vec<Node>);

impl Trie {
    pub(super) const ROOT: u32 = 0;

    /// The words must be in alphabetical order, and all different.
    pub(super) fn new(words: &[(Word, Kind)]) -> Self {
        let previous = std::iter::once(Word(0)).chain(words.iter().map(|&(word, _)| word));
        let shared: Vec<_> =
            previous.zip(words).map(|(previous, &(word, _))| shared(previous, word)).collect();

        // Sorted words reach each level's nodes in order, so counting them places them.
        let mut next_free = [0_u32; Word::LONGEST + 2];
        for (&(word, _), &shared) in words.iter().zip(&shared) {
            next_free[shared + 1..=word.length()].iter_mut().for_each(|count| *count += 1);
        }
        let mut total = 1;
        for level in &mut next_free[1..] {
            total += std::mem::replace(level, total);
        }

        let mut nodes = vec![Node::default(); total as usize];
        nodes[0].first_child = 1;
        next_free[0] = 1;
        for (&(word, kind), &shared) in words.iter().zip(&shared) {
            let length = word.length();
            for level in shared + 1..=length {
                let letter = word.0 >> (5 * (length - level)) & 31;
                nodes[next_free[level - 1] as usize - 1].bits |= 1 << (letter - 1);
                nodes[next_free[level] as usize].first_child = next_free[level + 1];
                next_free[level] += 1;
            }
            nodes[next_free[length] as usize - 1].bits |= match kind {
                Kind::Rare => WORD,
                Kind::Common => WORD | COMMON,
                Kind::Offensive => WORD | OFFENSIVE,
            };
        }
        Self(nodes)
    }

    pub(super) fn node(&self, at: u32) -> Node {
        self.0[at as usize]
    }

    /// The node of a whole word.
    pub(super) fn find(&self, word: Word) -> Option<Node> {
        let step = |node: Node, letter| Some(self.node(node.child(letter)?));
        word.letters().try_fold(self.node(Self::ROOT), step).filter(|node| node.is_word())
    }
}

/// How many letters two words have in common at their start.
fn shared(one: Word, other: Word) -> usize {
    let length = one.length().min(other.length());
    length - Word(one.first(length).0 ^ other.first(length).0).length()
}
