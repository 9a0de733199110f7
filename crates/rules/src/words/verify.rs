//! The server's check of a round.

use std::sync::OnceLock;

use geo_vermonter_data::{WORDS_DICTIONARY, WORDS_FRENCH, WORDS_SPANISH};

use super::{Dictionary, GENERATOR, Language, Mode, Options, Setup, Words};
use crate::verify::{DealtFrom, OTHER_GENERATOR, Verify, same_setup};
use crate::{Game, Millis};

/// Each is opened when a round first needs it.
fn dictionary(language: Language) -> &'static Dictionary {
    static OPENED: [OnceLock<Dictionary>; 3] = [const { OnceLock::new() }; 3];
    OPENED[language as usize].get_or_init(|| {
        let bytes = [WORDS_DICTIONARY, WORDS_FRENCH, WORDS_SPANISH][language as usize];
        Dictionary::from_bytes(bytes.into()).expect("it is built in")
    })
}

impl Verify for Words {
    /// So the server never plants a board, nor solves one that it did not draw itself.
    fn can_deal(setup: &Setup) -> Result<(), &'static str> {
        match setup.mode {
            Mode::Standard | Mode::Daily => Ok(()),
            Mode::OwnList => Err("The server cannot check a player's own word list."),
            Mode::Vocabulary => Err(Self::UNRANKED_MODES[0].1),
        }
    }

    fn verify(&self, setup: &Setup, from: DealtFrom) -> Result<(), &'static str> {
        let options = Options { variant: setup.variant, ..Options::family(setup.family) };
        let dictionary = dictionary(setup.variant.language);
        let dealt = match from {
            DealtFrom::Day(day) => Setup::daily(dictionary, day, options),
            DealtFrom::Seed { seed, generator: GENERATOR } => {
                Setup::deal(dictionary, seed, options)
            }
            DealtFrom::Seed { .. } => return Err(OTHER_GENERATOR),
        };
        same_setup(dealt.as_ref() == Ok(setup))?;
        check_words(self)
    }

    /// Five words a second.
    fn least_time(&self) -> Millis {
        Millis(200 * u64::from(self.standing().moves))
    }
}

pub(super) fn check_words(round: &Words) -> Result<(), &'static str> {
    let are_known = dictionary(round.setup().variant.language).unknown_words(round).is_empty();
    are_known.then_some(()).ok_or("This round scores a word that is not in the dictionary.")
}
