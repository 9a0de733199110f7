//! Making, buying, and what the screen is told.

use geo_vermonter_rules::elements::Amount::{Max, One, Ten};
use geo_vermonter_rules::elements::{
    Action, Burner, Count, Effect, Element, Elementary, Missing, Place, Refused, Score, Status,
    Upgrade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use serde_json::json;

use crate::{any_action, any_stage, element, game_with, make, nuclide, reaction, seeded};

fn stocks<const N: usize>(game: &Elementary, symbols: [&str; N]) -> [u64; N] {
    symbols.map(|symbol| game.stock(nuclide(symbol)).0)
}

fn discovered(effect: Result<Effect, Refused>) -> Option<Element> {
    let Ok(Effect::Made { discovered, .. }) = effect else { panic!("{effect:?}") };
    discovered
}

fn nucleons(game: &Elementary) -> u64 {
    crate::nuclides().map(|of| game.stock(of).0 * u64::from(of.nucleons())).sum()
}

/// Copper has been found, and the first neutron source bought.
fn with_copper(mev: u64, iron: u64, neutrons: u64) -> Elementary {
    let stock =
        [("Fe-52", 0), ("Ni-56", 0), ("Fe-56", iron), ("n", neutrons), ("Co-59", 0), ("Cu-63", 0)];
    game_with(mev, &stock, json!({"core": 9, "collectors": 18, "neutron_source": 1}), &[])
}

#[test]
fn the_proton_proton_chain_turns_four_hydrogen_into_helium_and_26_7_mev() {
    let mut game = Elementary::begin(0);
    assert_eq!((game.hint().place, game.hint().goal.as_str()), (Place::Gather, "Discover helium"));
    for action in [Action::Gather; 3].into_iter().chain([make("H-2", One); 2]) {
        game.apply(&action).unwrap();
    }
    assert_eq!(discovered(game.apply(&make("He-3", Max))), Some(element("He")));
    assert_eq!(discovered(game.apply(&make("He-4", One))), None);
    assert_eq!(stocks(&game, ["H-1", "H-2", "He-3", "He-4"]), [2, 0, 0, 1]);
    assert_eq!(game.energy().to_string(), "26.73 MeV");
}

#[test]
fn ten_is_all_or_nothing_and_max_is_all_that_can_be() {
    let mut game = game_with(0, &[("H-1", 15)], json!({}), &[]);
    let refusal = game.apply(&make("H-2", Ten)).unwrap_err();
    assert_eq!(refusal.to_string(), "That needs 5 more hydrogen-1.");
    assert_eq!(game.recipes(Element::HYDROGEN)[0].most, Count(7));
    game.apply(&make("H-2", Max)).unwrap();
    assert_eq!(stocks(&game, ["H-1", "H-2"]), [1, 7]);
    assert!(game.apply(&make("H-2", Max)).is_err());
}

#[test]
fn the_table_shows_what_is_found_ready_next_and_unknown() {
    let stock = [("He-3", 1), ("He-4", 3)];
    let cool = game_with(0, &stock, json!({"core": 1}), &[]);
    let status = |game: &Elementary| ["He", "C", "O"].map(|of| game.cell(element(of)).status);
    assert_eq!(status(&cool), [Status::Found, Status::Next, Status::Unknown]);
    assert_eq!(cool.cell(element("He")).stock, Count(4));
    assert_eq!(cool.recipes(element("C"))[0].missing, [Missing::Upgrade(Upgrade::Core, 2)]);
    let hot = game_with(0, &stock, json!({"core": 2}), &[]);
    assert_eq!(status(&hot), [Status::Found, Status::Ready, Status::Unknown]);
}

#[test]
fn a_machine_charges_its_running_cost_apart_from_the_energy_of_the_reaction() {
    let mut game = game_with(30, &[("H-1", 2), ("C-12", 2)], json!({"spallation": 1}), &[]);
    let recipe = &game.recipes(element("B"))[0];
    assert_eq!((recipe.running.kev(), recipe.reaction.energy().kev()), (10_000, -15_957));
    game.apply(&make("B-11", One)).unwrap();
    assert_eq!(game.energy().kev(), 30_000 - 10_000 - 15_957);
    let refusal = game.apply(&make("B-11", One)).unwrap_err();
    assert_eq!(refusal.to_string(), "That needs 21.91 MeV more energy.");
}

#[test]
fn machines_make_their_own_ingredients_from_iron_and_neutrons() {
    let mut game = with_copper(10_000, 12, 75);
    // Three runs at 50 MeV: cobalt and nickel, and then the copper.
    let recipe = &game.recipes(element("Cu"))[0];
    assert_eq!((recipe.running.kev(), recipe.fetching.kev()), (50_000, 100_000));
    game.apply(&make("Cu-63", Max)).unwrap();
    assert_eq!(stocks(&game, ["Fe-56", "n", "Co-59", "Ni-60", "Cu-63"]), [2, 5, 0, 0, 10]);
    let missing = &game.recipes(element("Cu"))[0].missing;
    assert_eq!(missing, &[Missing::Nuclei(nuclide("n"), Count(2))]);
}

#[test]
fn a_machine_never_discovers_an_element_on_the_way_to_another() {
    let mut game = with_copper(1 << 40, 100, 1000);
    let refusal = game.apply(&make("Ga-69", One));
    assert_eq!(refusal, Err(Refused::Needs(Missing::Element(element("Zn")))));
}

#[test]
fn tuning_is_paid_only_for_the_first_run() {
    let mut game = with_copper(1 << 40, 100, 1000);
    assert!(game.recipes(element("Zn"))[0].tuning.kev() > 1_000_000);
    assert_eq!(discovered(game.apply(&make("Zn-66", One))), Some(element("Zn")));
    let before = game.energy().kev();
    game.apply(&make("Zn-66", One)).unwrap();
    assert!(before - game.energy().kev() < 4 * 50_000);
}

#[test]
fn machines_make_the_nuclei_that_an_upgrade_costs() {
    let mut game = with_copper(1 << 40, 100, 1000);
    let offer = game.workshop().remove(0);
    assert_eq!((offer.level, offer.nuclei), (19, Some((nuclide("Cu-63"), Count(50)))));
    assert_eq!(offer.fetching.kev(), 50 * 3 * 50_000);
    let effect = game.apply(&Action::Buy(Upgrade::Collectors));
    assert_eq!(effect, Ok(Effect::Bought(Upgrade::Collectors, 19)));
    assert_eq!(stocks(&game, ["Fe-56", "n", "Cu-63"]), [50, 650, 0]);
}

#[test]
fn the_workshop_opens_with_only_what_a_new_player_can_use() {
    let on_sale =
        |game: Elementary| game.workshop().iter().map(|of| of.upgrade).collect::<Vec<_>>();
    assert_eq!(on_sale(Elementary::begin(0)), [Upgrade::Collectors, Upgrade::Core]);
    let mut hottest = game_with(1 << 40, &[], json!({"core": 9}), &[]);
    assert_eq!(hottest.apply(&Action::Buy(Upgrade::Core)), Err(Refused::Complete));
    assert_eq!(on_sale(hottest), [Upgrade::Collectors]);
}

#[test]
fn a_burner_is_built_once_for_a_fusion_that_has_been_run_by_hand() {
    let mut game = game_with(100, &[("H-1", 2)], json!({}), &[]);
    let build = Action::Build(reaction("H-2"));
    assert_eq!(game.apply(&build), Err(Refused::Needs(Missing::FirstRun)));
    assert_eq!(game.apply(&Action::Switch(reaction("H-2"), true)), Err(Refused::NotBuilt));
    game.apply(&make("H-2", One)).unwrap();
    game.apply(&build).unwrap();
    assert_eq!(game.energy().kev(), 100_000 + 1442 - 15_000);
    let burner = game.recipes(Element::HYDROGEN)[0].burner;
    assert!(matches!(burner, Some(Burner::Built { on: true, .. })));
    assert_eq!(game.holdings(Element::HYDROGEN)[0].reserve, Some(Count(10)));
    assert_eq!(game.apply(&build), Err(Refused::AlreadyBuilt));
    assert_eq!(game.apply(&Action::Build(reaction("Au-197"))), Err(Refused::NotFusion));
}

#[test]
fn games_rank_by_their_heaviest_element_and_then_by_its_amount() {
    let best_first = [("Og-294", 1), ("Au-197", u64::MAX / 1000), ("Au-197", 2), ("Au-197", 0)];
    let points = best_first.map(|stock| game_with(0, &[stock], json!({}), &[]).standing().score);
    assert!(points.is_sorted_by(|better, worse| better > worse), "{points:?}");
    assert_eq!(Score::from_points(points[2]).unwrap().to_string(), "Gold (79) × 2");
    assert_eq!([-1, 0, i64::MAX].map(Score::from_points), [None; 3]);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn refusals_change_nothing_and_reactions_keep_every_nucleon(
        mut game in any_stage(),
        actions in prop::collection::vec(any_action(), 0..60),
    ) {
        for action in actions {
            let before = game.clone();
            match game.apply(&action) {
                Err(_) => prop_assert_eq!(&game, &before),
                Ok(Effect::Made { .. }) if before.queue().is_empty() => prop_assert_eq!(nucleons(&game), nucleons(&before)),
                Ok(_) => {}
            }
        }
    }

    #[test]
    fn the_screen_promises_just_what_the_rules_allow(
        mut game in any_stage(),
        actions in prop::collection::vec(any_action(), 0..20),
        number in 0..=118_u8,
    ) {
        for action in actions {
            let _ = game.apply(&action);
        }
        for offer in game.workshop() {
            let bought = game.clone().apply(&Action::Buy(offer.upgrade));
            prop_assert_eq!(bought.err(), offer.missing.first().copied().map(Refused::Needs));
        }
        for recipe in game.recipes(Element::new(number).unwrap()) {
            let made = match game.clone().apply(&Action::Make(recipe.reaction, Max)) {
                Ok(Effect::Made { count, .. }) => count,
                _ => Count(0),
            };
            prop_assert_eq!((made, made.0 > 0), (recipe.most, recipe.missing.is_empty()));
        }
        for element in Element::all().filter(|element| !game.has_found(*element)) {
            let first = Action::Make(element.reactions().next().unwrap(), One);
            let is_ready = game.cell(element).status == Status::Ready;
            prop_assert_eq!(game.clone().apply(&first).is_ok(), is_ready);
        }
    }
}
