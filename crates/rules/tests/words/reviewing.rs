use geo_vermonter_rules::words::{
    Action, Filter, Language, Order, Show, Statistics, Variant, Words,
};
use geo_vermonter_rules::{Code, Day, Millis, Origin, RoundId, Summary};

use crate::{DICTIONARY, Round, SPANISH, on, on_with, type_in, word};

#[test]
fn all_the_words_can_be_sorted_and_filtered() {
    let mut round = on("dogs/zzzz/zzzz/ztie");
    type_in(&mut round, 0, "dog");
    let all = DICTIONARY.all_words(round.game());
    let shown = |filter: Filter| {
        all.shown(&filter).iter().map(|it| it.spelling.clone()).collect::<Vec<_>>()
    };
    let every = || Filter { show: Show::All, ..Filter::default() };
    assert_eq!(shown(Filter::default()), ["dogs", "god", "tie"]);
    assert_eq!(shown(Filter { show: Show::Found, ..every() }), ["dog"]);
    assert_eq!(shown(Filter { order: Order::Alphabet, ..every() }), ["dog", "dogs", "god", "tie"]);
    assert_eq!(shown(Filter { length: Some(3), search: " Ó".into(), ..every() }), ["dog", "god"]);
    assert!(shown(Filter { rare: true, ..every() }).contains(&"zit".to_owned()));
    assert_eq!(all.lengths(), [3, 4]);
}

#[test]
fn the_whole_list_is_the_solvers_less_offensive_words_and_each_lies_on_its_path() {
    let round = on("turd/se?a/inol/mapg");
    let all = DICTIONARY.all_words(round.game());
    let shown = all.shown(&Filter { rare: true, order: Order::Length, ..Filter::default() });
    let solved = DICTIONARY.solve(&round.setup().board);
    assert_eq!(shown.len(), solved.iter().filter(|it| !it.offensive).count());
    assert!(shown.is_sorted_by(|a, b| a.spelling.len() >= b.spelling.len()));
    for it in shown {
        let tiles = round.setup().board.spell(it.placed.path);
        assert!(tiles.chars().zip(it.spelling.chars()).all(|(tile, it)| tile == it || tile == '?'));
        assert_eq!(it.needs_blank, tiles.contains('?'));
    }
}

#[test]
fn enye_sorts_after_n() {
    let round = on_with(
        "cañx/snax/xxxx/xxxx",
        Variant { language: Language::Spanish, ..Variant::default() },
    );
    let all = SPANISH.all_words(round.game());
    let shown = all.shown(&Filter { rare: true, order: Order::Alphabet, ..Filter::default() });
    let place = |text| shown.iter().position(|it| it.placed.word == word(text)).unwrap();
    assert!(place("cana") < place("caña") && place("caña") < place("cas"));
}

#[test]
fn a_reveal_shows_the_best_words_of_a_board_from_its_code() {
    let (setup, _) = Code::of(&on("dogs/zzzz/zzzz/turd")).open::<Words>().unwrap();
    let best = DICTIONARY.best_words(&setup, 2).into_iter().map(|it| (it.spelling, it.points));
    assert!(best.eq([("dogs".to_owned(), 6), ("dog".to_owned(), 5)]));
}

fn summary(day: i16, words: &[&str]) -> Summary {
    let setup = on("dogs/zzzz/zzzz/ztie").setup().clone();
    let mut round =
        Round::new(RoundId(1), Origin::Custom, Day::FIRST.plus(day).begins(), setup).unwrap();
    words.iter().for_each(|text| _ = type_in(&mut round, 0, text));
    round.apply(Millis(1_000), Action::Finish).unwrap();
    round.summary()
}

#[test]
fn statistics_add_up_by_day_and_show_a_trend() {
    let rounds: [(i16, &[&str]); 7] = [
        (2, &["dogs", "dog", "god", "tie"]),
        (0, &["tie"]),
        (0, &["tie"]),
        (0, &["tie"]),
        (1, &[]),
        (2, &["zit"]),
        (2, &["dog"]),
    ];
    let summaries = rounds.map(|(day, words)| summary(day, words));
    let statistics = Statistics::of(&summaries.each_ref(), Some("standard"));
    let all = statistics.all;
    assert_eq!((all.rounds, all.words, all.best_score, all.average_score()), (6, 9, 19, 7));
    assert_eq!((all.best_word, all.longest_word), (Some((word("zit"), 12)), Some(word("dogs"))));
    assert!(statistics.days.iter().map(|(_, day)| day.percent_found()).eq([25, 41]));
    let sentence = "Your last 3 rounds average 12, up from 3 in the 3 before.";
    assert_eq!(statistics.trend_sentence().as_deref(), Some(sentence));
    assert_eq!(Statistics::modes(&summaries.each_ref()), ["standard"]);
    let none = Statistics::of(&summaries.each_ref(), Some("daily"));
    assert_eq!((none.all.rounds, none.all.average_score(), none.trend), (0, 0, None));
}

#[test]
fn the_facts_of_an_earlier_release_still_count() {
    let mut stored = serde_json::to_value(summary(0, &["dog"])).unwrap();
    stored["facts"] =
        serde_json::json!({"words": 1, "best": ["dog", 5], "common_found": 1, "common": 4});
    let all = Statistics::of(&[&serde_json::from_value(stored).unwrap()], None).all;
    assert_eq!((all.words, all.percent_found(), all.longest_word), (1, 25, Some(word("dog"))));
}
