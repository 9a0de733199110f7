use geo_vermonter_data::{WORDS_DEFINITIONS, WORDS_DICTIONARY};
use geo_vermonter_rules::has_offensive_word;
use geo_vermonter_rules::words::{BadFile, Board, Definitions, Dictionary};
use proptest::prelude::*;

use crate::plain::words_in;
use crate::{DEFINITIONS, DICTIONARY, word};

#[test]
fn the_committed_files_are_sound() {
    let words = words_in(WORDS_DICTIONARY);
    assert_eq!(words.len(), DICTIONARY.word_count());
    assert!((235_000..242_819).contains(&words.len()));
    let (mut common, mut undefined) = (0, 0);
    for text in &words {
        let word = word(text);
        assert!(DICTIONARY.contains(word), "{text}");
        if DICTIONARY.is_common(word) {
            let definition = DEFINITIONS.of(word);
            (common, undefined) = (common + 1, undefined + usize::from(definition.is_none()));
            let shown = format!("{text} {}", definition.unwrap_or_default());
            assert!(shown.len() < 150 && !has_offensive_word(&shown), "{shown}");
        }
    }
    assert!((38_000..39_093).contains(&common) && undefined * 50 < common, "{common} {undefined}");
}

#[test]
fn everyday_words_are_common_and_obscure_ones_only_count() {
    let standing = |text| (DICTIONARY.contains(word(text)), DICTIONARY.is_common(word(text)));
    assert_eq!(["maple", "color", "geese"].map(standing), [(true, true); 3]);
    assert_eq!(["zax", "syzygy"].map(standing), [(true, false); 2]);
    assert_eq!(["vermont", "mapl", "maplez"].map(standing), [(false, false); 3]);
}

#[test]
fn a_form_is_defined_by_its_base() {
    let starts = [
        ("geese", "plural of goose: "),
        ("pears", "plural of pear: "),
        ("hoped", "past of hope: "),
        ("hopped", "past of hop: "),
        ("swam", "past of swim: "),
        ("laziest", "superlative of lazy: "),
    ];
    for (text, start) in starts {
        let definition = DEFINITIONS.of(word(text)).unwrap();
        assert!(definition.starts_with(start), "{definition}");
    }
    assert_eq!(DEFINITIONS.of(word("zax")), None);
}

#[test]
fn offensive_words_are_known_in_every_form_and_innocent_ones_pass() {
    for text in ["fucked", "Shittiest", "BITCHES", "turds", "kikes", "whoring", "asses"] {
        assert!(has_offensive_word(text) && !DICTIONARY.is_common(word(text)), "{text}");
    }
    let innocent = "Assess the class in Scunthorpe: a cocky peacock, spices, mishits, titter, \
                    craped, grapes, swanky, niggardly, Dickens, butter, cumin, raccoons, escort.";
    assert!(!has_offensive_word(innocent));
    assert!(has_offensive_word("That bastard's hat."));
    let flagged = DICTIONARY.solve(&"shit/ssar/turd/xxxx".parse().unwrap());
    assert!(flagged.iter().any(|it| it.offensive));
    assert!(flagged.iter().all(|it| it.offensive == has_offensive_word(&it.word.to_string())));
}

#[test]
fn a_bad_download_is_refused() {
    let faults = |sound: &[u8], open: fn(Vec<u8>) -> Option<BadFile>| {
        let changed = |at: usize| {
            let mut bytes = sound.to_vec();
            bytes[at] += 1;
            open(bytes)
        };
        assert_eq!(open(b"<!doctype html><title>Sign in".to_vec()), Some(BadFile::Other));
        assert_eq!(open(Vec::new()), Some(BadFile::Damaged));
        assert_eq!(open(sound[..sound.len() / 2].to_vec()), Some(BadFile::Damaged));
        assert_eq!([changed(5_000), changed(3)], [Some(BadFile::Damaged), Some(BadFile::Newer)]);
    };
    faults(WORDS_DICTIONARY, |bytes| Dictionary::from_bytes(bytes.into()).err());
    faults(WORDS_DEFINITIONS, |bytes| Definitions::from_bytes(bytes.into()).err());
    assert_eq!(Dictionary::from_bytes(WORDS_DEFINITIONS.into()).err(), Some(BadFile::Other));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_contents_with_a_true_check_are_safe(
        contents in "(\\x00[ab]{3,20}[+!:1]?)?([\\x00-\\x04][abz]{0,5}[+!:17é]?){0,6}",
    ) {
        let check = crc32fast::hash(contents.as_bytes()).to_le_bytes();
        let file = |signature: &[u8]| [signature, &check, contents.as_bytes()].concat().into();
        if let Ok(dictionary) = Dictionary::from_bytes(file(b"GVW\x01")) {
            dictionary.solve(&"ab?zbaxxxxxxxxxx".parse::<Board>().unwrap());
        }
        if let Ok(definitions) = Definitions::from_bytes(file(b"GVD\x01")) {
            definitions.of(word("aaa"));
        }
    }
}
