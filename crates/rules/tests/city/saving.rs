use data_encoding::BASE64_NOPAD;
use geo_vermonter_rules::city::{Action, Cell, Cents, City, Plot, Snapshot, Valley};
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::{Millis, RoundId};
use proptest::prelude::*;

use crate::properties::assert_sound;
use crate::{HOUR, YEAR, build_at, demolish, hamlet, kind, seeded, wait};

const DAWN: i64 = 1_800_000_000_000;
const WALL_HOUR: i64 = 3_600_000;
const WALL_DAY: i64 = 24 * WALL_HOUR;

/// A ranked save on a lawn, with its buildings too far apart for any bonus.
fn founded() -> Save<City> {
    let mut save = Save::from_json(include_str!("../records/city-1-new.json")).unwrap();
    for (x, id) in [(0, "burrow"), (5, "berry-stall"), (10, "flower-bed")] {
        save.apply(Action::Build(kind(id), Cell::new(x, 0))).unwrap();
    }
    save
}

/// Every action once, ending with an undo that is still open.
fn played() -> Save<City> {
    let (mut save, cell) = (Save::<City>::new(RoundId(1), DAWN), Cell::new);
    save.apply(Action::Settle(Valley::from_seed(5))).unwrap();
    for (x, id) in (14..).zip(["burrow", "berry-stall", "flower-bed"]) {
        save.apply(Action::Build(kind(id), cell(x, 14))).unwrap();
    }
    save.catch_up(DAWN + WALL_HOUR);
    let city = save.game().clone();
    let [burrow, stall, flowers] = [0, 1, 2].map(|index| city.buildings()[index].id);
    let citizen = city.citizens()[0].id;
    let request = |is_met| city.requests().iter().find(|it| it.is_met == is_met).unwrap().id;
    for action in [
        Action::Claim(request(true)),
        Action::Decline(request(false)),
        Action::Collect(burrow),
        Action::CollectAll,
        Action::Assign(citizen, stall),
        Action::Unassign(citizen),
        Action::AssignBest,
        Action::Demolish(burrow, city.weakest(2)),
        Action::Undo,
        Action::BuyLand(Plot::at(cell(20, 16)).unwrap()),
        Action::Build(kind("burrow"), cell(17, 17)),
        Action::Move(flowers, cell(13, 13)),
        Action::LayRoads((12..20).map(|x| cell(x, 15)).collect()),
        Action::RemoveRoads(vec![cell(17, 15)]),
        Action::Rename("Fern Hollow".into()),
    ] {
        save.apply(action).unwrap();
    }
    save
}

fn bytes_of(city: &City) -> Vec<u8> {
    let text = serde_json::to_value(city.snapshot()).unwrap();
    BASE64_NOPAD.decode(text.as_str().unwrap().as_bytes()).unwrap()
}

fn open(bytes: &[u8]) -> Result<City, String> {
    let snapshot: Snapshot = serde_json::from_value(BASE64_NOPAD.encode(bytes).into()).unwrap();
    City::restore(&snapshot).map_err(|cause| cause.to_string())
}

#[test]
fn a_save_of_the_first_format_still_opens() {
    let save = Save::<City>::from_json(include_str!("../records/city-1.json")).unwrap();
    assert!(save.is_ranked() && save.retrace(|| true).is_some());
    // $400, a full burrow, and an hour at $16.32.
    assert_eq!(save.standing().score, 40_000 + 800 + 60 * 1632);
    assert_eq!(save.summary().title, "Fern Hollow");
}

#[test]
fn a_save_of_the_second_format_still_opens() {
    let save = Save::<City>::from_json(include_str!("../records/city-2.json")).unwrap();
    assert!(save.is_ranked() && save.retrace(|| true).is_some());
    assert!(save.game() == played().game());
    assert_eq!(save.game().valley(), Some(Valley::from_seed(5)));
}

#[test]
fn a_returning_player_is_told_what_happened() {
    let mut save = founded();
    let away = save.catch_up(DAWN + WALL_HOUR).unwrap();
    assert_eq!((away.length, away.report.full_houses), (Millis(3_600_000), 1));
    assert_eq!((away.report.rent, away.report.profit), (Cents(800), Cents(60 * 1632)));
    save.apply(Action::AssignBest).unwrap();
    let report = save.catch_up(DAWN + WALL_HOUR + 600_000).unwrap().report;
    assert_eq!((report.rent, report.stat_points), (Cents(0), 4));
    // 4% of $16.32, give or take the rounding of each rate.
    assert!((65..=66).contains(&report.income_gain.0));
}

