//! Saves, their chains of actions, and the wall clock.

use geo_vermonter_rules::elements::{Action, Amount, Count, Elementary, Nuclide};
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::{Millis, RoundId, Unreadable};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{PLAYED, any_action, element, make, nuclide, seeded};

/// The reference player's first 40 elements.
const FORMAT_1: &str = include_str!("../records/elements-format-1.json");
const HOUR: i64 = 3_600_000;
const NOON: i64 = 1_798_200_000_000;

fn open(json: &str) -> Result<Save<Elementary>, Unreadable> {
    Save::from_json(json)
}

fn stored(save: &Save<Elementary>) -> Value {
    serde_json::from_str(&save.to_json()).expect("a save is JSON")
}

fn edited(edit: impl FnOnce(&mut Value)) -> Result<Save<Elementary>, Unreadable> {
    let mut save = stored(&PLAYED.0.save);
    edit(&mut save);
    open(&save.to_string())
}

/// The seconds paid, or taken back, for each reading of the wall clock, in a game begun at noon.
fn paid<const N: usize>(readings: [i64; N]) -> [i64; N] {
    let mut save = Save::<Elementary>::new(RoundId(1), NOON);
    readings.map(|since_noon| {
        let before = save.game().tick();
        save.catch_up(NOON + since_noon);
        save = open(&save.to_json()).expect("it was just written");
        save.game().tick() as i64 - before as i64
    })
}

#[test]
fn a_tab_hidden_for_30_seconds_and_then_2_is_paid_for_30_and_then_2() {
    assert_eq!(paid([30_000, 32_000]), [30, 2]);
}

#[test]
fn parts_of_a_tick_add_up() {
    assert_eq!(paid([400, 800, 1200, 1999, 2000]), [0, 0, 1, 0, 1]);
}

#[test]
fn play_goes_on_after_a_clock_that_was_8_hours_fast_is_corrected() {
    assert_eq!(paid([8 * HOUR, 1000, 2000, 2000 + HOUR]), [8 * 3600, 1 - 8 * 3600, 1, 3600]);
}

#[test]
fn setting_the_clock_back_and_forward_again_gains_nothing() {
    assert_eq!(paid([-9000 * HOUR, 5000 - 9000 * HOUR, 5000, 6000]), [0, 5, 0, 1]);
    assert_eq!(paid([8 * HOUR, 0, 8 * HOUR, 0, 8 * HOUR]).iter().sum::<i64>(), 8 * 3600);
}

#[test]
fn a_step_back_of_under_a_minute_takes_nothing_back() {
    assert_eq!(paid([HOUR, HOUR - 59_000, HOUR - 58_000]), [3600, 0, 1]);
}

#[test]
fn the_wildest_clock_stops_at_a_thousand_years() {
    let mut save = open(FORMAT_1).unwrap();
    for wall in [i64::MAX, i64::MIN, 0, i64::MAX] {
        save.catch_up(wall);
    }
    assert_eq!(open(&save.to_json()).unwrap().game().tick(), 1000 * crate::YEAR);
}

#[test]
fn a_minute_away_or_more_is_reported() {
    let mut save = open(FORMAT_1).unwrap();
    let wall = save.time().0 as i64;
    assert_eq!(save.catch_up(wall + 59_000), None);
    let before = save.game().clone();
    let absence = save.catch_up(wall + 59_000 + 8 * HOUR).unwrap();
    let (report, now, iron) = (absence.report, save.game(), nuclide("Fe-56"));
    assert_eq!(absence.length, Millis(8 * HOUR as u64));
    assert_eq!(report.energy.kev(), now.energy().kev() - before.energy().kev());
    assert!(report.gained.contains(&(iron, Count(now.stock(iron).0 - before.stock(iron).0))));
    // Niobium needs a larger neutron source.
    assert_eq!(report.ready, 0);
}

