use std::collections::BTreeSet;
use std::sync::LazyLock;

use geo_vermonter_data::WORDS_DICTIONARY;
use geo_vermonter_rules::words::{
    BadBoard, Board, Effect, Language, Mode, Options, OwnList, Setup, Size, Word, Words,
};
use geo_vermonter_rules::{Day, Game, Millis};
use proptest::prelude::*;

use crate::plain::{PlainSolver, words_in};
use crate::{DICTIONARY, word};

static WORDS: LazyLock<Vec<String>> = LazyLock::new(|| words_in(WORDS_DICTIONARY));
static PLAIN: LazyLock<PlainSolver> = LazyLock::new(|| PlainSolver::new(&WORDS));

fn agree(board: Board) {
    let mut ours: Vec<_> = DICTIONARY.solve(&board).iter().map(|it| it.word.to_string()).collect();
    ours.sort();
    let plain: BTreeSet<_> = PLAIN.solve(&board.to_string()).into_iter().collect();
    assert!(ours.iter().map(String::as_bytes).eq(plain), "{board}");
}

#[test]
fn the_solver_agrees_with_the_textbook_one_on_odd_boards() {
    for board in ["perslatgsineters", "qaqeiqtrs?qnuile", "?at?xxxxxxxxxxxx", "eeeeeeeeeeeeeeee"] {
        agree(board.parse().unwrap());
    }
}

#[test]
fn a_word_may_take_every_tile() {
    let board = "inco/qesn/enti/ylla".parse().unwrap();
    assert!(DICTIONARY.solve(&board).iter().any(|it| it.word == word("inconsequentially")));
}

#[test]
fn a_long_word_runs_over_a_large_board() {
    let list = OwnList::read(b"counterrevolutionary\nelectroencephalograph").unwrap();
    let own = DICTIONARY.with_own_list(&list);
    let board = "electr/pecneo/halogr/xxxhpa/xxxxxx/xxxxxx".parse().unwrap();
    let found: Vec<_> = own.solve(&board).iter().map(|it| (it.word, it.path.len())).collect();
    assert_eq!(found, [(word("electroencephalograph"), 21)]);
}

#[test]
fn a_search_with_no_end_in_sight_gives_up() {
    let own = DICTIONARY.with_own_list(&OwnList::read(&[b'a'; 21]).unwrap());
    let board: Board = "a".repeat(36).parse().unwrap();
    assert!(own.try_solve(&board).unwrap_err().to_string().contains("20 million paths"));
}

#[test]
#[ignore = "needs the reference word list"]
fn the_published_boards_give_the_published_results() {
    let folder = std::env::var_os("GEO_VERMONTER_REFERENCE")
        .expect("GEO_VERMONTER_REFERENCE should name the folder of reference data");
    let list = std::fs::read(std::path::Path::new(&folder).join("enable2k.txt")).unwrap();
    let enable = DICTIONARY.with_own_list(&OwnList::read(&list).unwrap());
    assert_eq!(enable.solve(&"abcdefghijklmnop".parse().unwrap()).len(), 16);
    let richest = enable.solve(&"perslatgsineters".parse().unwrap());
    assert_eq!((richest.len(), richest.iter().map(|it| it.points).sum()), (1_045, 6_505));
}

#[test]
fn a_bad_board_is_told_why() {
    assert_eq!("abc".parse::<Board>(), Err(BadBoard::Size(3)));
    assert_eq!("abcdefgh1jklmnop".parse::<Board>(), Err(BadBoard::Character('1')));
    assert_eq!("???defghijklmnop".parse::<Board>(), Err(BadBoard::Blanks));
    assert_eq!("ABCD EFGH\nIJKL-MNOP".parse::<Board>().unwrap().to_string(), "abcdefghijklmnop");
}

