use geo_vermonter_rules::room::RoomFormat::{Duel, OwnPace, Teams};
use geo_vermonter_rules::room::{Change, RoomPhase};

use crate::rig::{Lesson, counties, county, is_refused, named, open};

const DAY: i64 = 86_400_000;

#[test]
fn a_duel_needs_two_and_leaves_15_seconds_after_the_first_play() {
    let mut duel = Lesson::new(Duel, &counties(3), &["Ann"]);
    is_refused(duel.apply(Change::Started), "two players");
    duel.join("Bo").unwrap();
    duel.join("Cy").unwrap();
    duel.all([Change::Started, Change::Skipped]);
    duel.now = 10_000;
    duel.name(0, 0).unwrap();
    assert_eq!(duel.host().phase, open(25_000));
    duel.all([Change::TimeAdded { seconds: 30 }]);
    duel.name(1, 0).unwrap();
    assert_eq!(duel.host().phase, open(55_000));
    duel.now = 57_000;
    assert_eq!(duel.standings(), ["1 Ann 6000", "1 Bo 6000", "3 Cy 1000"]);
}

#[test]
fn damage_rises_from_the_fourth_round_until_one_is_left() {
    let mut duel = Lesson::begun(Duel, &counties(20), &["Ann", "Bo"]);
    // Ten points of 100 are 500 of 5,000.
    for (multiplier, health) in
        [(10, 5500), (10, 5000), (10, 4500), (15, 3750), (20, 2750), (25, 1500)]
    {
        assert_eq!(duel.host().multiplier, multiplier);
        duel.all_name(&[1, 2]);
        assert_eq!(duel.standings(), ["1 Ann 6000".to_owned(), format!("2 Bo {health}")]);
        duel.next_round();
    }
    duel.all_name(&[0, 5]);
    duel.join("Late").unwrap();
    duel.all([Change::Skipped]);
    assert_eq!(duel.host().phase, RoomPhase::Finished);
    assert_eq!(duel.standings(), ["1 Ann 6000", "2 Bo 0", "2 Late 0"]);
}

#[test]
fn those_who_are_out_neither_hold_up_a_duel_nor_hurt_anyone() {
    let mut duel = Lesson::begun(Duel, &counties(5), &["Ann", "Bo", "Cy"]);
    for _ in 0..2 {
        duel.all_name(&[0, 1, 10]);
        duel.next_round();
    }
    duel.join("Di").unwrap();
    duel.name(2, 0).unwrap();
    assert_eq!(duel.host().phase, open(60_000));
    duel.all_name(&[3, 3]);
    duel.name(3, 4).unwrap();
    assert_eq!(duel.standings(), ["1 Ann 6000", "2 Bo 5000", "3 Di 4500", "4 Cy 0"]);
    duel.next_round();
    duel.all_name(&[0, 0]);
    duel.name(3, 0).unwrap();
    assert!(matches!(duel.host().phase, RoomPhase::Reveal { .. }));
}

#[test]
fn teams_fill_in_turn_and_score_the_mean_of_those_who_were_there() {
    let mut lesson = Lesson::begun(Teams { count: 2 }, &counties(2), &["Ann", "Bo", "Cy"]);
    lesson.all_name(&[0, 2, 3]);
    assert_eq!(lesson.host().teams, [85, 80]);
    lesson.join("Di").unwrap();
    assert_eq!([0, 1, 2, 3].map(|id| lesson.player(id).you.unwrap().team.unwrap()), [0, 1, 0, 1]);
    lesson.next_round();
    lesson.all_name(&[0, 0, 0]);
    assert_eq!(lesson.host().teams, [85, 80]);
    lesson.all([Change::Skipped]);
    assert_eq!(lesson.host().teams, [185, 130]);
    lesson.all([Change::Removed { player: 3 }]);
    assert_eq!(lesson.host().teams, [185, 180]);
}

#[test]
fn at_their_own_pace_each_sees_only_their_own_round_and_guess() {
    let (codes, closing) = (counties(2), open(3 * DAY));
    let mut homework = Lesson::new(OwnPace { days: 3 }, &codes, &["Ann", "Bo"]);
    assert_eq!((homework.host().phase, homework.host().code), (closing, None));
    assert_eq!(homework.room.move_on(0), Ok(None));
    is_refused(homework.apply(Change::Paused), "No clock");

    homework.name(0, 1).unwrap();
    is_refused(homework.send(0, (0, 1), &named(&county(1), 0)), "not open");
    let (ann, bo) = (homework.player(0), homework.player(1));
    assert_eq!((ann.phase, bo.phase), (RoomPhase::Reveal { until: None }, closing));
    assert_eq!(ann.you.unwrap().guess.unwrap().score, 90);
    assert!(ann.players.iter().chain(&bo.players).all(|row| row.guess.is_none()));

    homework.all([Change::MovedOn { player: 0 }]);
    assert_eq!([0, 1].map(|id| homework.player(id).code.unwrap()), [&*codes[1], &*codes[0]]);
    homework.name(0, 0).unwrap();
    homework.all([Change::MovedOn { player: 0 }]);
    assert_eq!((homework.player(0).phase, homework.host().played_count), (RoomPhase::Finished, 1));
    assert_eq!(homework.room.report().pupils[0].scores, [Some(90), Some(100)]);

    assert_eq!(homework.phase_at(3 * DAY + 2_000), RoomPhase::Finished);
    is_refused(homework.send(1, (0, 0), &named(&county(0), 0)), "not open");
    assert_eq!(homework.standings(), ["1 Ann 190", "2 Bo 0"]);
    assert_eq!(homework.room.kept_until(), 33 * DAY);
}
