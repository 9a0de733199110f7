use geo_vermonter_rules::words::{
    Board, CannotDeal, Effect, Language, Options, Setup, Size, Variant,
};

use crate::{FRENCH, Round, SPANISH, dictionary, drag, on_with, options, path, type_in, word};

fn on(language: Language, board: &str) -> Round {
    on_with(board, Variant { language, ..Variant::default() })
}

fn points(effect: Effect) -> Option<u32> {
    if let Effect::Good { points, .. } = effect { Some(points) } else { None }
}

#[test]
fn words_are_shown_with_their_accents() {
    let french = ["fenetre", "coeur", "garcon", "chat"].map(|text| FRENCH.spelling(word(text)));
    assert_eq!(french, ["fenêtre", "cœur", "garçon", "chat"]);
    let spanish = ["cancion", "arboles", "niño", "cantabamos"].map(|it| SPANISH.spelling(word(it)));
    assert_eq!(spanish, ["canción", "árboles", "niño", "cantábamos"]);
    assert!(FRENCH.is_common(word("maison")) && SPANISH.is_common(word("casa")));
    assert!(FRENCH.contains(word("perleras")) && !FRENCH.is_common(word("perleras")));
}

#[test]
fn accents_are_forgiven_however_they_are_typed() {
    for typed in ["ete", "été", "ÈTÊ", "e\u{301}te\u{301}"] {
        let mut round = on(Language::French, "etex/xxxx/xxxx/xxxx");
        assert_eq!(points(type_in(&mut round, 0, typed)), Some(3));
    }
    let letters = ['É', 'œ', 'ñ', '1', '?', 'я']
        .map(|it| Language::French.letters_of(it).unwrap_or_default());
    assert_eq!(letters, ["e", "oe", "n", "", "", ""]);
}

#[test]
fn in_spanish_enye_is_a_letter_of_its_own() {
    let mut round = on(Language::Spanish, "cañx/xnax/xxxx/pi?a");
    assert_eq!(points(type_in(&mut round, 0, "cana")), Some(6));
    assert_eq!(points(type_in(&mut round, 0, "CAN\u{303}A")), Some(13));
    assert_eq!(points(type_in(&mut round, 0, "piña")), Some(5));
    assert_eq!(round.summary().title, "3 words, best CAÑA");
}

#[test]
fn each_language_has_its_own_tiles_and_values() {
    let kiwi = |language| points(type_in(&mut on(language, "kiwi/xxxx/xxxx/xxxx"), 0, "kiwi"));
    assert_eq!([Language::English, Language::French].map(kiwi), [Some(11), Some(22)]);
    let has = |language, letter| {
        (0..100)
            .any(|seed| Board::drawn_for(seed, Size::Six, language).to_string().contains(letter))
    };
    assert_eq!(Language::ALL.map(|it| has(it, 'ñ')), [false, false, true]);
    assert_eq!(Language::ALL.map(|it| has(it, 'w')), [true, true, false]);
    assert_eq!(Setup::deal(&FRENCH, 0, Options::default()), Err(CannotDeal::OtherLanguage));
}

#[test]
fn a_word_is_offensive_in_its_own_language_alone() {
    let is_blocked = |language, board| {
        matches!(drag(&mut on(language, board), path([0, 1, 2, 3])), Effect::Blocked(_))
    };
    assert_eq!(Language::ALL.map(|it| is_blocked(it, "bite/xxxx/xxxx/xxxx")), [false, true, false]);
    assert_eq!(Language::ALL.map(|it| is_blocked(it, "puta/xxxx/xxxx/xxxx")), [false, false, true]);
    assert!(!Language::Spanish.is_offensive(word("cono")));
}

#[test]
fn the_files_mark_the_words_that_the_rules_call_offensive() {
    for language in [Language::French, Language::Spanish] {
        let boards = (0..12).map(|seed| Board::drawn_for(seed, Size::Six, language));
        let solutions: Vec<_> = boards.flat_map(|it| dictionary(language).solve(&it)).collect();
        assert!(solutions.iter().any(|it| it.offensive));
        for it in solutions {
            assert_eq!(it.offensive, language.is_offensive(it.word), "{}", it.word);
        }
    }
}

#[test]
fn seeds_keep_their_boards_in_every_language() {
    let dealt = |(language, size)| {
        let variant = Variant { language, size, ..Variant::default() };
        Setup::deal(dictionary(language), 1, options(variant)).unwrap().board.to_string()
    };
    let kinds = [
        (Language::English, Size::Six),
        (Language::French, Size::Five),
        (Language::Spanish, Size::Four),
    ];
    assert_eq!(
        kinds.map(dealt),
        ["dvociauaenionpttdofaimogasllanewinug", "byei?izauotrtecaeeidfraov", "a?puruebaecicesa"]
    );
}
