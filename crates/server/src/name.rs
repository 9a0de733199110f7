//! A player's name: which are allowed, which are the same, and which are too alike.

use geo_vermonter_protocol::NAME_LENGTH;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_security::skeleton;

use crate::obscenity::{is_joiner, is_obscene};
use crate::refusal::{Refusal, Result};

/// Checked before anything else, since normalising can make a text many times longer.
const MAX_BYTES: usize = 1_000;
const BAD_LENGTH: &str = "A name has 1 to 32 characters.";
const OBSCENE: &str = "Others would see that name, and it may offend them. Please choose another.";

/// A name that a player may take now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    /// As it was typed, but composed and with its spaces tidied.
    pub(crate) shown: String,
    /// The same for names that are too alike to tell apart, whatever their case or script.
    pub(crate) key: String,
}

/// What finds an account: the same for every case and Unicode form of its name.
///
/// It is stored, so it never changes, and it asks nothing of a name that an older server did not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LoginKey(pub(crate) String);

impl Name {
    pub(crate) fn new(typed: &str) -> Result<Self, &'static str> {
        let shown = well_formed(typed)?;
        if is_obscene(&shown) {
            return Err(OBSCENE);
        }
        Ok(Self { key: look_key(&shown), shown })
    }

    pub(crate) fn login_key(&self) -> LoginKey {
        LoginKey(fold(&self.shown))
    }
}

impl LoginKey {
    /// `None` if no account can have such a name.
    pub(crate) fn new(typed: &str) -> Option<Self> {
        well_formed(typed).ok().map(|shown| Self(fold(&shown)))
    }
}

/// Refuses an obscene text that others would see, such as the name of a city.
pub(crate) fn check_shown(text: &str) -> Result<()> {
    if is_obscene(text) { Err(Refusal::malformed(OBSCENE)) } else { Ok(()) }
}

/// [`Name::key`], also for a name that is no longer allowed.
pub(crate) fn look_key(shown: &str) -> String {
    // In both cases, since Cyrillic В looks like B only as a capital.
    let capitals: String = skeleton(&fold(shown).to_uppercase()).collect();
    skeleton(&capitals.to_lowercase()).collect()
}

fn well_formed(typed: &str) -> Result<String, &'static str> {
    if typed.len() > MAX_BYTES {
        return Err(BAD_LENGTH);
    }
    let visible: String = typed.chars().filter(|&letter| !is_blank(letter)).collect();
    let shown: String = tidy(&visible).nfc().collect();
    if !NAME_LENGTH.contains(&shown.chars().count()) {
        return Err(BAD_LENGTH);
    }
    let is_code = |letter: char| letter.general_category_group() == GeneralCategoryGroup::Other;
    if shown.chars().any(|letter| is_code(letter) && !is_joiner(letter)) {
        return Err("A name cannot hold control characters or invisible ones.");
    }
    let is_picture = |letter: char| letter.general_category() == GeneralCategory::OtherSymbol;
    if !shown.chars().any(|letter| letter.is_alphanumeric() || is_picture(letter)) {
        return Err("A name needs a letter, a digit or an emoji.");
    }
    Ok(shown)
}

fn fold(shown: &str) -> String {
    let plain: String = shown.nfkd().filter(|&letter| !is_joiner(letter)).collect();
    // Down, up and down again, so that ẞ, ß and SS all meet.
    let folded = plain.to_lowercase().to_uppercase().to_lowercase().replace('ς', "σ");
    tidy(&folded).nfkc().collect()
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Letters, marks and symbols that draw nothing, and would let one name pass for another.
fn is_blank(letter: char) -> bool {
    matches!(letter,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{e0100}'..='\u{e01ef}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn case_form_and_spacing_make_no_difference() {
        for (one, other) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("STRAẞE", "strasse"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευσ"),
            ("ｍａｐｌｅ", "Maple"),
            ("ﬁr", "FIR"),
            ("Мария", "МАРИЯ"),
            ("fo\u{200c}x", "fox"),
            ("red  fox ", " red\u{a0}fox"),
            ("fox\u{fe0f}", "fox\u{3164}"),
        ] {
            assert_eq!(Name::new(one).unwrap().key, Name::new(other).unwrap().key, "{one}");
            assert_eq!(LoginKey::new(one).unwrap(), LoginKey::new(other).unwrap(), "{one}");
        }
        assert_ne!(Name::new("Zoë").unwrap().key, Name::new("Zoe").unwrap().key);
    }

    #[test]
    fn look_alikes_share_a_key_but_not_a_login() {
        for (one, other) in [
            ("Anna", "\u{410}nna"),
            ("anna", "\u{430}nn\u{430}"),
            ("Bob", "\u{412}ob"),
            ("Tom", "\u{3a4}\u{3bf}m"),
            ("Bill", "BiII"),
            ("Otto", "0tto"),
        ] {
            assert_eq!(Name::new(one).unwrap().key, Name::new(other).unwrap().key, "{one}");
            assert_ne!(LoginKey::new(one), LoginKey::new(other), "{one}");
        }
        for (one, other) in
            [("Anna", "Анна"), ("pupil 1", "pupil 7"), ("李明", "李朋"), ("🦊", "🦉")]
        {
            assert_ne!(Name::new(one).unwrap().key, Name::new(other).unwrap().key, "{one}");
        }
    }

    #[test]
    fn a_name_is_short_and_can_be_seen() {
        for bad in [
            "",
            "  ",
            "..",
            "a\0",
            "\u{200d}",
            "a\u{200b}b",
            "\u{202e}xof",
            "\u{3164}",
            &"x".repeat(33),
        ] {
            assert!(Name::new(bad).is_err(), "{bad:?}");
        }
        assert!(Name::new(&"楓".repeat(32)).is_ok());
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn a_name_as_it_is_shown_is_the_same_name(typed in "\\PC{0,12}|.{0,4}") {
            if let Ok(name) = Name::new(&typed) {
                prop_assert_eq!(Name::new(&name.shown), Ok(name));
            }
        }
    }
}