#[test]
fn seeds_and_days_keep_their_boards() {
    let dealt = |seed| Setup::deal(&DICTIONARY, seed, Options::default()).unwrap().board;
    let daily = |family| Setup::daily(&DICTIONARY, Day::FIRST, Options::family(family)).unwrap();
    let boards = [dealt(0), dealt(1), dealt(u64::MAX), daily(true).board].map(String::from);
    assert_eq!(
        boards,
        ["orrjlomaeswyir?v", "saeetlseeabvaueo", "upniaininovrteet", "eleaogrhnaavrebl"]
    );
    assert_eq!((daily(false).board, daily(false).mode), (daily(true).board, Mode::Daily));
}

#[test]
fn tiles_come_from_a_scrabble_bag() {
    let boards: Vec<_> = (0..2_000).map(|seed| Board::drawn(seed).to_string()).collect();
    for (tile, in_bag) in [('e', 12), ('a', 9), ('s', 4), ('?', 2), ('q', 1), ('z', 1)] {
        let counts = || boards.iter().map(|board| board.matches(tile).count());
        assert!(counts().all(|count| count <= in_bag));
        let expected = 320 * in_bag;
        assert!(counts().sum::<usize>().abs_diff(expected) < 4 * expected.isqrt(), "{tile}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn the_solver_agrees_with_the_textbook_one(seed: u64) {
        agree(Board::drawn(seed));
        agree(Board::drawn_for(seed, Size::ALL[1 + seed as usize % 2], Language::English));
    }

    #[test]
    fn every_solution_scores_as_much_when_it_is_typed(seed: u64) {
        let setup = Setup::on(&DICTIONARY, Board::drawn(seed), Options::family(false));
        let fresh = Words::start(&setup).unwrap();
        let solutions = DICTIONARY.solve(&setup.board);
        for solution in solutions.iter().step_by(solutions.len() / 200 + 1) {
            let action = DICTIONARY.judge_typed(&fresh, &solution.word.to_string()).unwrap();
            let effect = fresh.clone().apply(Millis(0), &action).unwrap();
            assert!(matches!(effect, Effect::Good { points, .. } if points == solution.points));
            prop_assert_eq!(setup.board.value(solution.path, Language::English), solution.points);
        }
    }

    #[test]
    fn a_dealt_board_has_forty_common_words_without_its_blanks(seed: u64) {
        let setup = Setup::deal(&DICTIONARY, seed, Options::default()).unwrap();
        let found = PLAIN.solve(&setup.board.to_string().replace('?', "#"));
        let found = found.iter().map(|letters| word(str::from_utf8(letters).unwrap()));
        let common: BTreeSet<_> = found.filter(|&it| DICTIONARY.is_common(it)).collect();
        prop_assert!(common.len() >= 40 && common.iter().any(|it| it.to_string().len() >= 6));
        prop_assert!(setup.common.iter().map(|it| it.word).eq(common));
    }

    #[test]
    fn words_sort_as_their_text_does(one in "[abz]{3,17}", other in "[abz]{3,17}") {
        prop_assert_eq!(word(&one).cmp(&word(&other)), one.cmp(&other));
        prop_assert_eq!(word(&one).to_string(), one);
    }

    #[test]
    fn any_text_is_safe_as_a_board_a_word_or_typing(text in "[a-eq?éñ ]{0,20}|.{0,20}") {
        let _ = (text.parse::<Board>(), Word::new(&text));
        let _ = "abcdq?eeaab?ccde".parse::<Board>().unwrap().path_for(&text, Language::Spanish);
    }
}

/// The server deals a stored round again, so even the choice among equal paths must stay.
#[test]
fn seeds_keep_their_common_words_and_paths() {
    let mut words = words_in(WORDS_DICTIONARY);
    words.retain(|text| text.len() <= 6 && !text.contains('m'));
    let own = DICTIONARY.with_own_list(&OwnList::read(words.join("\n").as_bytes()).unwrap());
    let checksum = |dictionary| {
        let dealt = (0..300).map(|seed| Setup::deal(dictionary, seed, Options::default()).unwrap());
        crc32fast::hash(&serde_json::to_vec(&dealt.collect::<Vec<_>>()).unwrap())
    };
    assert_eq!([checksum(&DICTIONARY), checksum(&own)], [430456449, 1225873544]);
}
