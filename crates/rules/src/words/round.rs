//! A round under way.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Effect, Placed, Refused, Setup, Word, packing};
use crate::{BadSetup, Game, Millis, Outcome, Standing, Unpacked};

const MAX_WORDS: usize = 500;
const MAX_ACTIONS: u32 = 2_000;
/// The richest boards known have under 2,000 words of any kind.
const MAX_COMMON_WORDS: usize = 5_000;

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

/// What statistics need of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Facts {
    /// How many words scored.
    pub words: u32,
    /// The highest-scoring of them that is not offensive, and its points.
    pub best: Option<(Word, u32)>,
    /// How many of the board's common words were found.
    pub common_found: u32,
    /// How many it had.
    pub common: u32,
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
    deadline: Millis,
    actions: u32,
    time: Millis,
    outcome: Outcome,
}

impl Words {
    /// How long a round lasts without bonuses.
    pub const LENGTH: Millis = Millis(60_000);
    /// What [`Action::MoreTime`] adds.
    pub(super) const MORE_TIME: Millis = Millis(10_000);
    /// How many points earn a bonus.
    pub const POINTS_PER_BONUS: u32 = 50;

    /// What it began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.setup.board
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
    pub(super) fn has_found(&self, word: Word) -> bool {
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

    /// What the clock shows at a game time. It stops when the round finishes.
    pub fn time_left(&self, at: Millis) -> Millis {
        let at = if self.is_over() { self.time } else { at };
        Millis(self.deadline.0.saturating_sub(at.0))
    }

    /// Whether it has finished.
    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::UnderWay
    }

    fn best(&self) -> Option<&Scored> {
        let fit = self.found.iter().rev().filter(|scored| !scored.placed.word.is_offensive());
        fit.max_by_key(|scored| scored.points)
    }

    fn check(&self, at: Millis, action: &Action) -> Result<(), Refused> {
        let is_new = |placed: &Placed| self.board().holds(*placed) && !self.has_found(placed.word);
        let fits = match action {
            _ if self.is_over() => return Err(Refused::Over),
            Action::Finish => true,
            _ if at >= self.deadline => return Err(Refused::TimeUp),
            _ if self.actions >= MAX_ACTIONS || self.found.len() >= MAX_WORDS => {
                return Err(Refused::Full);
            }
            Action::MoreTime | Action::Hint(_) | Action::Double if self.bonuses() == 0 => {
                return Err(Refused::NoBonus);
            }
            Action::Double if self.doubling => return Err(Refused::AlreadyDoubled),
            Action::MoreTime | Action::Double => true,
            Action::Word(placed) | Action::Hint(placed) => is_new(placed),
            Action::Repeat(placed) => self.board().holds(*placed) && self.has_found(placed.word),
            Action::Miss { path, letters } => self.board().spells(*path, letters),
            Action::Blocked(_) => self.setup.family,
        };
        if fits { Ok(()) } else { Err(Refused::DoesNotFit) }
    }

    fn score_word(&mut self, placed: Placed) -> Effect {
        let (doubled, before) = (std::mem::take(&mut self.doubling), self.bonuses());
        let points = self.board().points(placed.path) * if doubled { 2 } else { 1 };
        self.score += points;
        self.found.push(Scored { placed, points, doubled, at: self.time });
        self.hints.retain(|hint| hint.word != placed.word);
        Effect::Good { placed, points, doubled, bonuses: self.bonuses() - before }
    }
}

impl Game for Words {
    const ID: &'static str = "words";
    const TAG: u8 = 2;
    const RULES: u32 = 1;
    const USUAL_MODE: &'static str = "standard";
    const FILES: &'static [&'static str] =
        &["data/words/dictionary.bin", "data/words/definitions.bin"];

    type Setup = Setup;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Facts = Facts;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        let Setup { board, common, .. } = setup;
        if common.len() > MAX_COMMON_WORDS {
            return Err(BadSetup("a board has at most 5,000 common words"));
        }
        let on_board = |placed: &Placed| board.holds(*placed) && !board.uses_blank(placed.path);
        if !common.iter().all(on_board) || !common.is_sorted_by(|a, b| a.word < b.word) {
            return Err(BadSetup("its common words do not match its board"));
        }
        Ok(Self {
            setup: setup.clone(),
            found: Vec::new(),
            hints: Vec::new(),
            score: 0,
            spent: 0,
            doubling: false,
            deadline: Self::LENGTH,
            actions: 0,
            time: Millis(0),
            outcome: Outcome::UnderWay,
        })
    }

    fn apply(&mut self, at: Millis, action: &Action) -> Result<Effect, Refused> {
        self.check(at, action)?;
        self.time = at.clamp(self.time, self.deadline);
        self.actions += 1;
        self.spent +=
            u32::from(matches!(action, Action::MoreTime | Action::Hint(_) | Action::Double));
        Ok(match *action {
            Action::Word(placed) => self.score_word(placed),
            Action::Repeat(placed) => Effect::Repeat(placed),
            Action::Miss { path, ref letters } if letters.len() < Word::SHORTEST => {
                Effect::TooShort(path)
            }
            Action::Miss { path, .. } => Effect::NotAWord(path),
            Action::Blocked(path) => Effect::Blocked(path),
            Action::MoreTime => {
                self.deadline.0 += Self::MORE_TIME.0;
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
                let given_up = at < self.deadline && self.found.is_empty();
                self.outcome = if given_up { Outcome::Lost } else { Outcome::Won };
                Effect::Finished
            }
        })
    }

    fn mode(&self) -> String {
        self.setup.mode.id().to_owned()
    }

    /// Its moves are its words, so of two equal scores the one made with better words leads.
    fn standing(&self) -> Standing {
        Standing::new(self.outcome, self.score.into(), self.found.len() as u32, self.time)
    }

    fn title(&self) -> String {
        let best = self.best().map(|best| best.placed.word.to_string().to_ascii_uppercase());
        match (self.found.len(), best) {
            (0, _) => "No words".to_owned(),
            (1, None) => "1 word".to_owned(),
            (1, Some(best)) => format!("1 word, {best}"),
            (count, None) => format!("{count} words"),
            (count, Some(best)) => format!("{count} words, best {best}"),
        }
    }

    fn puzzle(setup: &Setup) -> u32 {
        crate::game::checksum(&setup.board)
    }

    fn facts(&self) -> Facts {
        let review = self.review(None);
        Facts {
            words: self.found.len() as u32,
            best: self.best().map(|best| (best.placed.word, best.points)),
            common_found: review.found,
            common: review.total,
        }
    }

    fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
        packing::pack(setup, actions)
    }

    fn unpack(bytes: &[u8]) -> Option<Unpacked<Self>> {
        packing::unpack(bytes)
    }
}
