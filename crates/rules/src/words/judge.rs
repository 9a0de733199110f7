//! Turns what the player did into an action that needs no dictionary.

use std::cmp::Reverse;

use super::board::readings;
use super::{Action, Dictionary, Language, Path, Placed, Word, Words};

impl Dictionary {
    /// The action for a path that was dragged or tapped.
    ///
    /// Blanks take the letters of a word not yet found: a hinted one, else the teacher's, else one
    /// that the review counts, else a common one. They never make an offensive word.
    pub fn judge(&self, game: &Words, path: Path) -> Action {
        let letters = game.board().spell(path);
        if !letters.contains('?') {
            return self.judge_letters(game, path, letters);
        }
        let setup = game.setup();
        let fitting = fillings(&letters, setup.variant.language).into_iter().filter_map(|text| {
            let word = Word::new(&text)?;
            let is_fit = self.trie.find(word).is_some_and(|node| !node.is_offensive());
            let is_taught = setup.is_vocabulary(word);
            (is_fit || is_taught).then(|| {
                let hinted = game.hints().iter().any(|hint| hint.word == word);
                let rank = [hinted, is_taught, setup.is_common(word), self.is_common(word)];
                (!game.has_found(word), rank, Reverse(word))
            })
        });
        match fitting.max() {
            Some((.., Reverse(word))) => self.judge_letters(game, path, word.to_string()),
            None => Action::Miss { path, letters },
        }
    }

    /// The action for a typed word, which fixes the letters of any blanks; nothing if the board
    /// has no path for it. See [`Board::path_for`](super::Board::path_for).
    pub fn judge_typed(&self, game: &Words, typed: &str) -> Option<Action> {
        let language = game.setup().variant.language;
        let actions = readings(typed, language).into_iter().filter_map(|letters| {
            let path = game.board().best_path(&letters, language)?;
            let open = letters.contains('?');
            Some(if open {
                self.judge(game, path)
            } else {
                self.judge_letters(game, path, letters)
            })
        });
        actions.min_by_key(|action| match action {
            Action::Word(_) => 0,
            Action::Miss { .. } => 2,
            _ => 1,
        })
    }

    /// A hint: the best word that is neither found nor hinted, common and free of blanks if there
    /// is one, and never offensive.
    pub fn hint(&self, game: &Words) -> Option<Action> {
        let is_hinted = |word| game.hints().iter().any(|hint| hint.word == word);
        let setup = game.setup();
        let counted = setup.common.iter().map(|&placed| (2, placed));
        let others = self.solve(game.board()).into_iter().filter(|it| !it.offensive);
        let others =
            others.map(|it| (u8::from(it.common), Placed { word: it.word, path: it.path }));
        let left =
            counted.chain(others).filter(|(_, it)| !game.has_found(it.word) && !is_hinted(it.word));
        let (_, best) = left.max_by_key(|&(rank, it)| {
            (rank, !setup.board.uses_blank(it.path), setup.points(it), Reverse(it.word))
        })?;
        Some(Action::Hint(best))
    }

    /// The words that scored in a round, such as a friend's, but that this dictionary would refuse.
    pub fn unknown_words(&self, game: &Words) -> Vec<Word> {
        let allowed = |word: Word| {
            self.trie.find(word).is_some_and(|node| !(game.setup().family && node.is_offensive()))
                || game.setup().is_vocabulary(word)
        };
        game.found()
            .iter()
            .map(|scored| scored.placed.word)
            .filter(|&word| !allowed(word))
            .collect()
    }

    fn judge_letters(&self, game: &Words, path: Path, letters: String) -> Action {
        let setup = game.setup();
        match Word::new(&letters) {
            Some(word) if setup.family && setup.variant.language.is_offensive(word) => {
                Action::Blocked(path)
            }
            Some(word) if game.has_found(word) => Action::Repeat(Placed { word, path }),
            Some(word) if self.contains(word) || setup.is_vocabulary(word) => {
                Action::Word(Placed { word, path })
            }
            _ => Action::Miss { path, letters },
        }
    }
}

/// Every way to give each `?` a letter: 729 at most.
fn fillings(letters: &str, language: Language) -> Vec<String> {
    if !letters.contains('?') {
        return vec![letters.to_owned()];
    }
    let filled = language.alphabet().map(|letter| letters.replacen('?', &letter.to_string(), 1));
    filled.flat_map(|letters| fillings(&letters, language)).collect()
}
