//! A round under way.

use super::Scoring;
use super::packing::{self, LONGEST_ROUND, MAX_PLAY_BYTES};
use super::{Action, Board, Effect, Path, Placed, Refused, Setup, Tile, Word};
use crate::{Millis, Outcome};

/// The most words and tries in the usual round.
const USUAL_LIMITS: (usize, u32) = (500, 2_000);
/// In any other, which also stops at what its share code can hold.
const LIMITS: (usize, u32) = (1_200, 3_000);

/// A word that scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// The word and its tiles.
    pub placed: Placed,
    /// What it scored, after any doubling.
    pub points: u32,
    /// Whether it was doubled.
    pub doubled: bool,
    /// When it was played.
    pub at: Millis,
}

/// A round of Words with Myself.
#[derive(Clone, Debug)]
pub struct Words {
    setup: Setup,
    found: Vec<Scored>,
    hints: Vec<Placed>,
    score: u32,
    spent: u32,
    doubling: bool,
    deadline: Option<Millis>,
    actions: u32,
    code_bytes: usize,
    pub(super) time: Millis,
    pub(super) outcome: Outcome,
}

impl Words {
    /// What [`Action::MoreTime`] adds.
    pub(super) const MORE_TIME: Millis = Millis(10_000);
    /// How many points earn a bonus.
    pub const POINTS_PER_BONUS: u32 = 50;

    pub(super) fn new(setup: Setup) -> Self {
        Self {
            deadline: setup.variant.clock.length(),
            setup,
            found: Vec::new(),
            hints: Vec::new(),
            score: 0,
            spent: 0,
            doubling: false,
            actions: 0,
            code_bytes: 0,
            time: Millis(0),
            outcome: Outcome::UnderWay,
        }
    }

    /// What it began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// The figure to print on a tile; nothing where words are scored by length.
    pub fn tile_value(&self, tile: Tile) -> Option<u32> {
        let variant = self.setup.variant;
        (variant.scoring == Scoring::Tiles).then(|| variant.language.value(tile))
    }

    /// The tiles for what has been typed so far. See [`Board::path_for`].
    pub fn path_for(&self, typed: &str) -> Option<Path> {
        self.board().path_for(typed, self.setup.variant.language)
    }

    /// What a path would score as a word, before any doubling or vocabulary bonus.
    pub fn points_along(&self, path: Path) -> u32 {
        match self.setup.variant.scoring {
            Scoring::Tiles => self.board().value(path, self.setup.variant.language),
            Scoring::Length => Scoring::for_length(self.board().spell(path).chars().count()),
        }
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The words that scored, in the order found.
    pub fn found(&self) -> &[Scored] {
        &self.found
    }

    /// Whether a word has scored.
    pub fn has_found(&self, word: Word) -> bool {
        self.found.iter().any(|scored| scored.placed.word == word)
    }

    /// The hints whose words are still to be found, oldest first.
    pub fn hints(&self) -> &[Placed] {
        &self.hints
    }

    /// How many bonuses there are to spend.
    pub fn bonuses(&self) -> u32 {
        self.score / Self::POINTS_PER_BONUS - self.spent
    }

    /// Whether the next word will be doubled.
    pub fn is_doubling(&self) -> bool {
        self.doubling
    }

    /// What the clock shows at a game time, if there is one. It stops when the round finishes.
    pub fn time_left(&self, at: Millis) -> Option<Millis> {
        let at = if self.is_over() { self.time } else { at };
        self.deadline.map(|deadline| Millis(deadline.0.saturating_sub(at.0)))
    }

    /// Whether it has finished.
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::UnderWay
    }

    fn is_time_up(&self, at: Millis) -> bool {
        self.deadline.is_some_and(|deadline| at >= deadline)
    }

    fn is_full(&self) -> bool {
        let is_usual = self.setup.is_first_format();
        let (words, actions) = if is_usual { USUAL_LIMITS } else { LIMITS };
        self.actions >= actions
            || self.found.len() >= words
            || (!is_usual && self.code_bytes >= MAX_PLAY_BYTES)
    }

    fn check(&self, at: Millis, action: &Action) -> Result<(), Refused> {
        let is_new = |placed: &Placed| {
            (self.setup.variant.language.has_enye() || !placed.word.has_enye())
                && self.board().holds(*placed)
                && !self.has_found(placed.word)
        };
        let fits = match action {
            _ if self.is_over() => return Err(Refused::Over),
            Action::Finish => true,
            _ if self.is_time_up(at) => return Err(Refused::TimeUp),
            _ if self.is_full() => return Err(Refused::Full),
            Action::MoreTime if self.deadline.is_none() => return Err(Refused::NoClock),
            Action::MoreTime | Action::Hint(_) | Action::Double if self.bonuses() == 0 => {
                return Err(Refused::NoBonus);
            }
            Action::Double if self.doubling => return Err(Refused::AlreadyDoubled),
            Action::MoreTime | Action::Double => true,
            Action::Word(placed) | Action::Hint(placed) => is_new(placed),
            Action::Repeat(placed) => self.board().holds(*placed) && self.has_found(placed.word),
            Action::Miss { path, letters } => self.board().spells(*path, letters),
            Action::Blocked(path) => self.setup.family && self.board().size().has(*path),
        };
        if fits { Ok(()) } else { Err(Refused::DoesNotFit) }
    }

    fn score_word(&mut self, placed: Placed) -> Effect {
        let (doubled, before) = (std::mem::take(&mut self.doubling), self.bonuses());
        let points = self.setup.points(placed) * if doubled { 2 } else { 1 };
        self.score += points;
        self.found.push(Scored { placed, points, doubled, at: self.time });
        self.hints.retain(|hint| hint.word != placed.word);
        let vocabulary = self.setup.is_vocabulary(placed.word);
        Effect::Good { placed, points, doubled, vocabulary, bonuses: self.bonuses() - before }
    }

    pub(super) fn take(&mut self, at: Millis, action: &Action) -> Result<Effect, Refused> {
        self.check(at, action)?;
        self.time = at.clamp(self.time, self.deadline.unwrap_or(LONGEST_ROUND));
        self.actions += 1;
        self.code_bytes += packing::bytes_of(&self.setup, action);
        self.spent +=
            u32::from(matches!(action, Action::MoreTime | Action::Hint(_) | Action::Double));
        Ok(match *action {
            Action::Word(placed) => self.score_word(placed),
            Action::Repeat(placed) => Effect::Repeat(placed),
            Action::Miss { path, ref letters } if letters.chars().count() < Word::SHORTEST => {
                Effect::TooShort(path)
            }
            Action::Miss { path, .. } => Effect::NotAWord(path),
            Action::Blocked(path) => Effect::Blocked(path),
            Action::MoreTime => {
                self.deadline = self.deadline.map(|it| Millis(it.0 + Self::MORE_TIME.0));
                Effect::MoreTime
            }
            Action::Hint(placed) => {
                self.hints.push(placed);
                Effect::Hint(placed)
            }
            Action::Double => {
                self.doubling = true;
                Effect::Double
            }
            Action::Finish => {
                // Stopping early gains nothing, so only a round with no word in it is given up.
                let given_up = !self.is_time_up(at) && self.found.is_empty();
                self.outcome = if given_up { Outcome::Lost } else { Outcome::Won };
                Effect::Finished
            }
        })
    }
}
