//! Learning a map's areas.

use geo_vermonter_maps::Map;
use geo_vermonter_rules::Day;
use geo_vermonter_rules::vermonter::{Deck, Drill, Quiz};

/// Answers all, getting `missed` wrong the first time. Returns what was asked, in order.
fn sit(map: &Map, deck: &mut Deck, day: i16, missed: Option<usize>) -> Vec<usize> {
    let today = Day::FIRST.plus(day);
    let (mut quiz, mut asked) = (Quiz::new(map, Drill::Find, deck, today, day as u64), Vec::new());
    while let Some(area) = quiz.question() {
        let is_missed = Some(area) == missed && !asked.contains(&area);
        assert_eq!(quiz.answer(map, (!is_missed).then_some(area), deck, today), !is_missed);
        asked.push(area);
    }
    asked
}

#[test]
fn what_is_missed_comes_back_in_the_same_sitting_and_on_the_next_day() {
    let (map, mut deck) = (Map::vermont_towns(None), Deck::default());
    let first = Quiz::new(&map, Drill::Find, &deck, Day::FIRST, 0).question();
    let asked = sit(&map, &mut deck, 0, first);
    assert_eq!((asked.len(), asked[4]), (16, asked[0]));
    let next_day = sit(&map, &mut deck, 1, None);
    assert_eq!(
        next_day.iter().filter(|area| asked.contains(area)).collect::<Vec<_>>(),
        [&asked[0]]
    );
}

#[test]
fn what_is_known_waits_longer_each_time() {
    let (map, mut deck) = (Map::vermont(), Deck::default());
    let due_on = (0..70).filter(|&day| {
        let is_due = day == 0 || deck.is_due(Drill::Find, &map.areas()[0], Day::FIRST.plus(day));
        sit(&map, &mut deck, day, None);
        is_due
    });
    assert_eq!(due_on.collect::<Vec<_>>(), [0, 3, 10, 26, 61]);
}

#[test]
fn the_choices_are_four_different_ones_with_the_answer_among_them() {
    let map = Map::vermont();
    for (drill, seed) in [Drill::Name, Drill::Capital]
        .into_iter()
        .flat_map(|drill| (0..20).map(move |seed| (drill, seed)))
    {
        let quiz = Quiz::new(&map, drill, &Deck::default(), Day::FIRST, seed);
        let labels: std::collections::BTreeSet<_> =
            quiz.choices(&map).into_iter().map(|area| quiz.label(&map, area)).collect();
        assert!(labels.len() == 4 && labels.contains(quiz.label(&map, quiz.question().unwrap())));
    }
}

#[test]
fn a_stored_deck_opens() {
    let deck: Deck = serde_json::from_str(
        r#"{"cards":{"find":{"Addison County":{"level":2,"due":"2026-01-04"}}}}"#,
    )
    .unwrap();
    let map = Map::vermont();
    assert_eq!([0, 1].map(|area| deck.knows(Drill::Find, &map.areas()[area])), [Some(true), None]);
}
