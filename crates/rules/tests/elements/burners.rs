//! Collectors, burners and the passing of time.

use geo_vermonter_rules::elements::{
    Action, Amount, Count, Element, Elementary, Nuclide, Rate, Reaction,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    YEAR, after, any_action, any_stage, finished, game_with, nuclide, orders, reaction, restored,
    seeded,
};

const CHAIN: [&str; 3] = ["H-2", "He-3", "He-4"];

fn sun(collectors: u8) -> Elementary {
    let stock = ["H-1", "H-2", "He-3", "He-4"].map(|symbol| (symbol, 10));
    game_with(0, &stock, json!({"collectors": collectors}), &CHAIN)
}

/// Every nucleon in store, in thousandths, at the end of a batch.
fn nucleons(game: &Elementary) -> u128 {
    let mut settled = game.clone();
    settled.apply(&Action::Keep(nuclide("Og-294"), 0)).expect("any reserve may be set");
    let snapshot = json!(settled.snapshot());
    let parts = |of: Nuclide| snapshot["stock"][of.symbol()].as_u64().unwrap_or(0);
    crate::nuclides().map(|of| u128::from(parts(of)) * u128::from(of.nucleons())).sum()
}

#[test]
fn collectors_gather_at_their_rate() {
    let game = after(game_with(0, &[], json!({"collectors": 1}), &[]), 3600);
    assert_eq!(game.stock(Nuclide::PROTON), Count(7200));
    assert_eq!(game.rates().of(Nuclide::PROTON), Rate(2000));
}

#[test]
fn a_burner_works_at_its_speed_down_to_the_reserve() {
    let mut game = game_with(0, &[("H-1", 100), ("H-2", 0)], json!({}), &["H-2"]);
    game.apply(&Action::Keep(Nuclide::PROTON, 40)).unwrap();
    let state = |game: &Elementary| (game.stock(Nuclide::PROTON).0, game.stock(nuclide("H-2")).0);
    assert_eq!(state(&after(game.clone(), 5)), (80, 10));
    let game = after(game, YEAR);
    assert_eq!((state(&game), game.energy().kev()), ((40, 30), 30 * 1442));
    assert_eq!(game.rates().runs(reaction("H-2")), Rate(0));
}

#[test]
fn a_burner_that_is_off_burns_nothing() {
    let mut game = game_with(0, &[("H-1", 100), ("H-2", 0)], json!({}), &["H-2"]);
    game.apply(&Action::Switch(reaction("H-2"), false)).unwrap();
    assert_eq!(after(game, 60).stock(Nuclide::PROTON), Count(100));
}

#[test]
fn a_day_of_the_chain_gives_26_7_mev_for_every_four_hydrogen() {
    let game = after(sun(1), 86_400);
    let expected = 2.0 * 86_400.0 / 4.0 * 26_730.0;
    assert!((game.energy().kev() as f64 / expected - 1.0).abs() < 0.001, "{}", game.energy());
    let rate = game.rates().energy().kev() as f64;
    assert!((rate / (expected / 86_400.0) - 1.0).abs() < 0.02, "{rate}");
}

#[test]
fn hydrogen_piles_up_when_collectors_outrun_burners() {
    // Collectors bring 9 a second, and the first burners take 4.
    let game = after(sun(4), 1000);
    assert_eq!(game.stock(Nuclide::PROTON), Count(10 + 5000));
    assert_eq!(game.rates().energy().to_string(), "26.73 MeV");
}

#[test]
fn burners_share_a_scarce_ingredient() {
    let stock = [("He-4", 110), ("C-12", 1000), ("O-16", 1000), ("Ne-20", 0)];
    let game = after(game_with(0, &stock, json!({"core": 3}), &["O-16", "Ne-20"]), 86_400);
    // Their speeds are as 66 to 54.
    let made = [1000 - game.stock(nuclide("C-12")).0, game.stock(nuclide("Ne-20")).0];
    assert!(made[0].abs_diff(55) <= 1 && made[1].abs_diff(45) <= 1, "{made:?}");
}

#[test]
fn an_hour_second_by_second_is_an_hour_at_once() {
    let mut stepped = finished();
    for _ in 0..3600 {
        let energy = stepped.energy();
        stepped = after(stepped, 1);
        assert!(stepped.energy() >= energy);
    }
    assert_eq!(stepped, after(finished(), 3600));
}

#[test]
fn the_largest_numbers_stop_growing_and_do_no_harm() {
    let mut snapshot = json!(finished().snapshot());
    snapshot["energy"] = json!(u64::MAX);
    snapshot["stock"] = crate::nuclides().map(|of| (of.symbol(), u64::MAX)).collect::<Value>();
    let fusions = Reaction::all().filter(|reaction| reaction.is_fusion());
    snapshot["burners"] = fusions.map(|of| (of.product().symbol(), true)).collect::<Value>();
    let mut game = restored(snapshot);
    game.advance(u64::MAX);
    assert_eq!(game.energy().kev(), u64::MAX.into());
    for reaction in Reaction::all().step_by(9) {
        let _ = game.apply(&Action::Make(reaction, Amount::Max));
        assert!(!game.recipes(reaction.product().element()).is_empty());
        assert!(game.rates().energy().kev() >= 0 && !game.hint().step.is_empty());
    }
    assert_eq!(game.score().heaviest, Element::new(118).unwrap());
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_year_in_many_gaps_is_a_year_in_one(
        mut game in any_stage(),
        actions in prop::collection::vec(any_action(), 0..40),
        mut stops in prop::collection::vec((0..25_u32, 0..YEAR).prop_map(|(by, at)| at >> by), 1..30),
    ) {
        for action in actions {
            let _ = game.apply(&action);
        }
        let (start, whole) = (game.tick(), after(game.clone(), YEAR));
        stops.sort_unstable();
        for stop in stops {
            game.advance(start + stop);
            game = Elementary::restore(&game.snapshot()).unwrap();
        }
        game.advance(start + YEAR);
        prop_assert_eq!(game, whole);
    }

    #[test]
    fn burners_keep_every_nucleon_and_every_reserve(
        mut game in any_stage(),
        actions in prop::collection::vec(any_action(), 0..40),
        seconds in 1..5000_u64,
    ) {
        for action in actions {
            let _ = game.apply(&action);
        }
        while let Some(&order) = orders(&game).last() {
            game.apply(&Action::Cancel(order)).unwrap();
        }
        let later = after(game.clone(), seconds);
        let collected = u128::from(game.collected().0 * seconds * 1000);
        prop_assert_eq!(nucleons(&later), nucleons(&game) + collected);
        for of in crate::nuclides() {
            prop_assert!(later.stock(of).0 >= game.stock(of).0.min(game.reserve(of)), "{}", of);
        }
    }
}