#[test]
fn a_save_of_the_first_format_opens_and_its_actions_still_give_its_state() {
    let save = open(FORMAT_1).unwrap();
    assert!(
        save.is_ranked() && save.retrace(|| true).is_some() && save.summary().origin.is_ranked()
    );
    assert_eq!((save.game().found(), save.game().score().heaviest), (40, element("Zr")));
    assert_eq!(save.summary().title, "Zirconium (40) × 1");
    assert_eq!(save.to_json(), FORMAT_1.trim_end().replace(r#""rules":1"#, r#""rules":2"#));
}

#[test]
fn a_save_opens_the_same_when_it_is_reformatted() {
    let pretty = serde_json::to_string_pretty(&stored(&PLAYED.0.save)).unwrap();
    let opened = open(&format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap();
    assert_eq!(opened.to_json(), PLAYED.0.save.to_json());
}

#[test]
fn clicks_in_one_tick_are_one_action_with_a_count() {
    let mut save = Save::<Elementary>::new(RoundId(1), 0);
    for wall in [0, 200, 400, 999, 1000] {
        save.catch_up(wall);
        save.apply(Action::Gather).unwrap();
    }
    save.apply(make("C-12", Amount::One)).unwrap_err();
    let actions = &stored(&save)["chain"]["stretches"][0]["actions"];
    assert_eq!(actions, &json!([[0, "gather", 4], [1, "gather", 1]]));
}

#[test]
fn hours_of_clicking_leave_a_small_save_that_is_still_ranked() {
    let mut save = open(&PLAYED.0.save.to_json()).unwrap();
    for second in 0..4500 {
        save.catch_up(PLAYED.0.now + second * 1000);
        save.apply(Action::Gather).unwrap();
    }
    assert!(stored(&save)["chain"]["base"].is_object(), "no stretch was dropped");
    assert!(save.to_json().len() < 100_000);
    let opened = open(&save.to_json()).unwrap();
    assert!(opened.is_ranked() && opened.retrace(|| true).is_some());
}

#[test]
fn a_broken_chain_opens_but_is_never_ranked_again() {
    let breaks: [fn(&mut Value); 5] = [
        |save| save["state"]["energy"] = json!(u64::MAX),
        |save| save["chain"]["stretches"][0]["actions"][0][2] = json!(49),
        |save| _ = save["chain"]["stretches"].as_array_mut().unwrap().remove(0),
        |save| _ = save["chain"]["stretches"].as_array_mut().unwrap().remove(1),
        |save| _ = save["chain"]["stretches"].as_array_mut().unwrap().pop(),
    ];
    assert!(edited(|_| {}).unwrap().is_ranked());
    for edit in breaks {
        let mut save = edited(edit).unwrap();
        save.apply(Action::Gather).unwrap();
        let reopened = open(&save.to_json()).unwrap();
        assert_eq!(reopened.game().found(), 118);
        assert!(!reopened.is_ranked() && !reopened.summary().origin.is_ranked());
    }
}

#[test]
fn an_audit_catches_a_changed_state_under_a_fresh_seal() {
    let mut save = Save::<Elementary>::new(RoundId(1), 0);
    let mut richer = save.game().clone();
    richer.apply(&Action::Gather).unwrap();
    let mut forged = stored(&save);
    forged["state"] = json!(richer.snapshot());
    let sealed = serde_json::to_string(&((), (), 0, richer.snapshot())).unwrap();
    forged["seal"] = json!(crc32fast::hash(sealed.as_bytes()));
    assert!(save.retrace(|| true).is_some());
    save = open(&forged.to_string()).unwrap();
    assert!(save.is_ranked() && save.retrace(|| true).is_none());
    assert_eq!(save.game().stock(Nuclide::PROTON), Count(2));
}

#[test]
fn a_save_that_cannot_be_opened_says_why() {
    let why = |pointer: &str, value: Value| {
        let opened = edited(|save| *save.pointer_mut(pointer).unwrap() = value);
        opened.err().unwrap().to_string()
    };
    for (pointer, value, cause) in [
        ("/format", json!(2), "newer version"),
        ("/rules", json!(3), "newer version"),
        ("/game", json!("city"), "another game"),
        ("/clock/time", json!(5), "clock and its state disagree"),
        ("/state/acted", json!(u64::MAX), "out of order"),
        ("/state/levels/core", json!(0), "no such level"),
        ("/state/levels/core", json!(99), "no such level"),
        ("/state/stock", json!({"He-5": 1}), "does not have"),
        ("/state/burners", json!({"Au-197": true}), "cannot have been built"),
        ("/state/burners", json!({"H-1": true}), "no reaction makes"),
        ("/state/legacy/born", json!(u64::MAX), "out of order"),
        ("/state/legacy/peaks/1", json!(10), "no such level"),
        ("/state/legacy/rewards/2", json!(200), "cannot have been earned"),
        ("/state/legacy/beaten", json!(["runaway", "runaway"]), "cannot have been earned"),
        ("/state/legacy/claimed/0", json!("luck"), "does not have"),
        ("/id", json!("0".repeat(1_000_000)), "at most 1 MB"),
    ] {
        let message = why(pointer, value);
        assert!(message.contains(cause), "{pointer}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_game_that_is_saved_after_every_step_is_the_same_game(
        steps in prop::collection::vec((-2000..20_000_i64, any_action()), 0..8),
    ) {
        let (mut kept, mut reopened) = (open(FORMAT_1).unwrap(), open(FORMAT_1).unwrap());
        let mut wall = kept.time().0 as i64;
        for (step, action) in steps {
            wall += step;
            prop_assert_eq!(kept.catch_up(wall), reopened.catch_up(wall));
            prop_assert_eq!(kept.apply(action), reopened.apply(action));
            reopened = open(&reopened.to_json()).unwrap();
        }
        prop_assert_eq!(kept.game(), reopened.game());
        prop_assert!(reopened.is_ranked());
    }

    #[test]
    fn a_damaged_save_is_refused_or_plays_on(at in 0..1500_usize, scrap in "[-0-9\",:{}a-zH]{0,20}") {
        let json = format!("{}{scrap}{}", &FORMAT_1[..at], &FORMAT_1[at + 1..]);
        if let Ok(mut save) = open(&json) {
            save.catch_up(10 * HOUR);
            prop_assert!(save.apply(Action::Gather).is_ok() && open(&save.to_json()).is_ok());
        }
    }
}
