use geo_vermonter_rules::Millis;
use geo_vermonter_rules::city::{Action::*, Asked, Cell, Cents, City, Effect, Neighbour, Wish};
use geo_vermonter_rules::endless::Endless;

use crate::{SECOND, YEAR, build_at, demolish, kind, refusal, wait};

/// A burrow, one of whose citizens asks for a flower bed near it.
fn asking_for_flowers() -> (City, Asked) {
    let asking = |seed| {
        let mut city = City::founded(seed);
        let wish = Wish::Near(build_at(&mut city, "burrow", 16, 16), Neighbour::Flowers, 1);
        let asked = city.requests().into_iter().find(|asked| asked.wish == wish)?;
        Some((city, asked))
    };
    (0..20).find_map(asking).unwrap()
}

#[test]
fn the_first_citizens_ask_for_three_things_that_are_not_yet_so() {
    for seed in 0..100 {
        let mut city = City::founded(seed);
        assert_eq!(city.requests(), []);
        build_at(&mut city, "burrow", 16, 16);
        let requests = city.requests();
        assert!(
            requests.len() == 3 && requests.iter().all(|it| !it.is_met),
            "{seed}: {requests:?}"
        );
        wait(&mut city, YEAR);
        assert_eq!(city.requests(), requests);
    }
}

#[test]
fn a_request_that_is_met_pays_once_and_the_next_comes_later() {
    let (mut city, asked) = asking_for_flowers();
    assert_eq!(asked.words, "I would love flowers near my home.");
    assert_eq!((asked.place.first, asked.reward), (Cell::new(16, 16), Cents(4000)));
    assert_eq!(refusal(&mut city, Claim(asked.id)), "That request has not been met yet.");
    build_at(&mut city, "flower-bed", 17, 16);
    assert_eq!(city.apply(&Claim(asked.id)), Ok(Effect::Claimed(asked.citizen, Cents(4000))));
    assert_eq!((city.cash(), city.requests_met()), (Cents(40_000 - 5000 - 3000 + 4000), 1));
    assert_eq!(refusal(&mut city, Claim(asked.id)), "Nobody is asking for that now.");
    assert_eq!((city.requests().len(), city.next_request_in()), (2, Some(Millis(15_000))));
    wait(&mut city, 15 * SECOND);
    assert_eq!((city.requests().len(), city.next_request_in()), (3, None));
}

#[test]
fn undoing_what_met_a_request_takes_back_the_reward() {
    let (mut city, asked) = asking_for_flowers();
    wait(&mut city, 8 * SECOND);
    let before = city.clone();
    city.apply(&Build(kind("flower-bed"), Cell::new(17, 16))).unwrap();
    city.apply(&Claim(asked.id)).unwrap();
    city.apply(&Undo).unwrap();
    assert!(city == before);
}

#[test]
fn declining_brings_new_requests_no_sooner_than_meeting_them() {
    let (mut city, _) = asking_for_flowers();
    city.requests().iter().for_each(|asked| _ = city.apply(&Decline(asked.id)).unwrap());
    let counts = [0, 15, 15, 15].map(|seconds| {
        wait(&mut city, seconds * SECOND);
        city.requests().len()
    });
    assert_eq!((counts, city.requests_met()), ([0, 1, 2, 3], 0));
}

#[test]
fn a_request_goes_with_its_citizen() {
    let (mut city, asked) = asking_for_flowers();
    demolish(&mut city, asked.wish.building().unwrap());
    assert_eq!((city.requests(), city.next_request_in()), (vec![], None));
}
