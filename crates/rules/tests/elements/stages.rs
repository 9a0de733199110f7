//! Telling whether one copy of a save goes on from another.

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::elements::{Action, Elementary};
use geo_vermonter_rules::endless::{Save, Stage};
use proptest::prelude::*;

/// Gathers at each of these seconds.
fn played(id: u64, seconds: impl IntoIterator<Item = i64>) -> Save<Elementary> {
    let mut save = Save::new(RoundId(id), 0);
    for second in seconds {
        save.catch_up(second * 1000);
        save.apply(Action::Gather).expect("gathering is always allowed");
    }
    save
}

fn stage(save: &Save<Elementary>) -> Stage {
    Stage::of(&save.to_json()).expect("it was just written")
}

#[test]
fn time_alone_does_not_change_a_stage() {
    let mut save = played(1, [1, 2]);
    let before = stage(&save);
    save.catch_up(3_600_000);
    assert_eq!(stage(&save).fingerprint(), before.fingerprint());
}

#[test]
fn another_game_with_the_same_actions_is_no_later_stage() {
    assert!(!stage(&played(2, 0..5)).includes(&stage(&played(1, 0..3))));
}

#[test]
fn a_long_game_includes_its_stages_for_as_long_as_it_keeps_their_actions() {
    let latest = stage(&played(1, 0..4500));
    assert!(latest.includes(&stage(&played(1, 0..4000))));
    assert!(!latest.includes(&stage(&played(1, 0..10))));
    assert!(!latest.includes(&stage(&played(1, (0..4000).filter(|&second| second != 3000)))));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_stage_includes_just_those_whose_actions_it_begins_with(
        shared in prop::sample::select(&[0, 198, 200][..]),
        mut ours in prop::collection::vec(300..303_i64, 0..5),
        mut theirs in prop::collection::vec(300..303_i64, 0..4),
    ) {
        ours.sort_unstable();
        theirs.sort_unstable();
        let [later, earlier] = [&ours, &theirs].map(|own| stage(&played(1, (0..shared).chain(own.clone()))));
        prop_assert_eq!(later.includes(&earlier), ours.starts_with(&theirs));
        prop_assert_eq!(later.fingerprint() == earlier.fingerprint(), ours == theirs);
    }

    #[test]
    fn a_damaged_save_has_no_stage_or_one_that_includes_itself(
        at: prop::sample::Index,
        scrap in "[-0-9\",:{}a-z]{0,3}",
    ) {
        let mut json = played(1, [1, 1, 2]).to_json();
        let at = at.index(json.len());
        json.replace_range(at..=at, &scrap);
        if let Ok(stage) = Stage::of(&json) {
            prop_assert!(stage.includes(&stage));
        }
    }
}
