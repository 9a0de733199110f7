//! Saves of the first rules and of the second.

use geo_vermonter_rules::elements::{Action, Elementary, Order, Reward, StarKind, Upgrade};
use geo_vermonter_rules::endless::{Save, Stage};
use proptest::prelude::*;

use crate::{element, orders, seeded};

/// Written by the first rules, with 40 elements.
const RULES_1: &str = include_str!("../records/elements-format-1.json");
/// The planner's first 60 elements, and then a supernova whose queue is at work.
const RULES_2: &str = include_str!("../records/elements-rules-2.json");
const DAY: i64 = 86_400_000;

fn open(json: &str) -> Save<Elementary> {
    Save::from_json(json).expect("it is a whole save")
}

#[test]
fn a_save_of_the_first_rules_earns_just_what_it_did() {
    let mut save = open(RULES_1);
    save.catch_up(DAY);
    // The figure is that of the released game.
    assert_eq!(save.game().energy().kev(), 2_852_133_117_243);
}

#[test]
fn a_whole_game_of_the_first_rules_still_replays_to_the_same_state() {
    let save = open(include_str!("../records/elements-rules-1-finished.json"));
    assert!(save.is_ranked() && save.retrace(|| true).unwrap().start.is_none());
    assert_eq!(save.summary().title, "Oganesson (118) × 1");
}

#[test]
fn a_save_that_spans_the_upgrade_replays_from_its_first_action() {
    let mut save = open(RULES_1);
    save.catch_up(DAY);
    let earned = save.game().unclaimed().next().unwrap();
    for action in [
        Action::Claim(earned, Reward::Collectors),
        Action::Supernova(StarKind::Dwarf, None),
        Action::Queue(Order::Buy(Upgrade::NeutronSource, 2)),
    ] {
        save.apply(action).unwrap();
    }
    save.catch_up(2 * DAY);
    let json = save.to_json();
    let sent = open(&json);
    assert_eq!(sent.game().level(Upgrade::NeutronSource), 2);
    // With no start, a server needs to have seen nothing of it before.
    assert!(sent.is_ranked() && sent.retrace(|| true).unwrap().start.is_none());
    assert!(Stage::of(&json).unwrap().includes(&Stage::of(RULES_1).unwrap()));
}

#[test]
fn a_save_of_the_second_rules_opens_and_its_actions_still_give_its_state() {
    let save = open(RULES_2);
    assert!(save.is_ranked() && save.retrace(|| true).is_some());
    assert_eq!((save.game().score().heaviest, save.game().supernovae()), (element("Nd"), 3));
    assert!(!orders(save.game()).is_empty());
    assert_eq!(save.to_json(), RULES_2.trim_end());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_damaged_queue_or_legacy_is_refused_or_plays_on(at in 0..500_usize, scrap in "[0-9]{0,18}|[-\",:{}a-z]{0,4}") {
        let at = RULES_2.find(r#""queue""#).unwrap() + at;
        let json = format!("{}{scrap}{}", &RULES_2[..at], &RULES_2[at + 1..]);
        if let Ok(mut save) = Save::<Elementary>::from_json(&json) {
            save.catch_up(DAY);
            prop_assert!(!save.game().hint().step.is_empty());
            prop_assert!(!save.game().preview(StarKind::Dwarf, None).kept.is_empty());
            prop_assert!(Save::<Elementary>::from_json(&save.to_json()).is_ok());
        }
    }
}
