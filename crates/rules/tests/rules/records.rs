//! Records of older rules, and the rounds that give each other away.

use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::{Challenge, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Day, Game, Outcome, Summary, Unreadable};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{Round, dealt, finish};

/// Won for 90.
fn stored() -> Value {
    let mut round = dealt(Challenge::County, 1);
    finish(&mut round, &[1]);
    round.to_json().parse().unwrap()
}

#[test]
fn a_record_of_older_rules_keeps_the_standing_that_it_was_stored_with() {
    let mut older = stored();
    older["standing"]["score"] = json!(95);
    assert!(matches!(Summary::of_json(&older.to_string()), Err(Unreadable::Damaged(_))));

    older["rules"] = json!(Vermonter::RULES - 1);
    let round = Round::from_json(&older.to_string()).unwrap();
    assert_eq!((round.summary().standing.score, round.has_current_rules()), (95, false));
    assert_eq!(round.to_json().parse::<Value>().unwrap(), older);
}

#[test]
fn a_record_of_older_rules_opens_with_an_action_that_is_now_refused() {
    let mut older = stored();
    older["rules"] = json!(Vermonter::RULES - 1);
    older["actions"].as_array_mut().unwrap().insert(0, json!([0, "return"]));
    let round = Round::from_json(&older.to_string()).unwrap();
    assert_eq!((round.actions().len(), round.game().standing().outcome), (3, Outcome::Won));
}

#[test]
fn a_spot_is_the_same_puzzle_on_any_surface() {
    let puzzle = |day, surface| Vermonter::puzzle(&Setup::daily(Atlas::vermont(), day, surface));
    assert_eq!(puzzle(Day::FIRST, Surface::Imagery), puzzle(Day::FIRST, Surface::Chart));
    assert_ne!(puzzle(Day::FIRST, Surface::Chart), puzzle(Day::FIRST.plus(1), Surface::Chart));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_damaged_record_of_any_rules_is_refused_or_can_be_stored_again(
        rules in 0..=Vermonter::RULES,
        at: prop::sample::Index,
        scrap in "[-0-9\",:{}a-z]{0,3}",
    ) {
        let mut record = stored();
        record["rules"] = json!(rules);
        let mut json = record.to_string();
        let at = at.index(json.len());
        json.replace_range(at..=at, &scrap);
        if let Ok(round) = Round::from_json(&json) {
            prop_assert_eq!(Summary::of_json(&round.to_json()), Ok(round.summary()));
        }
    }
}
