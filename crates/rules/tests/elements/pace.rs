//! The reference players' pace, and the hints that they follow.

use geo_vermonter_rules::elements::{Action, Element, Elementary, Status};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;

use crate::{PLANNED, PLAYED, any_action, any_stage, element, finished, follow_hints, seeded};

const MINUTE: i64 = 60;
const HOUR: i64 = 3600;

#[test]
fn all_118_can_be_reached() {
    let game = finished();
    assert!(Element::all().all(|element| game.cell(element).status == Status::Found));
    assert_eq!((game.found(), PLAYED.0.discoveries.len()), (118, 117));
}

#[test]
fn eight_elements_take_under_5_minutes() {
    // Hydrogen is the first.
    let (_, eighth) = PLAYED.0.discoveries[6];
    assert!(eighth <= 5 * MINUTE, "{eighth} s");
}

#[test]
fn iron_takes_20_to_60_minutes() {
    let (_, at) = PLAYED.0.discoveries.iter().find(|(found, _)| *found == element("Fe")).unwrap();
    assert!((20 * MINUTE..=60 * MINUTE).contains(at), "{at} s");
}

#[test]
fn the_whole_table_takes_6_to_30_hours_by_hints() {
    let (_, last) = PLAYED.0.discoveries[116];
    assert!((6 * HOUR..=30 * HOUR).contains(&last), "{last} s");
}

#[test]
fn the_planner_takes_at_most_60_percent_of_that_and_its_save_replays() {
    let [(_, planner), (_, hints)] = [&PLANNED, &PLAYED].map(|it| it.0.discoveries[116]);
    assert!(planner * 100 <= hints * 60, "{planner} s against {hints} s");
    assert!(PLANNED.0.save.retrace(|| true).is_some());
}

#[test]
fn neither_player_waits_over_30_minutes_for_a_new_element() {
    for player in [&PLAYED.0, &PLANNED.0] {
        let mut last = 0;
        for &(element, at) in &player.discoveries {
            assert!(at - last <= 30 * MINUTE, "{element} took {} s", at - last);
            last = at;
        }
    }
}

#[test]
fn the_first_quarter_of_an_hour_has_no_three_idle_minutes() {
    let times: Vec<_> = PLAYED.0.decisions.iter().map(|(_, at)| *at).collect();
    for two in times.windows(2).filter(|two| two[0] < 15 * MINUTE) {
        assert!(two[1] - two[0] < 3 * MINUTE, "{two:?}");
    }
}

#[test]
fn the_whole_table_takes_few_presses() {
    assert!(PLAYED.0.decisions.len() < 400, "{}", PLAYED.0.decisions.len());
}

#[test]
fn every_hint_is_one_short_sentence_with_a_button_or_a_wait() {
    let mut game = Elementary::begin(0);
    follow_hints(&mut game, |game| {
        let hint = game.hint();
        let sentence = hint.step.strip_suffix('.').expect("it ends in a full stop");
        assert!(
            sentence.len() < 55 && !sentence.contains(". ") && !sentence.contains(':'),
            "{hint:?}"
        );
        assert_eq!(hint.button().is_none(), sentence.starts_with("Wait"), "{hint:?}");
        assert!(hint.order.is_none_or(|order| game.can_queue(order).is_ok()), "{hint:?}");
        game.found() >= 40
    });
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_the_player_has_done_hints_lead_to_a_better_score(
        mut game in any_stage(),
        blunders in prop::collection::vec(any_action(), 0..80),
    ) {
        for blunder in blunders {
            let _ = game.apply(&blunder);
        }
        let (found, score) = (game.found(), game.score());
        let is_better = (0..600).any(|_| {
            let action = game.hint().action;
            game.apply(&action.unwrap_or(Action::Gather)).expect("the rules allow every hint");
            game.advance(game.tick() + if action.is_some() { 1 } else { 60 });
            game.found() > found || game.score() > score && found == 118
        });
        prop_assert!(is_better, "stuck at {:?}", game.hint());
    }
}
