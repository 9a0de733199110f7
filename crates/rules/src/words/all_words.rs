//! Every word on a board, to sort and to filter.

use super::{Dictionary, Language, Placed, Setup, Word, Words};

/// A word on a board. None is offensive.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The word, and its best path.
    pub placed: Placed,
    /// With its accents, in lower case.
    pub spelling: String,
    /// What it scores, unless it is doubled.
    pub points: u32,
    /// Whether the player found it.
    pub found: bool,
    /// Whether the review counts it, as a common word or a teacher's that needs no blank.
    pub common: bool,
    /// Whether it is one of the teacher's.
    pub vocabulary: bool,
    /// Whether it can only be made with a blank.
    pub needs_blank: bool,
}

/// Which words to show, by whether they were found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    /// Those that were not.
    #[default]
    Missed,
    /// Those that were.
    Found,
    /// Both.
    All,
}

impl Show {
    /// In the order of a menu.
    pub const ALL: [Self; 3] = [Self::Missed, Self::Found, Self::All];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["Missed", "Found", "All"][self as usize]
    }
}

/// Which words come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The highest-scoring.
    #[default]
    Points,
    /// The longest.
    Length,
    /// As in a dictionary.
    Alphabet,
}

impl Order {
    /// In the order of a menu.
    pub const ALL: [Self; 3] = [Self::Points, Self::Length, Self::Alphabet];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["Points", "Length", "A to Z"][self as usize]
    }
}

/// What the player asks of the list. By default, the common words that were missed, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Missed, found or both.
    pub show: Show,
    /// Whether rare words, and those that need a blank, are listed too. Found ones always are.
    pub rare: bool,
    /// Only words of this many letters.
    pub length: Option<usize>,
    /// Only words with these letters in them, case and accents aside.
    pub search: String,
    /// Which come first.
    pub order: Order,
}

/// Every word on a round's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllWords {
    /// In alphabetical order.
    words: Vec<Listed>,
    language: Language,
}

impl AllWords {
    /// The words that pass a filter, in its order.
    pub fn shown(&self, filter: &Filter) -> Vec<&Listed> {
        let Some(search) = self.language.fold(filter.search.trim()) else { return Vec::new() };
        let passes = |it: &&Listed| {
            (filter.show == Show::All || it.found == (filter.show == Show::Found))
                && (filter.rare || it.common || it.found)
                && filter.length.is_none_or(|length| it.placed.word.length() == length)
                && (search.is_empty() || it.placed.word.to_string().contains(&search))
        };
        let rank = |it: &Listed| match filter.order {
            Order::Points => (it.points, it.placed.word.length() as u32),
            Order::Length => (it.placed.word.length() as u32, it.points),
            Order::Alphabet => (0, 0),
        };
        let mut shown: Vec<_> = self.words.iter().filter(passes).collect();
        shown.sort_by_key(|it| std::cmp::Reverse(rank(it)));
        shown
    }

    /// The lengths that its words have, shortest first.
    pub fn lengths(&self) -> Vec<usize> {
        let occurs =
            |length: &usize| self.words.iter().any(|it| it.placed.word.length() == *length);
        (Word::SHORTEST..=Word::LONGEST).filter(occurs).collect()
    }
}

impl Dictionary {
    /// Every word on a round's board. It solves the board, so keep the result.
    pub fn all_words(&self, game: &Words) -> AllWords {
        let (setup, language) = (game.setup(), game.setup().variant.language);
        let solved = self.solve(&setup.board).into_iter().filter(|solution| !solution.offensive);
        // The record's own words come first, so that they show even without the list that it used.
        let found = game.found().iter().map(|scored| scored.placed);
        let recorded = setup.common.iter().copied().chain(found);
        let mut words: Vec<Placed> =
            recorded.filter(|it| !language.is_offensive(it.word)).collect();
        words.extend(solved.map(|it| Placed { word: it.word, path: it.path }));
        let mut order: Vec<_> =
            (0..).zip(&words).map(|(at, it)| (it.word.with_enye_after_n(), at)).collect();
        order.sort_unstable();
        order.dedup_by_key(|&mut (key, _)| key);
        let listed = |(_, at): (Word, usize)| {
            let placed: Placed = words[at];
            Listed {
                placed,
                spelling: setup.spelling(placed.word, self),
                points: setup.points(placed),
                found: game.has_found(placed.word),
                common: setup.is_common(placed.word),
                vocabulary: setup.is_vocabulary(placed.word),
                needs_blank: setup.board.uses_blank(placed.path),
            }
        };
        AllWords { words: order.into_iter().map(listed).collect(), language }
    }

    /// What a room's reveal shows: a board's highest-scoring common words, and any of the
    /// teacher's before them. The setup may come straight from a code.
    pub fn best_words(&self, setup: &Setup, count: usize) -> Vec<Listed> {
        let all = self.all_words(&Words::new(setup.clone().with_common_words(self)));
        let shown = all.shown(&Filter::default());
        let those = |vocabulary| shown.iter().filter(move |it| it.vocabulary == vocabulary);
        those(true).chain(those(false)).take(count).map(|&it| it.clone()).collect()
    }
}
