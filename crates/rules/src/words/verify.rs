//! The server's check of a round.

use std::sync::LazyLock;

use super::{Dictionary, GENERATOR, Mode, Options, Setup, Words};
use crate::verify::{DealtFrom, OTHER_GENERATOR, Verify, same_setup};
use crate::{Game, Millis};

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    Dictionary::from_bytes(geo_vermonter_data::WORDS_DICTIONARY.into()).expect("it is built in")
});

impl Verify for Words {
    fn can_deal(setup: &Setup) -> Result<(), &'static str> {
        let is_built_in = setup.mode != Mode::OwnList;
        is_built_in.then_some(()).ok_or("The server cannot check a player's own word list.")
    }

    fn verify(&self, setup: &Setup, from: DealtFrom) -> Result<(), &'static str> {
        let options = Options::family(setup.family);
        let dealt = match from {
            DealtFrom::Day(day) => Setup::daily(&DICTIONARY, day, options),
            DealtFrom::Seed { seed, generator: GENERATOR } => {
                Setup::deal(&DICTIONARY, seed, options)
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
    let are_known = DICTIONARY.unknown_words(round).is_empty();
    are_known.then_some(()).ok_or("This round scores a word that is not in the dictionary.")
}
