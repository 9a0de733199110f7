use geo_vermonter_rules::words::{Action, Effect, Options, Path, Placed, Refused, Setup, Size};
use geo_vermonter_rules::{Millis, Outcome};

use crate::{DEFINITIONS, DICTIONARY, Round, begin, drag, on, path, type_in, word};

const BOARD: &str = "qizx/tesx/catx/xxxx";

fn scored(effect: Effect) -> (String, u32) {
    match effect {
        Effect::Good { placed, points, .. } => (placed.word.to_string(), points),
        other => panic!("{other:?} is no good word"),
    }
}

/// Quiz is 22, quite 14, quit 13 and cat 5.
fn with_one_bonus() -> Round {
    let mut round = on(BOARD);
    let _ = ["quiz", "quite", "quit"].map(|text| type_in(&mut round, 0, text));
    assert_eq!((round.game().score(), round.game().bonuses()), (49, 0));
    assert!(matches!(type_in(&mut round, 0, "cat"), Effect::Good { bonuses: 1, .. }));
    round
}

#[test]
fn a_word_scores_its_tiles_once() {
    let mut round = on(BOARD);
    assert_eq!(scored(drag(&mut round, path([8, 9, 10]))), ("cat".into(), 5));
    assert!(matches!(drag(&mut round, path([8, 9, 4])), Effect::Repeat(_)));
    assert!(matches!(drag(&mut round, path([2, 3, 7])), Effect::NotAWord(_)));
    assert!(matches!(drag(&mut round, path([9, 10])), Effect::TooShort(_)));
    assert_eq!(round.standing().score, 5);
    let log: Vec<_> = round.actions().iter().map(|(_, action)| action.to_string()).collect();
    assert_eq!(log, ["Found CAT", "Repeated CAT", "Tried ZXX", "Tried AT"]);
}

#[test]
fn qu_is_two_letters_worth_eleven_however_it_is_typed() {
    assert_eq!(scored(drag(&mut on("qaxx/xxxx/xxxx/xxxx"), path([0, 1]))), ("qua".into(), 12));
    for typed in ["quiz", " QUIZ ", "qiz"] {
        assert_eq!(scored(type_in(&mut on(BOARD), 0, typed)), ("quiz".into(), 22));
    }
    let round = on(BOARD);
    let board = round.game();
    assert_eq!([board.path_for("q"), board.path_for("qu")], [Some(path([0])); 2]);
    assert_eq!([board.path_for(""), board.path_for("u"), board.path_for("я")], [None; 3]);
}

#[test]
fn a_path_keeps_to_free_neighbours_and_a_drag_backs_up() {
    for cells in [[3, 4], [0, 2], [5, 5], [15, 16]] {
        assert!(!Path::through(cells).is_some_and(|path| Size::Four.has(path)));
    }
    let dragged = [0, 5, 6, 15, 6, 0, 5, 9]
        .into_iter()
        .fold(Path::default(), |path, cell| Size::Four.dragged(path, cell));
    assert_eq!(dragged, path([0, 5, 9]));
}

#[test]
fn a_blank_scores_nothing_and_makes_each_fitting_word_in_turn_common_ones_first() {
    let mut round = on("c?tx/xxxx/xxxx/xxxx");
    let words = [(); 3].map(|()| scored(drag(&mut round, path([0, 1, 2]))));
    assert_eq!(words, ["cat", "cot", "cut"].map(|text| (text.to_owned(), 4)));
    assert!(matches!(drag(&mut round, path([0, 1, 2])), Effect::Repeat(_)));
    // Alphabetical order alone would reach "pax" and "sax" first.
    let mut round = on("?axx/xxxx/xxxx/xxxx");
    let words = [(); 4].map(|()| scored(drag(&mut round, path([0, 1, 2]))).0);
    assert!(words.contains(&"tax".into()) && words.contains(&"wax".into()));
}

#[test]
fn typing_takes_real_tiles_before_blanks_and_fixes_a_blank() {
    let mut round = on("c?tx/xaxx/xxxx/xxxx");
    assert_eq!(scored(type_in(&mut round, 0, "cat")), ("cat".into(), 5));
    assert_eq!(scored(type_in(&mut round, 0, "cut")), ("cut".into(), 4));
    assert!(matches!(type_in(&mut round, 0, "czt"), Effect::NotAWord(_)));
    assert_eq!(DICTIONARY.judge_typed(round.game(), "dog"), None);
}

