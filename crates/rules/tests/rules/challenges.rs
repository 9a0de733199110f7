//! Towns, Burlington, tours, the daily, and clues.

use std::collections::HashSet;

use geo_vermonter_atlas::{Atlas, Third};
use geo_vermonter_rules::vermonter::{
    Action::*, Challenge, Choices, Clue, Direction::East, Refused, Setup, Surface,
};
use geo_vermonter_rules::{Day, Game, Millis, Origin, Outcome, RoundId};
use proptest::prelude::*;

use crate::classic::{montpelier, played};
use crate::{Round, dealt, finish, play};

/// 2026-12-25 at 05:00 UTC, which is midnight in Vermont.
const CHRISTMAS: i64 = 1_798_174_800_000;
/// 2026-07-04 at 04:00 UTC, which is midnight there in summer.
const FOURTH_OF_JULY: i64 = 1_783_137_600_000;

fn with_clues() -> Round {
    let mut setup = Setup::at(Atlas::vermont(), Surface::Imagery, montpelier()).unwrap();
    setup.clues = true;
    Round::new(RoundId(1), Origin::Custom, 0, setup).unwrap()
}

#[test]
fn each_challenge_is_ranked_apart_and_so_are_clues() {
    let modes: Vec<_> =
        crate::CLASSIC.iter().map(|&challenge| dealt(challenge, 1).game().mode()).collect();
    assert_eq!(modes, ["county", "town-clues", "burlington", "daily-clues", "tour"]);
    assert_eq!(with_clues().game().mode(), "county-clues");
}

#[test]
fn a_town_or_burlington_round_takes_only_its_own_kind_of_guess() {
    for challenge in [Challenge::Town, Challenge::Burlington] {
        let mut round = dealt(challenge, 3);
        let answer = round.game().leg().spot().answer.clone();
        assert_eq!(
            round.apply(Millis(0), Guess(answer.county().unwrap().into())),
            Err(Refused::WrongKind)
        );
        play(&mut round, [Guess(answer)]);
        assert_eq!((round.standing().outcome, round.standing().score), (Outcome::Won, 100));
    }
}

#[test]
fn a_tour_is_five_spots_and_their_total() {
    let mut tour = dealt(Challenge::Tour, 1);
    assert_eq!(tour.apply(Millis(0), Next), Err(Refused::NotOver));
    play(&mut tour, [Step(East), GiveUp]);
    assert_eq!(tour.standing().outcome, Outcome::UnderWay);
    finish(&mut tour, &[0, 1, 2, 0]);
    let standing = tour.standing();
    assert_eq!((standing.outcome, standing.score, standing.moves), (Outcome::Won, 370, 1));
    assert_eq!(tour.apply(Millis(0), Next), Err(Refused::Over));
    assert_eq!(tour.game_after(3).legs().len(), 2);
}

#[test]
fn the_tours_of_a_series_share_no_spot() {
    let tours = (0..20).map(|index| dealt(Challenge::Tour, Origin::seed_in_series(1, index)));
    let spots = tours.flat_map(|tour| tour.setup().spots.clone()).map(|spot| spot.position);
    assert_eq!(spots.collect::<HashSet<_>>().len(), 100);
}

#[test]
fn village_starts_are_a_choice_and_the_classic_start_is_the_default() {
    let mut villages = Choices::default();
    villages.villages = true;
    let start = |choices| dealt(choices, 9).game().leg().position();
    assert_eq!(start(Choices::default()), Atlas::vermont().draw_start(9).spot);
    assert_eq!(start(villages), Atlas::vermont().draw_village_start(9).spot);
}

#[test]
fn a_look_costs_ten_and_the_third_fifteen_and_only_with_clues_on() {
    assert_eq!(played([]).apply(Millis(0), Buy(Clue::Look)), Err(Refused::NoSuchClue));
    let mut round = with_clues();
    assert_eq!((round.game().leg().known_third(), round.setup().zoom(1)), (None, 14));
    play(&mut round, [Buy(Clue::Look), Buy(Clue::Third)]);
    assert_eq!(
        (round.standing().score, round.game().leg().known_third()),
        (75, Some(Third::Northern))
    );
    assert_eq!(round.apply(Millis(0), Buy(Clue::Third)), Err(Refused::NoSuchClue));
}

#[test]
fn a_clue_never_ends_the_round() {
    let mut round = with_clues();
    play(&mut round, vec![Buy(Clue::Look); 9]);
    assert_eq!(round.apply(Millis(0), Buy(Clue::Look)), Err(Refused::TooDear));
}

#[test]
fn the_day_turns_at_midnight_in_vermont_in_winter_and_summer() {
    let days = [CHRISTMAS - 1, CHRISTMAS, FOURTH_OF_JULY - 1, FOURTH_OF_JULY]
        .map(|at| Day::at(at).to_string());
    assert_eq!(days, ["2026-12-24", "2026-12-25", "2026-07-03", "2026-07-04"]);
    assert_eq!((Day::at(CHRISTMAS).number(), Day::at(CHRISTMAS).weekday()), (359, 5));
    assert_eq!([0, i64::MIN, i64::MAX].map(Day::at), [Day::FIRST; 3]);
}

#[test]
fn a_daily_is_the_same_village_on_either_surface_and_never_changes() {
    let spots = |day, surface| Setup::daily(Atlas::vermont(), day, surface).spots;
    let day = Day::at(CHRISTMAS);
    assert_eq!(spots(day, Surface::Imagery), spots(day, Surface::Chart));
    let golden =
        [day, day.plus(1)].map(|day| <[i32; 2]>::from(spots(day, Surface::Chart)[0].position));
    assert_eq!(golden, [[43_673_254, -72_311_901], [43_344_860, -72_998_501]]);
}

#[test]
fn a_streak_survives_until_a_whole_day_is_missed() {
    let today = Day::at(CHRISTMAS);
    let streak = |won: &[i16]| today.streak(|day| won.iter().any(|&back| today.plus(-back) == day));
    assert_eq!([streak(&[0, 1, 3]), streak(&[1, 2, 3]), streak(&[2, 3])], [2, 3, 0]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_day_reads_back_as_it_is_written_and_other_text_is_no_panic(days: i16, text in "[-0-9é]{0,30}") {
        let day = Day::FIRST.plus(days);
        prop_assert_eq!(Day::try_from(day.to_string()), Ok(day));
        if let Ok(read) = Day::try_from(text) {
            prop_assert_eq!(read.plus(0).number(), read.number());
        }
    }
}
