//! The production screen.

use geo_vermonter_rules::elements::{
    Action, Activity, Challenge, Elementary, Nuclide, Rate, StarKind, Upgrade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use serde_json::json;

use crate::{after, any_stage, finished, game_with, nuclide, reaction, seeded};

fn sun(collectors: u8) -> Elementary {
    let stock = ["H-1", "H-2", "He-3", "He-4"].map(|symbol| (symbol, 10));
    let levels = json!({"collectors": collectors});
    after(game_with(10_000, &stock, levels, &["H-2", "He-3", "He-4"]), 60)
}

fn activities(game: &Elementary) -> Vec<Activity> {
    game.production(&game.rates()).lines.iter().map(|line| line.activity).collect()
}

#[test]
fn the_bottleneck_is_hydrogen_and_then_the_burners() {
    let told = |game: Elementary| (game.bottleneck().sentence, game.bottleneck().remedy.unwrap());
    let short = "Hydrogen is short: collectors bring 2 a second, and burners could take 4.";
    assert_eq!(told(sun(1)), (short.to_owned(), Action::Buy(Upgrade::Collectors)));
    let slow = "Burners are the limit: they take 4 hydrogen a second, and collectors bring 9.";
    assert_eq!(told(sun(4)), (slow.to_owned(), Action::Buy(Upgrade::Core)));
    assert_eq!(activities(&sun(1))[0], Activity::Short(Nuclide::PROTON));
    assert_eq!(activities(&sun(4)), [Activity::Full; 3]);
}

#[test]
fn the_remedy_for_a_bottleneck_brings_more_energy() {
    let blunders =
        [Action::Switch(reaction("He-3"), false), Action::Keep(Nuclide::PROTON, 1_000_000)];
    let stalled = blunders.map(|blunder| {
        let mut game = sun(2);
        game.apply(&blunder).unwrap();
        game
    });
    for game in [sun(1), sun(4)].into_iter().chain(stalled) {
        let mut eased = game.clone();
        eased.apply(&game.bottleneck().remedy.unwrap()).unwrap();
        let [before, now] = [game, eased].map(|game| after(game, 600).rates().energy());
        assert!(now.kev() > before.kev() * 3 / 2, "{before}, then {now}");
    }
}

#[test]
fn a_line_has_the_flows_of_its_equation() {
    let game = sun(4);
    let helium = &game.production(&game.rates()).lines[2];
    assert_eq!(helium.takes, [(nuclide("He-3"), Rate(-2000))]);
    assert_eq!(helium.gives, [(nuclide("He-4"), Rate(1000)), (Nuclide::PROTON, Rate(2000))]);
    assert_eq!((helium.energy.kev(), helium.net), (12_860, Rate(1000)));
}

#[test]
fn the_burners_of_an_earlier_star_wait_for_the_core_to_heat() {
    let mut game = finished();
    game.apply(&Action::Supernova(StarKind::Giant, Some(Challenge::Runaway))).unwrap();
    let game = after(game, 600);
    assert_eq!(activities(&game)[3].to_string(), "Waits for Core heat 2");
    assert!(game.stock(nuclide("He-4")).0 > 100 && game.stock(nuclide("C-12")).0 == 0);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_lines_add_up_to_the_energy_of_the_whole(game in any_stage()) {
        let game = after(game, 600);
        let production = game.production(&game.rates());
        let sum: i128 = production.lines.iter().map(|line| line.energy.kev()).sum();
        let whole = production.energy.kev();
        prop_assert!((sum - whole).abs() * 20 <= whole, "{} against {}", sum, whole);
    }
}
