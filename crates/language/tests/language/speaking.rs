//! What each language says.

use std::sync::Arc;

use geo_vermonter_language::{
    FILES, Language, Translation, country, date, decimal, month, number, speak, t, translated,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn speak_released(locale: &str) {
    let language = Language::of_locale(locale);
    let file = FILES.iter().find(|(path, _)| *path == language.path());
    let read = |(_, bytes): &(_, &[u8])| Translation::new(language, str::from_utf8(bytes).unwrap());
    speak(file.map(read).map(Arc::new));
}

fn speak_sample() {
    let file = "\
steps = { $count ->
    [one] { $count } pas de { $name }
   *[other] { $count } pas en tout de { $name }
}
full = la salle est pleine
failed = ligne { $count } : { $cause }
failed-first = première ligne : { $cause }
country-pe = Pérou
\x0c
full = the room is full
failed = line { $count }: { $cause }
failed-first = line 1: { $cause }
country-pe = Peru
";
    speak(Some(Arc::new(Translation::new(Language::of_locale("fr"), file))));
}

#[test]
fn a_locale_gives_its_language_or_else_english() {
    let tags =
        ["fr-CA", "es_MX.UTF-8", "FR", "de-DE", "C", ""].map(|it| Language::of_locale(it).tag);
    assert_eq!(tags, ["fr", "es", "fr", "en", "en", "en"]);
    assert!(Language::ALL.contains(&Language::ENGLISH));
}

#[test]
fn numbers_and_dates_take_each_languages_form() {
    let forms = |locale| {
        speak_released(locale);
        [number(-1_234_005), decimal(3.44, 1), date((2026, 12, 25)), month(2027, 8)]
    };
    assert_eq!(forms("en"), ["-1,234,005", "3.4", "Dec 25, 2026", "August 2027"]);
    assert_eq!(forms("fr"), ["-1\u{a0}234\u{a0}005", "3,4", "25 déc. 2026", "août 2027"]);
    assert_eq!(forms("es"), ["-1\u{a0}234\u{a0}005", "3,4", "25 dic 2026", "agosto de 2027"]);
}

#[test]
fn a_count_chooses_the_languages_plural_and_a_name_stays_as_typed() {
    speak_sample();
    assert_eq!(t!("steps", count = 0, name = "007"), "0 pas de 007");
    assert_eq!(t!("steps", count = 2, name = "{ $count }"), "2 pas en tout de { $count }");
}

#[test]
fn a_message_that_a_language_lacks_is_given_in_english() {
    speak_sample();
    assert_eq!(number(1000), "1,000");
}

#[test]
fn a_known_sentence_is_translated_with_its_cause_and_any_other_is_left() {
    speak_sample();
    assert_eq!(translated("line 12: the room is full"), "ligne 12 : la salle est pleine");
    assert_eq!(translated("line 1: no ink"), "première ligne : no ink");
    assert_eq!(translated("line dancing: the room is full"), "line dancing: the room is full");
    assert_eq!([country("Peru"), translated("Peru")], ["Pérou", "Peru"]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_stands_for_a_variable_comes_through_whole(line in 2..9999, cause in "[^l].{0,30}") {
        speak_sample();
        prop_assert_eq!(translated(format!("line {line}: {cause}")), format!("ligne {line} : {cause}"));
    }
}
