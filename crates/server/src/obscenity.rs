//! Whether a name is obscene in English.
//!
//! `rustrict` is made for chat, and finds its words inside Yamashita, Nazir and Hancock, and
//! across "Anna L". Turning a child's own name away is the worse mistake, so here a match counts
//! only if it is the whole of a word.

use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// People's names that `rustrict` matches whole, without their accents.
const REAL_NAMES: &str = "adolf anais bich cocker coon dikshit dong dyke fuchs ho hoare hooker \
    niger phuc phuk raper ufuk";
/// What may be joined to an obscene word without making another word of it.
const PADDING: &str = "s y ed er ers ing x xx the my mr ur you big lil bull dumb jack bag boy face \
    head hole hub lord man suck sucker sucks town ville";
/// These are part of nobody's name, so they count anywhere.
const NEVER_INNOCENT: &str = "asshole bitch blowjob faggot fuck nigga nigger pussy whore 🖕";

pub(crate) fn is_obscene(text: &str) -> bool {
    let is_seen = |&letter: &char| !is_combining_mark(letter) && !is_joiner(letter);
    let plain: String = text.nfkd().filter(is_seen).collect();
    let lower = plain.to_lowercase();
    let parts = [words(&lower), words(&split_at_capitals(&plain).to_lowercase())].concat();
    NEVER_INNOCENT.split(' ').any(|root| lower.contains(root))
        || parts.iter().any(|word| is_matched_whole(word, Type::MODERATE_OR_HIGHER))
        || is_matched_whole(&lower, Type::SEVERE)
}

/// Persian, Indic scripts and emoji are spelt with these.
pub(crate) fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}')
}

fn is_matched_whole(word: &str, severity: Type) -> bool {
    // `rustrict` reads other scripts, and numbers, as the Latin letters that they resemble.
    if !word.bytes().any(|byte| byte.is_ascii_alphabetic())
        || is_in(REAL_NAMES, word.trim_matches(|letter: char| !letter.is_alphabetic()))
    {
        return false;
    }
    let kinds = (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & severity;
    let (starred, found) = Censor::from_str(word)
        .with_censor_threshold(kinds)
        .with_censor_first_character_threshold(Type::ANY)
        .censor_and_analyze();
    let mut rest = starred.split(|letter: char| !letter.is_alphabetic());
    found.is(kinds) && rest.all(|part| part.is_empty() || is_in(PADDING, part))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Letters that are spelt out one by one make one word.
fn words(text: &str) -> Vec<String> {
    let is_gap = |letter: char| letter.is_whitespace() || "_-.,/".contains(letter);
    let parts: Vec<_> = text.split(is_gap).filter(|part| !part.is_empty()).collect();
    let is_single = |part: &str| part.chars().count() == 1;
    parts.chunk_by(|one, next| is_single(one) && is_single(next)).map(<[_]>::concat).collect()
}

/// "RedFox" becomes "Red Fox".
fn split_at_capitals(text: &str) -> String {
    let mut split = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && split.ends_with(char::is_lowercase) {
            split.push(' ');
        }
        split.push(letter);
    }
    split
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_are_not_obscene() {
        let names = include_str!("../tests/names/real.txt").lines();
        let refused: Vec<_> = names.filter(|name| is_obscene(name)).collect();
        assert!(refused.is_empty(), "{refused:?}");
    }

    #[test]
    fn obscene_names_are_found_through_their_disguises() {
        let names = include_str!("../tests/names/obscene.txt").lines();
        let missed: Vec<_> = names.filter(|name| !is_obscene(name)).collect();
        assert!(missed.is_empty(), "{missed:?}");
    }
}
