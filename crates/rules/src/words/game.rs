//! How a round is recorded, ranked and shared.

use serde::{Deserialize, Serialize};

use super::language::FILES;
use super::{Action, Effect, Mode, Refused, Scored, Setup, Word, Words, packing};
use crate::{BadSetup, Game, Millis, Standing, Unpacked};

/// What statistics need of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Facts {
    /// How many words scored.
    pub words: u32,
    /// The highest-scoring of them that is not offensive, and its points.
    pub best: Option<(Word, u32)>,
    /// The longest that is not offensive. Earlier releases did not note it.
    #[serde(default)]
    pub longest: Option<Word>,
    /// How many of the board's common words were found.
    pub common_found: u32,
    /// How many it had.
    pub common: u32,
}

impl Words {
    /// The first of the greatest by some measure, leaving out offensive words.
    fn greatest(&self, measure: fn(&Scored) -> u32) -> Option<&Scored> {
        let language = self.setup().variant.language;
        self.found().iter().fold(None, |greatest, scored| {
            let is_greater = greatest.is_none_or(|it| measure(scored) > measure(it));
            let leads = is_greater && !language.is_offensive(scored.placed.word);
            if leads { Some(scored) } else { greatest }
        })
    }
}

impl Game for Words {
    const ID: &'static str = "words";
    const TAG: u8 = 2;
    const RULES: u32 = 1;
    const NEWEST_FORMAT: u32 = 2;
    const USUAL_MODE: &'static str = Mode::Standard.id();
    const UNRANKED_MODES: &'static [(&'static str, &'static str)] =
        &[(Mode::Vocabulary.id(), "A round with vocabulary words planted in it is not ranked.")];
    const FILES: &'static [&'static str] =
        &[FILES[0], FILES[1], FILES[2], "data/words/definitions.bin"];

    type Setup = Setup;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Facts = Facts;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        setup.check().map(|()| Self::new(setup.clone()))
    }

    fn apply(&mut self, at: Millis, action: &Action) -> Result<Effect, Refused> {
        self.take(at, action)
    }

    fn mode(&self) -> String {
        self.setup().mode.id_with(self.setup().variant)
    }

    /// Its moves are its words, so of two equal scores the one made with better words leads.
    fn standing(&self) -> Standing {
        Standing::new(self.outcome, self.score().into(), self.found().len() as u32, self.time)
    }

    fn title(&self) -> String {
        let best = self.greatest(|it| it.points).map(|best| best.placed.word.capitals());
        match (self.found().len(), best) {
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

    fn format(setup: &Setup) -> u32 {
        if setup.is_first_format() { 1 } else { 2 }
    }

    fn facts(&self) -> Facts {
        let review = self.review(None);
        Facts {
            words: self.found().len() as u32,
            best: self.greatest(|it| it.points).map(|best| (best.placed.word, best.points)),
            longest: self.greatest(|it| it.placed.word.length() as u32).map(|it| it.placed.word),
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
