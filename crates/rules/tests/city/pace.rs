#[path = "../../examples/city_pace/compare.rs"]
mod compare;
#[path = "../../examples/city_pace/favours.rs"]
mod favours;
#[path = "../../examples/city_pace/player.rs"]
mod player;

use player::{DAY, FIRST_VISIT, play};

#[test]
fn the_reference_player_keeps_the_pace() {
    let (pace, city) = play(1, 21 * DAY);
    assert!(pace.whole_catalogue.unwrap() >= 7 * DAY, "{pace:?}");
    assert!(city.population() > 1000);
    for pace in [pace, play(2, FIRST_VISIT).0] {
        assert!(pace.first_collection.unwrap() <= 120);
        for stretch in 0..5 {
            assert!(pace.unlocks.iter().any(|second| second / 600 == stretch), "{pace:?}");
        }
    }
}

#[test]
fn the_first_ten_minutes_have_something_to_do_every_thirty_seconds() {
    for seed in 1..=20 {
        let (pace, _) = play(seed, 600);
        assert!(pace.longest_wait_in_the_opening() <= 30, "{seed}: {pace:?}");
    }
}

#[test]
fn the_same_buildings_earn_far_more_when_placed_with_care() {
    let compare::Incomes { careful, random } = compare::incomes(6);
    assert!(10 * careful >= 16 * random, "{careful} and {random}");
}
