//! Deals a board that is worth playing.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::planting::{Planting, below};
use super::{
    Board, Dictionary, Language, Mode, Setup, Size, Tile, Variant, Vocabulary, Word, solver,
};
use crate::{Day, Origin};

/// The version of [`Setup::deal`]. A seed's board never changes within one.
pub const GENERATOR: u32 = 1;

/// For each size, the fewest common words on a good board, and the letters in one of them.
const GOOD: [(usize, usize); 3] = [(40, 6), (100, 7), (200, 8)];
/// So that a round with no clock can find them all, and still fit in a code.
const MOST_COMMON_WORDS: usize = 700;
/// How often the usual round draws from the bag. Seeds with a player's list rely on all of these.
const USUAL_DRAWS: u32 = 20_000;
/// How often any other does. A built-in dictionary needs a few.
const DRAWS: u32 = 200;
/// How many boards are planted or filled before the best will do.
const PLANTINGS: u32 = 40;
/// How many words of a player's list are offered to one board.
const WORDS_OFFERED: usize = 60;
/// How often a vocabulary is laid out, to get the most of it on one board.
const LAYOUTS: u32 = 150;
const DAILY_SEED: u64 = 0x1828_0414;

/// The player's choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Whether offensive words are refused. They are by default. It never changes the board.
    pub family: bool,
    /// The rules. The dictionary must be of its language.
    pub variant: Variant,
    /// Words to plant, if any.
    pub vocabulary: Vocabulary,
}

impl Options {
    /// The usual round, with the family setting on or off.
    pub fn family(family: bool) -> Self {
        Self { family, variant: Variant::default(), vocabulary: Vocabulary::default() }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::family(true)
    }
}

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CannotDeal {
    /// No word of a player's list can be planted.
    #[error(
        "no word of the list fits this board: each is too long, is offensive, or has a Q with no U"
    )]
    NoWordFits,
    /// The daily would not be everybody's.
    #[error("the daily board is played with the built-in dictionary")]
    DailyWithOwnList,
    /// Its link would not work without the list.
    #[error("a vocabulary is played with the built-in dictionary")]
    VocabularyWithOwnList,
    /// It was read for another language.
    #[error("the vocabulary has a word that is offensive in this language")]
    OffensiveVocabulary,
    /// The caller gave the wrong dictionary.
    #[error("the dictionary is of another language")]
    OtherLanguage,
}

impl Setup {
    /// A round on any board, however poor, of that board's size and the dictionary's language.
    pub fn on(dictionary: &Dictionary, board: Board, options: Options) -> Self {
        Self::bare(dictionary, board, &options).with_common_words(dictionary)
    }

    /// The seed's first good board from the bag. Failing that, or given a vocabulary or a list that
    /// is graded by itself, a board with words planted in it.
    pub fn deal(dictionary: &Dictionary, seed: u64, options: Options) -> Result<Self, CannotDeal> {
        let language = options.variant.language;
        if language != dictionary.language() {
            return Err(CannotDeal::OtherLanguage);
        }
        options.vocabulary.check(language).map_err(|_| CannotDeal::OffensiveVocabulary)?;
        let random = ChaCha8Rng::seed_from_u64(seed);
        let mut dealer = Dealer { dictionary, options: &options, random };
        match (&dictionary.own, options.vocabulary.is_empty()) {
            (None, true) => Ok(dealer.draw().0),
            (None, false) => Ok(dealer.plant_vocabulary()),
            (Some(_), false) => Err(CannotDeal::VocabularyWithOwnList),
            (Some(own), true) => match (!own.is_graded_by_itself).then(|| dealer.draw()) {
                Some((setup, 0)) => Ok(setup),
                _ => dealer.plant_list(&own.common),
            },
        }
    }

    /// The day's board, the same for everyone. Only the family setting counts among the options.
    pub fn daily(dictionary: &Dictionary, day: Day, options: Options) -> Result<Self, CannotDeal> {
        if dictionary.own.is_some() {
            return Err(CannotDeal::DailyWithOwnList);
        }
        let seed = Origin::seed_in_series(DAILY_SEED, day.number() as u64);
        let dealt = Self::deal(dictionary, seed, Options::family(options.family))?;
        Ok(Self { mode: Mode::Daily, ..dealt })
    }

    fn bare(dictionary: &Dictionary, board: Board, options: &Options) -> Self {
        let Options { family, variant, vocabulary } = options.clone();
        let mode = match dictionary.own {
            _ if !vocabulary.is_empty() => Mode::Vocabulary,
            Some(_) => Mode::OwnList,
            None => Mode::Standard,
        };
        let variant = Variant { size: board.size(), language: dictionary.language(), ..variant };
        Self { board, mode, family, variant, vocabulary, common: Vec::new() }
    }

