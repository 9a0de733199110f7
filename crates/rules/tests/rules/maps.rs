//! Every kind of round, on other maps than Vermont's.

use geo_vermonter_atlas::{Mercator, Position};
use geo_vermonter_maps::{Map, built_in, catalogue};
use geo_vermonter_rules::vermonter::{
    Action::*, Answer, Challenge, Direction, Ending, Refused, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{
    Code, Day, DealtFrom, Game, Millis, Origin, Outcome, RoundId, Unreadable, Verify,
};

use crate::{Round, play};

fn dealt(map: &str, challenge: Challenge, seed: u64) -> Round {
    let setup = Setup::on_map(&built_in(map).unwrap(), challenge.into(), Surface::Imagery, seed);
    Round::new(RoundId(1), Origin::Random { seed, generator: 1 }, 0, setup).unwrap()
}

fn right_guess(round: &Round) -> geo_vermonter_rules::vermonter::Action {
    Guess(round.game().leg().spot().answer.clone())
}

#[test]
fn every_map_deals_every_kind_of_round_on_both_surfaces_and_the_server_agrees() {
    for listing in catalogue() {
        let map = built_in(listing.id).unwrap();
        for (challenge, surface) in [
            (Challenge::County, Surface::Chart),
            (Challenge::Tour, Surface::Imagery),
            (Challenge::Pin, Surface::Chart),
            (Challenge::Pin, Surface::Imagery),
        ] {
            let setup = Setup::on_map(&map, challenge.into(), surface, 3);
            let game =
                Vermonter::start(&setup).unwrap_or_else(|cause| panic!("{}: {cause}", listing.id));
            assert_eq!(
                game.verify(&setup, DealtFrom::Seed { seed: 3, generator: 1 }),
                Ok(()),
                "{}",
                listing.id
            );
            assert!(
                setup.spots.iter().all(|spot| spot.answer.on(&map) == map.area_at(spot.position)),
                "{}",
                listing.id
            );
        }
    }
}

#[test]
fn each_map_has_its_own_lists_and_one_with_no_divisions_has_only_pins() {
    let mode = |map, challenge| dealt(map, challenge, 1).summary().mode;
    let in_france = [Challenge::County, Challenge::Tour, Challenge::Streak, Challenge::Pin]
        .map(|it| mode("fr", it));
    assert_eq!(in_france, ["fr:area", "fr:tour", "fr:streak", "fr:pin"]);
    assert_eq!(
        [mode("us-vt", Challenge::County), mode("mc", Challenge::County)],
        ["county", "mc:pin"]
    );
}

#[test]
fn a_round_is_at_a_zoom_that_its_maps_imagery_has() {
    let closest = |map| dealt(map, Challenge::Pin, 1).setup().zoom(0);
    assert_eq!(["us-vt", "fr", "us-oh", "ke", "world"].map(closest), [17, 17, 16, 14, 14]);
}

#[test]
fn a_step_crosses_the_same_pixels_at_any_latitude_and_over_the_antimeridian() {
    let setup = dealt("world", Challenge::Pin, 1).setup().clone();
    for (lat, lon) in [(0.0, 179.999), (69.6, 18.9), (-54.8, -179.999)] {
        let from = Position::from_degrees(lat, lon).unwrap();
        for (way, rung) in Direction::ALL.into_iter().flat_map(|way| [(way, 0), (way, 3)]) {
            let [a, b] = [from, setup.step(from, way, rung)].map(Mercator::from);
            let pixels = (b.x - a.x - (b.x - a.x).round()).hypot(b.y - a.y)
                * f64::from(256_u32 << setup.zoom(rung));
            assert!((pixels - 320.0).abs() < 0.1, "{pixels} at {lat}, {way:?}");
        }
    }
}

#[test]
fn a_streak_counts_names_until_the_first_miss() {
    let mut round = dealt("us-oh", Challenge::Streak, 1);
    for _ in 0..3 {
        let guess = right_guess(&round);
        play(&mut round, [guess, Next]);
    }
    play(&mut round, [Guess(Answer::Area("Nowhere County".into()))]);
    assert_eq!((round.standing().outcome, round.standing().score), (Outcome::Won, 3));
    assert_eq!(round.game().leg().ending(), Some(Ending::Missed));
    assert_eq!(round.apply(Millis(0), Next), Err(Refused::Over));
}

#[test]
fn the_longest_streak_fits_in_a_code() {
    let mut round = dealt("us-ak", Challenge::Streak, 1);
    while round.standing().outcome == Outcome::UnderWay {
        let guess = right_guess(&round);
        play(&mut round, [Step(Direction::North), Step(Direction::East), guess]);
        let _ = round.apply(Millis(0), Next);
    }
    let code: Code = Code::of(&round).to_string().parse().unwrap();
    assert_eq!(code.open::<Vermonter>().unwrap().1.standing().score, 50);
}

#[test]
fn the_server_refuses_a_moved_spot_a_larger_diagonal_and_another_days_pins() {
    let setup = dealt("fr", Challenge::Pin, 3).setup().clone();
    let check = |setup: &Setup, from| Vermonter::start(setup).unwrap().verify(setup, from);
    let (mut moved, mut larger) = (setup.clone(), setup);
    moved.spots[4].position = moved.spots[0].position;
    larger.terms.as_mut().unwrap().diagonal *= 2;
    assert!(
        [moved, larger]
            .iter()
            .all(|it| check(it, DealtFrom::Seed { seed: 3, generator: 1 }).is_err())
    );
    let daily = Setup::daily_pins(&built_in("fr").unwrap(), Day::FIRST, Surface::Chart);
    assert_eq!(
        [0, 1].map(|days| check(&daily, DealtFrom::Day(Day::FIRST.plus(days))).is_ok()),
        [true, false]
    );
}

#[test]
fn a_list_of_places_is_played_once_each_and_is_unranked_on_a_server() {
    let places =
        [("Antietam", 39.47, -77.74), ("Shiloh", 35.14, -88.34), ("Vicksburg", 32.34, -90.85)];
    let places =
        places.map(|(name, lat, lon)| (name.to_owned(), Position::from_degrees(lat, lon).unwrap()));
    let map = Map::own("Battlefields", Vec::new(), places.into()).unwrap();
    let setup = Setup::on_map(&map, Challenge::County.into(), Surface::Imagery, 1);
    let mut names: Vec<_> = setup.spots.iter().map(|spot| spot.answer.name()).collect();
    names.sort_unstable();
    assert_eq!((setup.challenge, names), (Challenge::Pin, vec!["Antietam", "Shiloh", "Vicksburg"]));
    assert!(Vermonter::can_deal(&setup).is_err());
}

/// The browser's tests expect the same of the same seed.
#[test]
fn a_stored_round_of_the_second_format_opens_with_no_map_and_its_seed_still_deals_it() {
    let stored = include_str!("../records/pins-format-2.json");
    let round = Round::from_json(stored).unwrap();
    assert_eq!(
        (round.to_json().as_str(), round.summary().mode.as_str()),
        (stored.trim(), "fr:pin")
    );
    assert_eq!(round.setup(), dealt("fr", Challenge::Pin, 2026).setup());
    let code: Code = include_str!("../records/pins-layout-2.txt").parse().unwrap();
    assert_eq!(code.open::<Vermonter>().unwrap().1.standing().score, round.standing().score);
    assert!(matches!(
        Round::from_json(&stored.replace("\"format\":2", "\"format\":3")),
        Err(Unreadable::Newer)
    ));
}
