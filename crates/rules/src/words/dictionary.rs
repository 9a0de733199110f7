//! The words that count.

use std::borrow::Cow;

use super::spelling::Spellings;
use super::trie::{Kind, Trie};
use super::{BadFile, Board, Language, OwnList, Solution, TooManyPaths, Word, file, solver};

/// What each language's file begins with.
const SIGNATURES: [&[u8; 3]; 3] = [b"GVW", b"GVF", b"GVS"];
/// A list with fewer common words than this has too few to grade a board by.
const FEWEST_COMMON_WORDS: usize = 1_000;

/// The words that count, and which of them are common or offensive.
#[derive(Clone)]
pub struct Dictionary {
    pub(super) trie: Trie,
    language: Language,
    spellings: Spellings,
    count: usize,
    pub(super) own: Option<OwnWords>,
}

/// What dealing needs of a player's list.
#[derive(Clone)]
pub(super) struct OwnWords {
    pub(super) common: Vec<Word>,
    pub(super) is_graded_by_itself: bool,
}

impl Dictionary {
    /// Opens a built-in dictionary, which is a [`Language::file`].
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, BadFile> {
        let number = SIGNATURES.iter().position(|&it| bytes.starts_with(it)).unwrap_or(0);
        let (language, mut rest) =
            (Language::ALL[number], file::contents(&bytes, SIGNATURES[number])?);
        let mut words = Vec::with_capacity(rest.len() / 3);
        let (mut spellings, mut text, mut previous) = (Spellings::default(), Vec::new(), Word(0));
        while !rest.is_empty() {
            let spelling = file::next_text(&mut text, &mut rest)?;
            let word = language.word(spelling).filter(|&word| word > previous);
            previous = word.ok_or(BadFile::Damaged)?;
            let kind = match rest.first() {
                Some(b'+') => Kind::Common,
                Some(b'!') => Kind::Offensive,
                _ => Kind::Rare,
            };
            rest = &rest[usize::from(kind != Kind::Rare)..];
            spellings.push(previous, spelling);
            words.push((previous, kind));
        }
        Ok(Self { trie: Trie::new(&words), language, spellings, count: words.len(), own: None })
    }

    /// A dictionary of a player's own words alone, with this one's tiles.
    ///
    /// This one says which are common, if it knows half of them and 1,000 are. Otherwise the list
    /// is graded by itself: all its words are common, but for offensive ones.
    pub fn with_own_list(&self, list: &OwnList) -> Self {
        let list = list.in_language(self.language);
        let nodes: Vec<_> = list.words.iter().map(|&word| self.trie.find(word)).collect();
        let known = nodes.iter().flatten();
        let is_graded_by_itself = known.clone().count() * 2 < nodes.len()
            || known.filter(|node| node.is_common()).count() < FEWEST_COMMON_WORDS;
        let graded = list.words.iter().zip(nodes).map(|(&word, node)| match node {
            Some(node) if node.is_offensive() => (word, Kind::Offensive),
            None if self.language.is_offensive(word) => (word, Kind::Offensive),
            _ if is_graded_by_itself || node.is_some_and(|it| it.is_common()) => {
                (word, Kind::Common)
            }
            _ => (word, Kind::Rare),
        });
        let words: Vec<_> = graded.collect();
        let common =
            words.iter().filter(|(_, kind)| *kind == Kind::Common).map(|it| it.0).collect();
        Self {
            trie: Trie::new(&words),
            language: self.language,
            spellings: list.spellings.clone(),
            count: words.len(),
            own: Some(OwnWords { common, is_graded_by_itself }),
        }
    }

    /// The words that it has on a board, which are all that a round needs of it.
    pub fn list_on(&self, board: &Board) -> OwnList {
        let spellings: Vec<_> = self.solve(board).iter().map(|it| self.spelling(it.word)).collect();
        OwnList::of(spellings.iter().map(String::as_str), self.language)
    }

    /// The language of its tiles.
    pub fn language(&self) -> Language {
        self.language
    }

    /// For a player's list, a sentence on which of its words are counted after a round.
    pub fn grading(&self) -> Option<String> {
        Some(match self.own.as_ref()?.is_graded_by_itself {
            true => "The list is graded by itself: all its words count as common.".to_owned(),
            false => format!("The list is graded by its common {} words.", self.language.name()),
        })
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

    /// A word with its accents, in lower case. Of several with the same tiles, the commonest.
    pub fn spelling(&self, word: Word) -> String {
        self.spellings.of(word)
    }

    /// Every word on a board, once each and by its highest-scoring path, in no useful order.
    pub fn try_solve(&self, board: &Board) -> Result<Vec<Solution>, TooManyPaths> {
        solver::solve(&self.trie, board, self.language, true)
    }

    /// As [`Self::try_solve`], but content with what a search that gives up has found.
    pub fn solve(&self, board: &Board) -> Vec<Solution> {
        self.try_solve(board).unwrap_or_else(|stopped| stopped.found)
    }
}
