//! Pin rounds: the ladder, walking, the clock, and what the reference players earn.

use geo_vermonter_atlas::{Atlas, Position};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{
    Action::{self, *},
    Challenge, Choices,
    Direction::*,
    Ending, PinChoices, Progress, Refused, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{Code, Day, Millis, Origin, Outcome, RoundId, Summary};
use proptest::prelude::*;

use crate::{Round, play, seeded};

#[path = "../../examples/pin_players/players.rs"]
mod players;

fn with(pins: PinChoices, seed: u64) -> Round {
    let mut choices = Choices::from(Challenge::Pin);
    choices.pins = pins;
    let setup = Setup::on_map(&Map::vermont(), choices, Surface::Imagery, seed);
    Round::new(RoundId(1), Origin::Random { seed, generator: 1 }, 0, setup).unwrap()
}

fn standard(seed: u64) -> Round {
    with(PinChoices::default(), seed)
}

fn spot(round: &Round) -> Position {
    round.game().leg().spot().position
}

#[test]
fn skill_counts_for_the_reference_players() {
    let [middle, every_rung, expert] = players::shares();
    assert!(
        middle < 0.2 && (0.35..=0.5).contains(&every_rung) && expert > 0.75,
        "{middle}, {every_rung}, {expert}"
    );
}

#[test]
fn a_rung_is_paid_for_once_and_only_in_turn() {
    let mut round = standard(1);
    assert_eq!(round.setup().terms.as_ref().unwrap().zooms, [17, 15, 13, 11, 9]);
    assert_eq!(round.apply(Millis(0), Zoom(2)), Err(Refused::NoSuchRung));
    assert_eq!(round.game().leg().price_of_next_rung(), Some(400));
    play(&mut round, [Zoom(1), Zoom(2), Zoom(0), Zoom(2), Zoom(1)]);
    let pin = Pin(spot(&round));
    play(&mut round, [pin]);
    assert_eq!((round.standing().score, round.standing().moves), (4100, 2));
}

#[test]
fn walking_is_free_within_a_radius_that_grows_with_each_rung() {
    let mut round = standard(1);
    play(&mut round, vec![Step(North); 3]);
    assert_eq!(round.apply(Millis(0), Step(North)), Err(Refused::TooFar));
    play(&mut round, vec![Step(South); 3]);
    assert_eq!((round.game().leg().position(), round.game().leg().score()), (spot(&round), 5000));
    play(&mut round, [Zoom(1), Zoom(0)].into_iter().chain(vec![Step(East); 12]));
    assert_eq!(round.apply(Millis(0), Step(East)), Err(Refused::TooFar));
}

#[test]
fn free_actions_end_before_a_record_is_too_large_and_the_guess_is_still_open() {
    let mut round = with(PinChoices { rounds: 20, ..PinChoices::default() }, 1);
    for _ in 0..20 {
        let _ = round.apply(Millis(9_999_999), Next);
        play(&mut round, [Step(North), Step(South)].into_iter().cycle().take(400));
        assert_eq!(round.apply(Millis(0), Step(North)), Err(Refused::Enough));
        let pin = Pin(spot(&round));
        play(&mut round, [Zoom(1), pin]);
    }
    assert!(round.to_json().len() < 300_000);
    let code: Code = Code::of(&round).to_string().parse().unwrap();
    assert_eq!(
        code.open::<Vermonter>().unwrap().1.legs().iter().map(|leg| leg.score()).sum::<i64>(),
        92_000
    );
}

#[test]
fn a_late_pin_is_refused_and_each_round_has_its_own_time() {
    let mut round =
        with(PinChoices { seconds: Some(10), moving: false, ..PinChoices::default() }, 1);
    assert_eq!(round.apply(Millis(0), Step(North)), Err(Refused::NoMoving));
    assert_eq!(round.apply(Millis(9_999), TimeUp), Err(Refused::NotOver));
    assert_eq!(round.apply(Millis(12_001), Pin(spot(&round))), Err(Refused::Late));
    round.apply(Millis(12_001), TimeUp).unwrap();
    assert_eq!(round.game().leg().ending(), Some(Ending::OutOfTime));
    round.apply(Millis(60_000), Next).unwrap();
    round.apply(Millis(70_000), Pin(spot(&round))).unwrap();
    assert_eq!(Code::of(&round).open::<Vermonter>().unwrap().1, *round.game());
}

#[test]
fn only_the_standard_settings_rank() {
    let usual = PinChoices::default();
    assert_eq!(
        (standard(1).summary().mode.as_str(), standard(1).summary().is_ranked()),
        ("pin", true)
    );
    for pins in [
        PinChoices { rounds: 4, ..usual },
        PinChoices { seconds: Some(60), ..usual },
        PinChoices { moving: false, ..usual },
        PinChoices { wild: true, ..usual },
    ] {
        assert!(!with(pins, 1).summary().is_ranked(), "{pins:?}");
    }
}

#[test]
fn a_tour_starts_at_settlements_that_are_well_apart() {
    let nearest_place = |at: Position| {
        Atlas::vermont().places().iter().map(|it| it.position().great_circle_to(at)).min().unwrap()
    };
    let (mut settled, mut wild) = (0, 0);
    for seed in 0..60 {
        let round = standard(seed);
        let spots: Vec<_> = round.setup().spots.iter().map(|spot| spot.position).collect();
        for (index, a) in spots.iter().enumerate() {
            assert!(spots[..index].iter().all(|b| a.great_circle_to(*b) > 30_000), "seed {seed}");
        }
        settled += usize::from(nearest_place(spots[0]) < 1_000);
        wild += usize::from(
            nearest_place(spot(&with(PinChoices { wild: true, ..PinChoices::default() }, seed)))
                < 1_000,
        );
    }
    assert!(settled > 36 && wild < 15, "{settled} and {wild} of 60");
}

#[test]
fn the_daily_pins_are_a_daily_of_their_own() {
    let daily = |surface| {
        let setup = Setup::daily_pins(&Map::vermont(), Day::FIRST, surface);
        Round::new(RoundId(1), Origin::Daily { day: Day::FIRST }, 0, setup).unwrap()
    };
    let [imagery, chart] = [Surface::Imagery, Surface::Chart].map(daily);
    assert_eq!((imagery.setup().spots.len(), &imagery.setup().spots), (5, &chart.setup().spots));
    assert_eq!(
        [imagery, chart].map(|it| it.summary().daily().unwrap().to_string()),
        ["2026-01-01 pin-daily"; 2]
    );
}

#[test]
fn a_day_begins_at_midnight_in_vermont_in_winter_and_in_summer() {
    // 2026-01-01T05:00Z and 2026-07-01T04:00Z.
    assert_eq!(
        [Day::FIRST, Day::FIRST.plus(181)].map(Day::begins),
        [1_767_243_600_000, 1_782_878_400_000]
    );
}

#[test]
fn progress_has_the_mean_miss_and_the_towns_that_were_found() {
    let mut round = standard(1);
    for miss in [0, 90_000, 0, 90_000, 0] {
        let _ = round.apply(Millis(0), Next);
        let pin = Pin(spot(&round).offset(miss, 0));
        play(&mut round, [pin]);
    }
    let summary = Summary::of_json(&round.to_json()).unwrap();
    let progress: Progress = summary.facts::<Vermonter>().unwrap().into_iter().collect();
    // 0.09 degrees of latitude are 10,008 m.
    assert_eq!(progress.mean_misses(), [0, 5_004, 3_336, 5_004, 4_003]);
    let towns = progress.towns(None);
    assert_eq!((towns.len(), towns.values().filter(|&&is_found| is_found).count()), (5, 3));
    assert_eq!(progress.histogram(), [0; 11]);
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        prop::sample::select(vec![
            Step(North),
            Step(East),
            Step(South),
            Return,
            Next,
            Next,
            GiveUp,
            TimeUp
        ]),
        (0..6_u8).prop_map(Zoom),
        (42_000_000..46_000_000, -74_000_000..-71_000_000)
            .prop_map(|(lat, lon)| Pin(Position::from_micro(lat, lon))),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_is_stored_and_shared_with_its_score(actions in prop::collection::vec(any_action(), 0..60), is_timed: bool) {
        let mut round = with(PinChoices { seconds: is_timed.then_some(10), ..PinChoices::default() }, 7);
        for (second, action) in (0..).zip(actions) {
            let _ = round.apply(Millis(second * 1_700), action);
        }
        prop_assert_eq!(Round::from_json(&round.to_json()).unwrap().standing(), round.standing());
        let code: Code = Code::of(&round).to_string().parse().unwrap();
        let (setup, game) = code.open::<Vermonter>().unwrap();
        let scores = |game: &Vermonter| game.legs().iter().map(|leg| (leg.score(), leg.outcome() == Outcome::Won)).collect::<Vec<_>>();
        prop_assert_eq!((&setup, scores(&game)), (round.setup(), scores(round.game())));
    }

    #[test]
    fn a_changed_code_of_the_second_layout_never_panics(at: prop::sample::Index, byte: u8) {
        use geo_vermonter_rules::Game;
        let mut round = standard(7);
        play(&mut round, [Zoom(1), Pin(Position::from_micro(44_000_000, -72_000_000)), Next]);
        let mut bytes = Vermonter::pack(round.setup(), round.actions());
        let at = at.index(bytes.len());
        bytes[at] = byte;
        if let Some((setup, actions)) = Vermonter::unpack(&bytes) && let Ok(mut game) = Vermonter::start(&setup) {
            for (at, action) in actions.into_iter().chain([(Millis(0), Step(North))]) {
                let _ = game.apply(at, &action);
            }
            prop_assert!(game.standing().score <= 5_000 * setup.spots.len() as i64);
        }
    }
}
