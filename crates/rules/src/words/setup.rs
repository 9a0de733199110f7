//! All that a round begins with.

use serde::{Deserialize, Serialize};

use super::{
    Board, Dictionary, Mode, Placed, Scoring, Solution, Variant, Vocabulary, Word, solver,
};
use crate::BadSetup;

/// What a stored setup may hold.
const MAX_COMMON_WORDS: usize = 5_000;
/// What a new one is given. Only a long list that is graded by itself has more on a board.
const COMMON_WORDS_KEPT: usize = 2_000;

/// All that a round needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The tiles.
    pub board: Board,
    /// Where its board and words come from.
    pub mode: Mode,
    /// Whether offensive words are refused.
    pub family: bool,
    /// Its rules.
    #[serde(default, skip_serializing_if = "Variant::is_default")]
    pub variant: Variant,
    /// All of a teacher's words, whether or not this board has them.
    #[serde(default, skip_serializing_if = "Vocabulary::is_empty")]
    pub vocabulary: Vocabulary,
    /// The common words and the teacher's that need no blank, alphabetically. A share code leaves
    /// them out: see [`Self::with_common_words`].
    pub common: Vec<Placed>,
}

impl Setup {
    /// With its common words worked out again, as a setup from a share code needs.
    #[must_use]
    pub fn with_common_words(mut self, dictionary: &Dictionary) -> Self {
        let solved = solver::solve(&dictionary.trie, &self.board, self.variant.language, false);
        self.keep_common(&solved.unwrap_or_else(|stopped| stopped.found));
        self
    }

    /// What a word scores, unless it is doubled.
    pub fn points(&self, placed: Placed) -> u32 {
        let points = match self.variant.scoring {
            Scoring::Tiles => self.board.value(placed.path, self.variant.language),
            Scoring::Length => Scoring::for_length(placed.word.length()),
        };
        points + if self.is_vocabulary(placed.word) { Vocabulary::BONUS } else { 0 }
    }

    /// Whether a word is one of the teacher's.
    pub fn is_vocabulary(&self, word: Word) -> bool {
        self.vocabulary.words(self.variant.language).any(|(known, _)| known == word)
    }

    /// The teacher's words that are on this board, with their spellings.
    pub fn planted(&self) -> Vec<(Word, &str)> {
        let words = self.vocabulary.words(self.variant.language);
        words.filter(|&(word, _)| self.is_common(word)).collect()
    }

    /// The vocabulary to deal the next board from: the words that this one lacks come first.
    pub fn next_vocabulary(&self) -> Vocabulary {
        let planted = self.planted();
        self.vocabulary.with_last(|text| planted.iter().any(|&(_, spelling)| spelling == text))
    }

    /// A word with its accents, as the teacher or else the dictionary writes it.
    pub fn spelling(&self, word: Word, dictionary: &Dictionary) -> String {
        let given = self.vocabulary.words(self.variant.language).find(|&(known, _)| known == word);
        given.map_or_else(|| dictionary.spelling(word), |(_, spelling)| spelling.to_owned())
    }

    pub(super) fn is_common(&self, word: Word) -> bool {
        self.common.binary_search_by_key(&word, |placed| placed.word).is_ok()
    }

    /// Whether the first format of records and codes can hold it.
    pub(super) fn is_first_format(&self) -> bool {
        self.variant.is_default() && self.vocabulary.is_empty()
    }

    pub(super) fn keep_common(&mut self, solutions: &[Solution]) {
        let common = solutions.iter().filter(|solution| solution.common).take(COMMON_WORDS_KEPT);
        self.common = common.map(|found| Placed { word: found.word, path: found.path }).collect();
        for (word, _) in self.vocabulary.words(self.variant.language) {
            let path = self.board.best_path(&word.to_string(), self.variant.language);
            let is_new = self.common.iter().all(|placed| placed.word != word);
            let path = path.filter(|&path| is_new && !self.board.uses_blank(path));
            self.common.extend(path.map(|path| Placed { word, path }));
        }
        self.common.sort_unstable_by_key(|placed| placed.word);
    }

    pub(super) fn check(&self) -> Result<(), BadSetup> {
        let Self { board, mode, variant, vocabulary, common, .. } = self;
        let on_board = |placed: &Placed| board.holds(*placed) && !board.uses_blank(placed.path);
        Err(BadSetup(if common.len() > MAX_COMMON_WORDS {
            "a board has at most 5,000 common words"
        } else if board.size() != variant.size || (board.has_enye() && !variant.language.has_enye())
        {
            "its board is of another size or language"
        } else if *mode == Mode::Daily && !variant.is_default() {
            "the daily board is played by the usual rules"
        } else if (*mode == Mode::Vocabulary) == vocabulary.is_empty() {
            "its vocabulary does not match its mode"
        } else if vocabulary.check(variant.language).is_err() {
            "its vocabulary has an offensive word"
        } else if !common.iter().all(on_board) || !common.is_sorted_by(|a, b| a.word < b.word) {
            "its common words do not match its board"
        } else {
            return Ok(());
        }))
    }
}