#[test]
fn a_clock_set_forward_and_then_corrected_does_no_harm() {
    let mut save = founded();
    let worth = save.game().net_worth();
    save.catch_up(DAWN + 8 * WALL_HOUR);
    save.catch_up(DAWN);
    assert_eq!(save.game().net_worth(), worth);
    save.catch_up(DAWN + 60_000);
    // A full burrow, and a minute's profit.
    assert_eq!(save.game().net_worth(), worth + Cents(800 + 1632));
}

#[test]
fn a_clock_that_was_a_day_ahead_for_10_seconds_leaves_the_city_level_with_a_true_one() {
    let mut save = founded();
    for wall in [5_000, 5_000 + WALL_DAY, 15_000 + WALL_DAY, 15_000] {
        save.catch_up(DAWN + wall);
        save = Save::from_json(&save.to_json()).unwrap();
    }
    assert_eq!(save.time(), Millis(15_000));
    assert!(save.is_ranked() && save.retrace(|| true).is_some());
}

#[test]
fn what_was_done_under_a_fast_clock_stays_and_absences_make_up_for_it() {
    let mut save = founded();
    save.catch_up(DAWN + WALL_DAY);
    save.apply(Action::CollectAll).unwrap();
    let worth = save.game().net_worth();
    let mut lead_at = |wall: i64| {
        save.catch_up(DAWN + wall);
        save.time().0 as i64 - wall
    };
    // Time goes on while the game is being played, and waits while it is closed.
    assert_eq!([0, 30_000].map(&mut lead_at), [WALL_DAY; 2]);
    let leads = [10, 20, 30].map(|hours| lead_at(30_000 + hours * WALL_HOUR) / WALL_HOUR);
    assert_eq!(leads, [14, 4, 0]);
    assert!(save.game().net_worth() > worth && save.is_ranked() && save.retrace(|| true).is_some());
}

#[test]
fn a_clock_that_is_reset_by_years_does_not_stop_the_city() {
    let mut save = founded();
    save.catch_up(0);
    assert_eq!(save.catch_up(WALL_HOUR).unwrap().length, Millis(3_600_000));
}

#[test]
fn a_full_city_is_stored_in_little_space_even_with_an_undo_open() {
    let mut city = City::full(1);
    wait(&mut city, YEAR);
    let first = city.buildings()[0].id;
    demolish(&mut city, first);
    assert!(serde_json::to_string(&city.snapshot()).unwrap().len() < 30_000);
    assert!(City::restore(&city.snapshot()).unwrap() == city);
}

#[test]
fn the_save_of_a_full_city_opens_and_plays_on() {
    let mut save = City::full_save(1, DAWN);
    assert!(*save.game() == City::full(1) && !save.is_ranked());
    save.catch_up(DAWN + WALL_HOUR);
    save.apply(Action::CollectAll).unwrap();
    assert!(Save::<City>::from_json(&save.to_json()).unwrap().retrace(|| true).is_some());
}

#[test]
fn a_snapshot_that_is_cut_short_too_large_or_newer_is_refused() {
    let mut bytes = bytes_of(played().game());
    for length in 0..bytes.len() {
        assert_eq!(open(&bytes[..length]).unwrap_err(), "the city is cut short or garbled");
    }
    assert_eq!(open(&[1; 200_000]).unwrap_err(), "the city is larger than any can be");
    bytes[0] = 3;
    assert!(open(&bytes).unwrap_err().contains("format"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_snapshot_is_refused_or_is_a_sound_city(
        damage in prop::collection::vec((0..999_usize, any::<u8>()), 1..3),
        is_in_a_valley: bool,
    ) {
        let (mut city, ..) = hamlet();
        city.apply(&Action::AssignBest).unwrap();
        if is_in_a_valley {
            city = City::founded(1);
            for (x, id) in (14..).zip(["burrow", "berry-stall", "flower-bed"]) {
                build_at(&mut city, id, x, 14);
            }
        }
        let mut bytes = bytes_of(&city);
        let length = bytes.len();
        damage.into_iter().for_each(|(index, byte)| bytes[index % length] = byte);
        if let Ok(mut city) = open(&bytes) {
            city.apply(&Action::Undo).ok();
            wait(&mut city, HOUR);
            city.apply(&Action::AssignBest).ok();
            assert_sound(&city);
        }
    }
}