    /// How many common words it is from being good.
    fn shortfall(&self) -> usize {
        let ((fewest, long), count) = (GOOD[self.variant.size as usize], self.common.len());
        let most = if self.is_first_format() { usize::MAX } else { MOST_COMMON_WORDS };
        let has_long = self.common.iter().any(|placed| placed.word.length() >= long);
        count.abs_diff(count.clamp(fewest, most)) + usize::from(!has_long)
    }
}

struct Dealer<'a> {
    dictionary: &'a Dictionary,
    options: &'a Options,
    random: ChaCha8Rng,
}

impl Dealer<'_> {
    /// The first good board or else the best, and its shortfall.
    fn best_of(&mut self, tries: u32, board: &dyn Fn(&mut ChaCha8Rng) -> Board) -> (Setup, usize) {
        let mut best: Option<(Setup, usize)> = None;
        for _ in 0..tries {
            let mut setup = Setup::bare(self.dictionary, board(&mut self.random), self.options);
            let language = setup.variant.language;
            let solved = solver::solve(&self.dictionary.trie, &setup.board, language, false);
            let gave_up = solved.is_err();
            setup.keep_common(&solved.unwrap_or_else(|stopped| stopped.found));
            let shortfall = setup.shortfall();
            if best.as_ref().is_none_or(|best| shortfall < best.1) {
                best = Some((setup, shortfall));
            }
            if shortfall == 0 || gave_up {
                break;
            }
        }
        best.expect("there is at least one try")
    }

    fn draw(&mut self) -> (Setup, usize) {
        let Variant { size, language, .. } = self.options.variant;
        let tries = if self.options.variant.is_default() { USUAL_DRAWS } else { DRAWS };
        let bag = language.bag();
        self.best_of(tries, &|random| draw(bag.clone(), size, random))
    }

    /// The first word is always planted, and as many of the others as can be.
    fn plant_vocabulary(&mut self) -> Setup {
        let Variant { size, language, .. } = self.options.variant;
        let words = self.options.vocabulary.words(language);
        let mut words: Vec<_> = words.filter_map(|(word, _)| word.tiles()).collect();
        let mut best = (Planting::new(size), 0);
        for _ in 0..LAYOUTS {
            let mut planting = Planting::new(size);
            let count = words.iter().filter(|word| planting.plant(word, &mut self.random)).count();
            if count > best.1 {
                best = (planting, count);
            }
            if count == words.len() {
                break;
            }
            let others = words.len() - 1;
            words.swap(1, 1 + below(&mut self.random, others));
        }
        let mut bag = language.bag();
        bag.retain(|tile| !tile.is_blank());
        self.best_of(PLANTINGS, &|random| best.0.filled(|| bag[below(random, bag.len())])).0
    }

    /// One word of any length is planted, and then the shortest first, since more of those fit.
    /// The cells that are left take letters as often as the list has them.
    fn plant_list(&mut self, common: &[Word]) -> Result<Setup, CannotDeal> {
        let size = self.options.variant.size;
        let fitting = |word: &Word| word.tiles().filter(|tiles| tiles.len() <= size.cells());
        let first = common.iter().find_map(fitting).ok_or(CannotDeal::NoWordFits)?;
        let any = |random: &mut ChaCha8Rng| {
            fitting(&common[below(random, common.len())]).unwrap_or_else(|| first.clone())
        };
        let board = |random: &mut ChaCha8Rng| {
            let mut planting = Planting::new(size);
            let offered: Vec<_> = (0..WORDS_OFFERED).map(|_| any(random)).collect();
            planting.plant(&offered[0], random);
            for length in 1..=size.cells() {
                for word in offered.iter().filter(|word| word.len() == length) {
                    planting.plant(word, random);
                }
            }
            planting.filled(|| {
                let tiles = any(random);
                tiles[below(random, tiles.len())]
            })
        };
        Ok(self.best_of(PLANTINGS, &board).0)
    }
}

impl Board {
    /// Tiles from a language's bag, ungraded.
    pub fn drawn_for(seed: u64, size: Size, language: Language) -> Self {
        draw(language.bag(), size, &mut ChaCha8Rng::seed_from_u64(seed))
    }

    /// Sixteen English tiles, ungraded.
    pub fn drawn(seed: u64) -> Self {
        Self::drawn_for(seed, Size::Four, Language::English)
    }
}

fn draw(mut bag: Vec<Tile>, size: Size, random: &mut ChaCha8Rng) -> Board {
    let tiles: Vec<_> =
        (0..size.cells()).map(|_| bag.swap_remove(below(random, bag.len()))).collect();
    Board::of(&tiles).expect("a bag has two blanks")
}
