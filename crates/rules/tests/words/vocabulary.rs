use std::collections::BTreeSet;

use geo_vermonter_rules::room::RoomGame;
use geo_vermonter_rules::words::{
    BadVocabulary, Effect, Language, Options, Setup, Size, Variant, Vocabulary, Words,
};
use geo_vermonter_rules::{Code, Verify};
use proptest::prelude::*;

use crate::{DICTIONARY, begin, drag, options, path, type_in, word};

const LESSON: &str = "1. Glacier\n2. erosion\n3) sediment, mineral; volcano fossil magma crust";

fn read(text: &str) -> Result<Vocabulary, BadVocabulary> {
    Vocabulary::read(text, Language::English)
}

fn deal(vocabulary: Vocabulary, size: Size, seed: u64) -> Setup {
    let options = Options { vocabulary, ..options(Variant { size, ..Variant::default() }) };
    Setup::deal(&DICTIONARY, seed, options).unwrap()
}

#[test]
fn a_link_leads_a_pupil_through_all_eight_words() {
    for (size, boards) in Size::ALL.into_iter().zip([5, 3, 2]) {
        let link = Code::to_play::<Words>(&deal(read(LESSON).unwrap(), size, 0)).to_string();
        let (given, _) = link.parse::<Code>().unwrap().open::<Words>().unwrap();
        let (mut setup, mut met) = (given.with_common_words(&DICTIONARY), BTreeSet::new());
        for seed in 1..=boards {
            met.extend(setup.planted().iter().map(|it| it.0));
            setup = deal(setup.next_vocabulary(), size, seed);
        }
        assert_eq!(met.len(), 8, "{size:?}");
    }
}

#[test]
fn a_planted_word_earns_its_bonus_even_if_no_dictionary_has_it() {
    let options = Options { vocabulary: read("Zoë, cat").unwrap(), ..Options::default() };
    let mut round = begin(Setup::on(&DICTIONARY, "zoex/xxxx/xxxx/c?tx".parse().unwrap(), options));
    assert_eq!(round.setup().planted(), [(word("zoe"), "zoë")]);
    let effects = [type_in(&mut round, 0, "zoe"), drag(&mut round, path([12, 13, 14]))];
    assert!(matches!(effects[0], Effect::Good { points: 32, vocabulary: true, .. }));
    assert!(matches!(effects[1], Effect::Good { points: 24, vocabulary: true, .. }));
    assert!(Words::question(round.setup()).is_ok() && round.game().mark().is_ok());
    assert!(Words::can_deal(round.setup()).is_err());
    assert!(round.summary().why_mode_is_unranked().is_some());
}

#[test]
fn a_word_that_cannot_be_planted_is_named() {
    assert_eq!(read("cat ox"), Err(BadVocabulary::NotAWord("ox".into())));
    assert_eq!(read("x-ray"), Err(BadVocabulary::NotAWord("x-ray".into())));
    assert_eq!(read("Iraq"), Err(BadVocabulary::LoneQ("iraq".into())));
    assert_eq!(read("turd"), Err(BadVocabulary::Offensive("turd".into())));
    assert!(matches!(read("counterrevolution"), Err(BadVocabulary::NotAWord(_))));
    assert_eq!(read(&format!("{LESSON} one two three four five")), Err(BadVocabulary::TooMany));
    assert_eq!(read("cat CAT").unwrap().spellings(), ["cat"]);
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn the_first_word_is_always_planted(words in prop::collection::vec("([a-eé]|qu){3,10}", 1..12), seed: u64) {
        let vocabulary = read(&words.join(" ")).unwrap();
        let setup = deal(vocabulary, Size::ALL[seed as usize % 3], seed);
        prop_assert_eq!(setup.planted()[0].1, words[0].as_str());
    }

    #[test]
    fn any_text_is_safe_as_a_vocabulary(text in "[a-cqñ?é\u{303}, \n1.-]{0,40}|.{0,40}") {
        if let Ok(vocabulary) = read(&text) {
            begin(deal(vocabulary, Size::Four, 0));
        }
    }
}