#[test]
fn offensive_words_count_only_without_the_family_setting_and_are_never_offered() {
    let board = "turd/xxxx/xxxx/fu?k";
    let mut family = on(board);
    assert!(matches!(drag(&mut family, path([0, 1, 2, 3])), Effect::Blocked(_)));
    assert!(!family.to_json().contains("\"word\":\"turd\""));

    let mut open = begin(Setup::on(&DICTIONARY, board.parse().unwrap(), Options::family(false)));
    assert!(open.game().review(None).missed.iter().all(|it| it.word != word("turd")));
    assert_eq!(scored(drag(&mut open, path([0, 1, 2, 3]))), ("turd".into(), 5));
    assert_eq!(open.summary().title, "1 word");
    assert_eq!(scored(drag(&mut open, path([12, 13, 14, 15]))).0, "funk");
    assert!(matches!(drag(&mut open, path([12, 13, 14, 15])), Effect::Repeat(_)));
}

#[test]
fn the_clock_runs_sixty_seconds_and_a_bonus_buys_ten_more() {
    let mut round = with_one_bonus();
    assert_eq!(round.game().time_left(Millis(45_000)), Some(Millis(15_000)));
    assert_eq!(round.apply(Millis(60_000), Action::MoreTime), Err(Refused::TimeUp));
    round.apply(Millis(59_999), Action::MoreTime).unwrap();
    assert_eq!(round.apply(Millis(60_000), Action::MoreTime), Err(Refused::NoBonus));
    type_in(&mut round, 69_999, "sat");
    let late = DICTIONARY.judge_typed(round.game(), "set").unwrap();
    assert_eq!(round.apply(Millis(70_000), late), Err(Refused::TimeUp));
    round.apply(Millis(75_000), Action::Finish).unwrap();
    assert_eq!((round.standing().outcome, round.standing().time), (Outcome::Won, Millis(70_000)));
    assert_eq!(round.apply(Millis(75_000), Action::Finish), Err(Refused::Over));
}

#[test]
fn only_stopping_early_with_no_word_gives_a_round_up() {
    let outcome = |mut round: Round, at| {
        round.apply(Millis(at), Action::Finish).unwrap();
        round.standing().outcome
    };
    assert_eq!(outcome(on(BOARD), 5_000), Outcome::Lost);
    assert_eq!(outcome(on(BOARD), 60_000), Outcome::Won);
    assert_eq!(outcome(with_one_bonus(), 5_000), Outcome::Won);
}

#[test]
fn a_double_waits_for_one_good_word() {
    let mut round = with_one_bonus();
    round.apply(Millis(0), Action::Double).unwrap();
    let _ = ["cat", "zxx"].map(|text| type_in(&mut round, 0, text));
    assert_eq!(scored(type_in(&mut round, 0, "sat")).1, 6);
    assert_eq!(scored(type_in(&mut round, 0, "set")).1, 3);
}

#[test]
fn a_hint_shows_the_best_missed_word_until_it_is_found() {
    let mut round = with_one_bonus();
    let hint = DICTIONARY.hint(round.game()).unwrap();
    let Ok(Effect::Hint(placed)) = round.apply(Millis(0), hint.clone()) else { panic!() };
    let best = round.game().review(None).missed[0];
    let points = |it: Placed| round.setup().points(it);
    assert_eq!(points(placed), points(best));
    assert_ne!(DICTIONARY.hint(round.game()), Some(hint));
    assert_eq!(round.game().hints(), [placed]);
    drag(&mut round, placed.path);
    assert_eq!(round.game().hints(), []);
}

#[test]
fn the_review_counts_common_words_that_need_no_blank() {
    let mut round = on("dogs/xxxx/xxxx/xc?t");
    let _ = ["dog", "god", "cut"].map(|text| type_in(&mut round, 0, text));
    let review = round.game().review(Some(&DEFINITIONS));
    assert_eq!((review.found, review.total, review.percent()), (2, 3, 66));
    assert_eq!(review.missed, [Placed { word: word("dogs"), path: path([0, 1, 2, 3]) }]);
}

#[test]
fn the_review_leads_with_one_form_of_each_word() {
    let round = on("dogs/zzzz/zzzz/ztie");
    let order = |definitions| {
        let missed = round.game().review(definitions).missed;
        missed.iter().map(|it| it.word.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(order(None), ["dogs", "dog", "god", "tie"]);
    assert_eq!(order(Some(&DEFINITIONS)), ["dogs", "god", "tie", "dog"]);
}

#[test]
fn a_word_must_lie_on_its_path_and_a_full_round_can_still_finish() {
    let mut round = on(BOARD);
    let forged = Action::Word(Placed { word: word("zax"), path: path([8, 9, 10]) });
    assert_eq!(round.apply(Millis(0), forged), Err(Refused::DoesNotFit));
    let miss = DICTIONARY.judge(round.game(), path([3]));
    (0..2_000).for_each(|_| _ = round.apply(Millis(0), miss.clone()).unwrap());
    assert_eq!(round.apply(Millis(0), miss), Err(Refused::Full));
    round.apply(Millis(60_000), Action::Finish).unwrap();
    assert!(Round::from_json(&round.to_json()).is_ok());
}
