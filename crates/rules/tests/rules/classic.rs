//! The classic round, and its record.

use geo_vermonter_atlas::{Atlas, County, Position};
use geo_vermonter_rules::vermonter::{
    Action::{self, GiveUp, Guess, Return, Step},
    Direction::{self, East, North, South, West},
    Effect, Ending, Refused, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{Day, Game, Millis, Origin, Outcome, Record, RoundId, Unreadable};
use proptest::prelude::*;

type Round = Record<Vermonter>;

const FORMAT_1: &str = include_str!("../records/format-1.json");

pub fn montpelier() -> Position {
    Position::from_micro(44_260_100, -72_575_400)
}

fn played_on(surface: Surface, actions: impl IntoIterator<Item = Action>) -> Round {
    let setup = Setup::at(Atlas::vermont(), surface, montpelier()).expect("it is in Vermont");
    let mut round = Round::new(RoundId(1), Origin::Custom, 0, setup).expect("it is sound");
    for action in actions {
        round.apply(Millis(0), action).expect("the action is allowed");
    }
    round
}

pub fn played(actions: impl IntoIterator<Item = Action>) -> Round {
    played_on(Surface::Imagery, actions)
}

fn result(round: &Round) -> (Outcome, i64) {
    (round.standing().outcome, round.standing().score)
}

#[test]
fn a_step_goes_two_thousandths_of_a_degree_and_costs_one() {
    let round = played([Step(North), Step(West)]);
    assert_eq!(round.game().leg().position(), Position::from_micro(44_262_100, -72_577_400));
    assert_eq!(result(&round), (Outcome::UnderWay, 98));
}

#[test]
fn a_chart_step_is_64_times_as_long_and_is_ranked_apart() {
    let round = played_on(Surface::Chart, [Step(South)]);
    assert_eq!(round.game().leg().position(), Position::from_micro(44_132_100, -72_575_400));
    assert_ne!(round.game().mode(), played([]).game().mode());
}

#[test]
fn returning_to_the_start_costs_nothing_and_keeps_the_trail() {
    let round = played([Step(North), Step(East), Return]);
    assert_eq!((round.game().leg().position(), round.standing().score), (montpelier(), 98));
    assert_eq!(round.game().leg().steps().len(), 2);
}

#[test]
fn a_wrong_guess_costs_ten_and_only_once() {
    let mut round = played([]);
    assert_eq!(
        round.apply(Millis(0), Guess(County::Essex.into())),
        Ok(Effect::Wrong(County::Essex.into()))
    );
    assert_eq!(
        round.apply(Millis(0), Guess(County::Essex.into())),
        Err(Refused::RuledOut(County::Essex.into()))
    );
    assert_eq!(result(&round), (Outcome::UnderWay, 90));
}

#[test]
fn the_guess_is_about_the_start_and_not_where_the_player_stands() {
    let mut round = played_on(Surface::Chart, vec![Step(South); 5]);
    assert_eq!(Atlas::vermont().county_at(round.game().leg().position()), Some(County::Windsor));
    assert_eq!(round.apply(Millis(0), Guess(County::Washington.into())), Ok(Effect::Ended));
    assert_eq!(result(&round), (Outcome::Won, 95));
}

#[test]
fn reaching_zero_by_a_step_or_a_guess_loses() {
    assert_eq!(result(&played(vec![Step(East); 100])), (Outcome::Lost, 0));
    let guessed_away =
        played(vec![Step(East); 95].into_iter().chain([Guess(County::Essex.into())]));
    assert_eq!(result(&guessed_away), (Outcome::Lost, 0));
    assert_eq!(guessed_away.game().leg().ending(), Some(Ending::OutOfPoints));
}

#[test]
fn nothing_follows_giving_up() {
    let mut round = played([GiveUp]);
    assert_eq!(round.apply(Millis(0), Guess(County::Washington.into())), Err(Refused::Over));
    assert_eq!(result(&round), (Outcome::Lost, 0));
    assert_eq!(round.game().leg().ending(), Some(Ending::GaveUp));
}

#[test]
fn time_never_runs_backwards() {
    let mut round = played([]);
    round.apply(Millis(900), Step(East)).unwrap();
    round.apply(Millis(100), Step(East)).unwrap();
    assert_eq!(round.standing().time, Millis(900));
}

#[test]
fn a_spot_outside_vermont_is_refused() {
    let albany = Position::from_micro(42_650_000, -73_750_000);
    let error = Setup::at(Atlas::vermont(), Surface::Imagery, albany).unwrap_err();
    assert!(error.to_string().starts_with("42.65,-73.75 is outside Vermont"));
}

#[test]
fn only_rounds_that_cannot_have_been_seen_are_ranked() {
    assert!(Origin::Random { seed: 1, generator: 1 }.is_ranked());
    assert!(Origin::Daily { day: Day::FIRST }.is_ranked());
    let seen_before =
        [Origin::Chosen { seed: 1, generator: 1 }, Origin::DailyPractice { day: Day::FIRST }];
    for origin in seen_before.into_iter().chain([
        Origin::Custom,
        Origin::Practice,
        Origin::Shared,
        Origin::Repeat,
    ]) {
        assert!(!origin.is_ranked());
    }
}

#[test]
fn a_series_begins_with_its_own_seed_and_never_changes() {
    let series = [0, 1, 2].map(|index| Origin::seed_in_series(7, index));
    assert_eq!(series, [7, 0x9E37_79B9_7F4A_7C1C, 0x3C6E_F372_FE94_F831]);
}

/// The browser's tests expect the same of the wasm build.
#[test]
fn a_seed_gives_the_same_start_on_every_platform() {
    let spot =
        Setup::deal(Atlas::vermont(), Default::default(), Surface::Imagery, 2026).spots.remove(0);
    let essex = (Position::from_micro(44_634_426, -71_696_951), County::Essex.into());
    assert_eq!((spot.position, spot.answer), essex);
}

#[test]
fn a_format_1_record_opens_whole() {
    let round = Round::from_json(FORMAT_1).unwrap();
    assert_eq!(result(&round), (Outcome::Won, 88));
    assert_eq!(round.game().leg().wrong_guesses(), [County::GrandIsle.into()]);
    assert_eq!(round.to_json(), FORMAT_1.trim());
}

#[test]
fn a_round_keeps_its_answer_when_the_atlas_would_give_another() {
    let round = Round::from_json(&FORMAT_1.replace("Washington", "Orange")).unwrap();
    assert_eq!(round.game().leg().spot().answer, County::Orange.into());
    assert_eq!(result(&round), (Outcome::Won, 88));
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    let newer_rules = FORMAT_1.replace(r#""rules":1"#, r#""rules":2"#);
    for newer in [r#"{"format":3,"all":"different"}"#, &newer_rules] {
        assert_eq!(Round::from_json(newer).err(), Some(Unreadable::Newer));
    }
    for damaged in [
        String::new(),
        FORMAT_1[..200].to_owned(),
        FORMAT_1.replace(":88", ":100"),
        FORMAT_1.replace("Grand Isle", "Washington"),
        FORMAT_1.replace("vermonter", "maze"),
        FORMAT_1.to_owned() + &" ".repeat(1_000_000),
    ] {
        assert!(matches!(Round::from_json(&damaged), Err(Unreadable::Damaged(_))));
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        60 => prop::sample::select(&Direction::ALL[..]).prop_map(Step),
        10 => Just(Return),
        10 => prop::sample::select(&County::ALL[..]).prop_map(|county| Guess(county.into())),
        1 => Just(GiveUp),
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_play_adds_up_and_survives_saving(
        actions in prop::collection::vec((0..99_999_u64, any_action()), 0..150),
    ) {
        let mut round = played([]);
        for (at, action) in actions {
            let before = round.game().clone();
            if round.apply(Millis(at), action).is_err() {
                prop_assert_eq!(round.game(), &before);
            }
        }
        let game = round.game().leg();
        let spent = game.steps().len() + 10 * game.wrong_guesses().len();
        let left = if game.ending() == Some(Ending::GaveUp) { 0 } else { 100_usize.saturating_sub(spent) };
        prop_assert_eq!(round.standing().score, left as i64);
        prop_assert_eq!(round.standing().outcome == Outcome::Lost, left == 0);
        let reopened = Round::from_json(&round.to_json()).unwrap();
        prop_assert_eq!(reopened.game(), round.game());
    }

    #[test]
    fn a_mangled_record_is_refused_or_keeps_its_score(at in 0..FORMAT_1.len(), put in "[ -~]{0,3}") {
        let mut mangled = FORMAT_1.to_owned();
        mangled.replace_range(at..=at, &put);
        if let Ok(round) = Round::from_json(&mangled) {
            prop_assert_eq!(result(&round), (Outcome::Won, 88));
        }
    }
}
