//! A round whose answer the player has seen is never ranked.

use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::maze::{self, Maze};
use geo_vermonter_rules::vermonter::{Action, Setup, Surface};
use geo_vermonter_rules::{Day, Millis, Origin, Outcome, RoundId};

use crate::rig::device::{COUNTY, Device, Round};

const DAY: Day = Day::FIRST;
const DAILY: Origin = Origin::Daily { day: DAY };
const PRACTICE: Origin = Origin::DailyPractice { day: DAY };

fn begin(device: &mut Device, id: u64, origin: Origin, setup: Setup) -> Round {
    device.begin_round((RoundId(id), id as i64), origin, setup, None).unwrap()
}

fn daily(device: &mut Device, id: u64, surface: Surface) -> Round {
    begin(device, id, DAILY, Setup::daily(Atlas::vermont(), DAY, surface))
}

fn give_up_the_daily(device: &mut Device, id: u64) {
    let mut round = daily(device, id, Surface::Imagery);
    device.act(&mut round, Millis(0), Action::GiveUp).unwrap();
}

fn win_the_daily(device: &mut Device, id: u64) -> Origin {
    let mut round = daily(device, id, Surface::Imagery);
    device.finish(&mut round);
    round.origin()
}

fn daily_winners(device: &Device) -> Vec<&str> {
    device.high_scores("vermonter", "daily-clues", 10).iter().map(|it| it.player.name()).collect()
}

#[test]
fn the_daily_has_one_try_for_each_profile_whatever_its_name() {
    let mut device = Device::new();
    give_up_the_daily(&mut device, 1);
    device.rename_guest("Ana").unwrap();
    device.restart();
    assert_eq!(win_the_daily(&mut device, 2), PRACTICE);
    assert_eq!(daily(&mut device, 3, Surface::Chart).origin(), PRACTICE);
    device.add_guest("Ben").unwrap();
    assert_eq!(win_the_daily(&mut device, 4), DAILY);
    assert_eq!(daily_winners(&device), ["Ben"]);
}

#[test]
fn leaving_the_daily_or_deleting_it_gives_no_second_try_even_on_another_device() {
    let mut device = Device::of_guest("Ana");
    let mut round = daily(&mut device, 1, Surface::Imagery);
    device.walk(&mut round, 3);
    assert_eq!(daily(&mut device, 2, Surface::Imagery).standing().score, 97);

    device.delete_round(RoundId(1));
    device.restart();
    let mut other = Device::new();
    other.take_file(&device.file());
    assert_eq!([&mut device, &mut other].map(|it| win_the_daily(it, 3)), [PRACTICE; 2]);
}

#[test]
fn of_two_guests_who_become_one_only_the_earlier_try_counts() {
    let mut device = Device::of_guest("Ana");
    give_up_the_daily(&mut device, 1);
    device.add_guest("Annie").unwrap();
    win_the_daily(&mut device, 2);
    let ana = device.guest("Ana").unwrap();
    device.take_over_guest(&ana);
    assert!(daily_winners(&device).is_empty());
    let counted = device.player().history().daily("vermonter", DAY).unwrap();
    assert_eq!(counted.standing.outcome, Outcome::Lost);
}

#[test]
fn a_daily_that_was_seen_through_a_friends_link_is_practice() {
    let mut device = Device::new();
    begin(&mut device, 1, Origin::Shared, Setup::daily(Atlas::vermont(), DAY, Surface::Chart));
    assert_eq!(win_the_daily(&mut device, 2), PRACTICE);
}

#[test]
fn a_replayed_daily_is_no_first_guess_but_a_random_start_always_is() {
    let mut device = Device::new();
    give_up_the_daily(&mut device, 1);
    win_the_daily(&mut device, 2);
    device.win([3, 4]);
    let firsts: Vec<_> = device.player().history().first_plays().map(|it| it.id.0).collect();
    assert_eq!(firsts, [1, 3, 4]);
}

#[test]
fn a_shared_round_that_is_played_again_is_a_second_try_even_after_deleting_the_first() {
    let mut device = Device::new();
    let origins = [1, 2].map(|id| {
        let mut round = begin(&mut device, id, Origin::Shared, COUNTY.clone());
        device.finish(&mut round);
        round.origin()
    });
    assert_eq!(origins, [Origin::Shared, Origin::Repeat]);
    [1, 2].into_iter().for_each(|id| device.delete_round(RoundId(id)));
    assert_eq!(begin(&mut device, 3, Origin::Shared, COUNTY.clone()).origin(), Origin::Repeat);
}

#[test]
fn a_daily_maze_that_is_escaped_with_the_lights_on_is_not_ranked_and_spends_the_try() {
    let setup = maze::Setup::daily(DAY);
    for lights in [None, Some(maze::Action::LightsOn)] {
        let mut device = Device::new();
        let mut round =
            device.begin_round::<Maze>((RoundId(1), 0), DAILY, setup.clone(), None).unwrap();
        for action in
            lights.into_iter().chain(setup.route().chars().flat_map(maze::Action::from_letter))
        {
            device.act(&mut round, Millis(0), action).unwrap();
        }
        let counted = device.player().history().daily("maze", DAY).unwrap();
        assert_eq!(
            (counted.standing.outcome, counted.is_ranked()),
            (Outcome::Won, lights.is_none())
        );
        assert_eq!(device.place_of(counted), lights.is_none().then_some(1));
        assert!(device.player().has_tried_daily("maze", DAY));
    }
}

#[test]
fn the_daily_pins_have_a_try_of_their_own_even_once_they_are_deleted() {
    let mut device = Device::new();
    let pins = || Setup::daily_pins(&geo_vermonter_maps::Map::vermont(), DAY, Surface::Imagery);
    give_up_the_daily(&mut device, 1);
    assert_eq!(begin(&mut device, 2, DAILY, pins()).origin(), DAILY);
    device.delete_round(RoundId(2));
    device.add_guest("Ben").unwrap();
    begin(&mut device, 3, DAILY, pins());
    device.delete_round(RoundId(3));
    device.restart();
    assert_eq!(begin(&mut device, 4, DAILY, pins()).origin(), PRACTICE);
    assert_eq!(win_the_daily(&mut device, 5), DAILY);
}
