use std::collections::BTreeSet;

use geo_vermonter_data::WORDS_DICTIONARY;
use geo_vermonter_rules::words::{
    BadList, CannotDeal, Dictionary, Options, OwnList, Setup, Size, Variant,
};
use geo_vermonter_rules::{Day, Millis};
use proptest::prelude::*;
use serde_json::json;

use crate::plain::words_in;
use crate::{DICTIONARY, Round, begin, word};

const LIST: [&str; 8] = ["aah", "bee", "cat", "dog", "eel", "fox", "word", "zax"];

fn lines(line: impl Fn(usize, &str) -> String) -> String {
    LIST.iter().enumerate().map(|(at, text)| line(at + 1, text) + "\n").collect()
}

fn read(bytes: impl AsRef<[u8]>) -> (Dictionary, OwnList) {
    let list = OwnList::read(bytes.as_ref()).unwrap();
    (DICTIONARY.with_own_list(&list), list)
}

fn gives_the_list(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let (own, list) = read(&bytes);
    assert!(LIST.iter().all(|text| own.contains(word(text))), "{shown}");
    assert_eq!((list.word_count(), list.skipped), (LIST.len(), 0), "{shown}");
}

#[test]
fn a_list_is_the_same_in_any_case_line_ending_and_encoding() {
    for ending in ["\n", "\r\n", "\r", " \n\n"] {
        let text = LIST.join(ending);
        for text in [text.to_uppercase(), format!("\u{FEFF}{text}"), text] {
            gives_the_list(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
            gives_the_list(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
            gives_the_list(text);
        }
    }
}

#[test]
fn a_list_is_the_same_with_any_heading_and_whatever_follows_its_words() {
    let bodies = [
        lines(|_, text| text.to_owned()),
        lines(|_, text| format!("{}\ta thing, of sorts [n -S]", text.to_uppercase())),
        lines(|_, text| format!("{text} - some kind of thing")),
        lines(|_, text| format!("\"{text}\",\"a thing,\nof sorts\"")),
        lines(|number, text| format!("{number}. {text}#")),
        lines(|number, text| format!("{text};{number}")),
    ];
    let headings = [
        "",
        "Word\n",
        "word,definition\n",
        "# mine\n",
        "Tournament words (2019). 8 words.\n\n",
        "Our club list\nAll rights reserved\n-----\n",
        "ENABLE\n\n",
    ];
    for body in &bodies {
        headings.iter().for_each(|heading| gives_the_list(format!("{heading}{body}")));
    }
    gives_the_list(format!("Meaning,Word\n{}", lines(|_, text| format!("\"one, two\",{text}"))));
    let table = lines(|at, text| format!("{text},a thing{}", if at == 1 { "\n " } else { "" }));
    for heading in ["", "word,meaning\n", "Values,\nword,meaning\n", "```csv\nword,meaning\n"] {
        gives_the_list(format!("{heading}{table}"));
    }
    gives_the_list(LIST.join(", "));
    gives_the_list(serde_json::to_string(&LIST).unwrap());
    gives_the_list(serde_json::to_string_pretty(&LIST).unwrap());
}

#[test]
fn a_first_word_is_no_heading() {
    gives_the_list("Zax\naah\nbee\ncat\ndog\neel\nfox\nword\n");
    gives_the_list("zax a tool\naah a cry\nbee x\ncat x\ndog x\neel x\nfox x\nword x\n");
    gives_the_list("word\nzax\ncat\naah\nfox\nbee\neel\ndog\n");
}

#[test]
fn a_last_row_that_sums_the_others_up_is_no_word() {
    let counted = lines(|number, text| format!("{text},{number}"));
    for total in ["Total,36", "TOTAL,36", "Grand Total,36", "Sum,36", "total,36", "\ntotal,8"] {
        gives_the_list(format!("{counted}{total}\n"));
        gives_the_list(format!("Word,Count\n{counted}{total}\n"));
    }
    for total in ["Total", "Total: 8", "total 8", "\ntotal", "Total: 8 words"] {
        gives_the_list(lines(|_, text| text.to_owned()) + total);
    }
}

#[test]
fn total_is_a_word_where_it_is_written_like_the_others() {
    for file in ["cat\ndog\ntotal", "CAT\nDOG\nTOTAL", "cat,1\ndog,2\ntotal,9", "cat\nTotal\ndog"] {
        let (own, list) = read(file);
        assert!(own.contains(word("total")) && list.word_count() == 3, "{file}");
    }
    let (own, _) = read("ANT,4\nBEE,2\nCOUNT,9");
    assert!(own.contains(word("count")));
}

#[test]
fn a_mark_for_no_value_does_not_make_the_first_word_a_heading() {
    for mark in [",n/a", "\tN/A", ";NaN", ",\"n/a\"", " n/a"] {
        gives_the_list(lines(|at, text| format!("{text}{}", if at == 1 { mark } else { "" })));
    }
    let figure = |at: usize| if at == 1 { "n/a".to_owned() } else { at.to_string() };
    gives_the_list(lines(|at, text| format!("{text},{}", figure(at))));
    gives_the_list(format!("Word,Count\n{}", lines(|at, text| format!("{text},{}", figure(at)))));
}

#[test]
fn the_words_on_a_board_judge_its_round_as_the_whole_list_does() {
    let (own, _) = read("cat\ncats\ndog\nzzx");
    let board = "cats/zzxa/aaaa/aaaa".parse().unwrap();
    assert_eq!(own.list_on(&board), read("cat\ncats\nzzx").1);
    let part = DICTIONARY.with_own_list(&own.list_on(&board));
    let setup = |dictionary| Setup::on(dictionary, board, Options::default());
    assert_eq!(setup(&part), setup(&own));
}

#[test]
fn entries_that_cannot_be_played_are_counted() {
    let file = b"cat\nCAT\nat\ncaf\xE9\ndon't\nx-ray\nabcdefghijklmnopqrstuv\ndog\n";
    let (_, list) = read(file);
    assert_eq!((list.word_count(), list.skipped), (2, 6));
    assert!(list.warning().unwrap().contains("1 entry could not be read"));
}

#[test]
fn a_file_that_is_no_list_is_told_why() {
    let fault = |bytes: &[u8]| OwnList::read(bytes).unwrap_err();
    assert_eq!([fault(b""), fault(b"1\n2\n"), fault(b"at\nto\n")], [BadList::NoWords; 3]);
    for bytes in [&b"PK\x03\x04cat"[..], b"%PDF-1.4 cat", b" <!DOCTYPE html>cat", b"cat\0\0\x01"] {
        assert!(matches!(fault(bytes), BadList::NotText(_)));
    }
    assert_eq!(fault(&vec![0; OwnList::MAX_BYTES + 1]), BadList::TooLarge);
}

#[test]
fn a_hunspell_dictionary_is_refused_with_its_cause() {
    let files = [
        "3\nAaron/M\nrate/DRSG\nseat\n",
        "\u{FEFF}2\r\nchat/S.() po:nom\r\nchien/12,3\r\n",
        "rate/DRSG\nseat/DSG\nthe\n",
        "SET UTF-8\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n",
    ];
    for file in files {
        assert_eq!(OwnList::read(file.as_bytes()), Err(BadList::Hunspell), "{file}");
    }
    assert!(BadList::Hunspell.to_string().contains(".aff"));
    gives_the_list(format!("8\n{}", lines(|_, text| text.to_owned())));
    gives_the_list(lines(|_, text| format!("{text}/{text}s")));
}

#[test]
fn a_list_of_any_length_deals_at_every_start_on_every_board() {
    let words = words_in(WORDS_DICTIONARY);
    let common: Vec<_> = words.iter().filter(|it| DICTIONARY.is_common(word(it))).collect();
    for count in [1, 8, 300, 5_500] {
        let some = common.iter().step_by(common.len() / count).take(count);
        let (own, _) = read(some.map(|text| format!("{text}\n")).collect::<String>());
        for (seed, size) in (0..6).zip(Size::ALL.into_iter().cycle()) {
            let variant = Variant { size, ..Variant::default() };
            let setup = Setup::deal(&own, seed, Options { variant, ..Options::default() }).unwrap();
            assert!(setup.common.len() > count.ilog2() as usize / 2, "{count} {setup:?}");
            let text = setup.common[0].word.to_string();
            let mut round = begin(setup);
            round.apply(Millis(0), own.judge_typed(round.game(), &text).unwrap()).unwrap();
            assert_eq!(round.game().review(None).found, 1);
        }
    }
}

#[test]
fn a_word_as_long_as_the_board_is_planted_and_a_list_with_none_that_fits_says_so() {
    let deal = |file: &str, seed| Setup::deal(&read(file).0, seed, Options::default());
    for seed in 0..20 {
        assert_eq!(deal("qat\ninconsequentially", seed).unwrap().common.len(), 1);
    }
    assert_eq!(deal("qat\nturd\ncounterrevolutionary", 0), Err(CannotDeal::NoWordFits));
}

#[test]
fn a_list_in_another_language_is_graded_by_itself_and_keeps_its_accents() {
    let (own, list) = read("Bär\nStraße\nrat\nHaus\nniño\nMa\u{308}dchen");
    assert!(own.grading().unwrap().contains("by itself") && own.is_common(word("haus")));
    let spellings = ["bar", "strasse", "nino", "madchen"].map(|text| own.spelling(word(text)));
    assert_eq!(spellings, ["bär", "straße", "niño", "ma\u{308}dchen"]);
    assert!(crate::SPANISH.with_own_list(&list).contains(word("niño")));
    assert_eq!(serde_json::from_value::<OwnList>(json!(list)).unwrap(), list);
}

#[test]
fn the_daily_takes_no_list() {
    let (own, _) = read(LIST.join("\n"));
    let daily = Setup::daily(&own, Day::FIRST, Options::default());
    assert_eq!(daily, Err(CannotDeal::DailyWithOwnList));
}

#[test]
fn a_round_with_an_own_list_is_ranked_apart_and_replays_without_it() {
    let mut words = words_in(WORDS_DICTIONARY);
    words.retain(|text| text.len() <= 6 && text != "cat");
    let (own, _) = read(words.join("\n") + "\nzzx");
    assert!(Setup::deal(&own, 1, Options::default()).unwrap().common.len() >= 40);
    assert!(!own.contains(word("cat")) && own.is_common(word("dog")));

    let board = "zzxa/aaaa/aaaa/aaaa".parse().unwrap();
    let mut round = begin(Setup::on(&own, board, Options::default()));
    round.apply(Millis(0), own.judge_typed(round.game(), "zzx").unwrap()).unwrap();
    let summary = Round::from_json(&round.to_json()).unwrap().summary();
    assert_eq!((summary.mode.as_str(), summary.standing.score), ("own-list", 28));
    assert_eq!(DICTIONARY.unknown_words(round.game()), [word("zzx")]);
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_file_is_refused_or_gives_a_list_that_can_be_stored(
        bytes: Vec<u8>,
        text in "(word|cat|Dog|Total|n/a|é|[\n\r\t,;\"# 1]){0,40}",
    ) {
        for list in [&bytes, text.as_bytes()].into_iter().flat_map(OwnList::read) {
            let stored = serde_json::to_string(&list).unwrap();
            prop_assert!(list.word_count() > 0);
            prop_assert_eq!(serde_json::from_str::<OwnList>(&stored).unwrap(), list);
        }
    }

    #[test]
    fn a_stored_list_gives_only_words_that_can_be_played(words in "[a-cé ]{0,40}") {
        let list: OwnList = serde_json::from_value(json!({ "words": words, "skipped": 0 })).unwrap();
        let plain = words.replace('é', "e");
        let playable = plain.split(' ').filter(|it| (3..=21).contains(&it.len()));
        prop_assert_eq!(list.word_count(), playable.collect::<BTreeSet<_>>().len());
    }

    #[test]
    fn every_word_of_a_plain_list_is_taken(list in prop::collection::vec("[a-cA]{3,17}", 1..40)) {
        let (own, taken) = read(list.join("\n"));
        prop_assert!(list.iter().all(|text| own.contains(word(text))));
        prop_assert_eq!(taken.word_count() + taken.skipped, list.len());
    }
}
