//! The star that is drawn, supernovae, the kinds of star, and challenges.

use geo_vermonter_rules::elements::{
    Action, Advance, Challenge, Count, Effect, Elementary, Missing, Order, Refused, Reward,
    StarKind, Upgrade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use serde_json::json;

use crate::player::Player;
use crate::{
    PLAYED, after, any_action, any_stage, element, finished, follow_hints, game_with, nuclide,
    seeded,
};

fn reborn(mut game: Elementary, kind: StarKind, challenge: Option<Challenge>) -> Elementary {
    game.apply(&Action::Supernova(kind, challenge)).expect("the core is iron");
    game
}

fn shells(game: &Elementary) -> Vec<&'static str> {
    game.star().shells.iter().map(|shell| shell.element.symbol()).collect()
}

#[test]
fn the_star_swells_and_grows_the_shells_of_a_real_one() {
    let (young, middling, old) = (Elementary::begin(0), &PLAYED.1[1], &PLAYED.1[2]);
    assert_eq!((shells(&young), shells(middling)), (vec!["H"], vec!["H", "He", "C"]));
    assert_eq!(shells(old), ["H", "He", "C", "Ne", "O", "Si", "Fe"]);
    let burning: Vec<_> = middling.star().shells.iter().map(|shell| shell.is_burning).collect();
    assert_eq!(burning, [true, true, false]);
    assert!([&young, middling, old].map(|game| game.star().radius).is_sorted_by(|a, b| a < b));
    assert_eq!(
        middling.star().description,
        "First star, with a core at 100 million K. From the outside in: hydrogen, helium, carbon."
    );
}

#[test]
fn a_supernova_needs_a_core_of_iron() {
    let blast = Action::Supernova(StarKind::Giant, None);
    let needs = |missing| Err(Refused::Needs(missing));
    assert_eq!(PLAYED.1[1].clone().apply(&blast), needs(Missing::Element(element("Fe"))));
    let mut young = reborn(finished(), StarKind::Giant, Some(Challenge::Runaway));
    assert_eq!(young.apply(&blast), needs(Missing::Upgrade(Upgrade::Core, 9)));
}

#[test]
fn metals_are_the_fifth_root_of_what_was_thrown_out() {
    // A hundredth stays, so 32 million nucleons go. Helium is no metal, and iron holds the rank.
    let stock = [("He-4", 1 << 30), ("O-16", 2_020_202), ("Fe-52", 7)];
    let mut game = game_with(0, &stock, json!({"core": 9}), &[]);
    let effect = game.apply(&Action::Supernova(StarKind::Pair, None));
    assert_eq!(effect, Ok(Effect::Exploded(StarKind::Pair, Count(200))));
    assert_eq!([nuclide("O-16"), nuclide("Fe-52")].map(|of| game.stock(of).0), [20_202, 7]);
    assert_eq!(game.collected(), Count(2 * 3));
}

#[test]
fn a_dwarf_leaves_more_metals_than_a_pair() {
    let [dwarf, pair] = [StarKind::Dwarf, StarKind::Pair].map(|kind| {
        let game = after(reborn(PLAYED.1[2].clone(), kind, None), 86_400);
        game.preview(StarKind::Giant, None).metals
    });
    assert!(dwarf * 100 > pair * 125, "{dwarf} against {pair}");
}

#[test]
fn each_kind_of_star_is_the_quickest_through_elements_of_its_own() {
    let mut player = Player::new(false);
    for (from, to, best) in
        [(27, 37, StarKind::Giant), (37, 62, StarKind::Dwarf), (83, 100, StarKind::Pair)]
    {
        player = player.find(from);
        let seconds = StarKind::ALL.map(|kind| {
            let mut game = reborn(player.save.game().clone(), kind, None);
            follow_hints(&mut game, |game| game.found() >= to)
        });
        println!("from {from} to {to}, as {:?}: {seconds:?} s", StarKind::ALL);
        let is_clear =
            |kind| kind == best || seconds[best as usize] * 11 < seconds[kind as usize] * 10;
        assert!(StarKind::ALL.into_iter().all(is_clear), "{best:?}: {seconds:?}");
    }
}

#[test]
fn every_challenge_can_be_beaten_and_pays_once() {
    for challenge in Challenge::ALL {
        let mut game = PLAYED.1[3].clone();
        let bonus = game.bonus(challenge.reward());
        for is_first in [true, false] {
            game = reborn(game, StarKind::Giant, Some(challenge));
            let start = game.clone();
            let seconds = follow_hints(&mut game, |game| game.challenge().is_none());
            println!("{challenge:?}: {seconds} s");
            assert_eq!(game.advances_since(&start).contains(&Advance::Beat(challenge)), is_first);
        }
        assert!(game.bonus(challenge.reward()) >= bonus + 25 && game.has_beaten(challenge));
    }
}

#[test]
fn a_short_life_is_too_short_for_a_star_with_few_metals() {
    let mut game = reborn(PLAYED.1[2].clone(), StarKind::Giant, Some(Challenge::ShortLife));
    assert_eq!(after(game.clone(), 40).time_left().unwrap().0, 200_000);
    let seconds = follow_hints(&mut game, |game| game.challenge().is_none());
    assert!(!game.has_beaten(Challenge::ShortLife), "{seconds} s");
    assert_eq!(game.bonus(Reward::Machines), 0);
}

#[test]
fn a_handicap_holds_until_the_challenge_is_given_up() {
    let mut dark = reborn(finished(), StarKind::Dwarf, Some(Challenge::FirstLight));
    let without_metals = dark.collected();
    assert!(dark.apply(&Action::Queue(Order::Regrow)).is_err());
    dark.apply(&Action::GiveUp).unwrap();
    assert!(dark.collected().0 > 5 * without_metals.0 && !dark.has_beaten(Challenge::FirstLight));
    assert_eq!(dark.apply(&Action::GiveUp), Err(Refused::NoChallenge));

    let mut runaway = reborn(finished(), StarKind::Dwarf, Some(Challenge::Runaway));
    follow_hints(&mut runaway, |game| game.level(Upgrade::Collectors) == 10);
    let refusal = runaway.apply(&Action::Buy(Upgrade::Collectors)).unwrap_err();
    assert_eq!(refusal.to_string(), "That needs the end of the Runaway Star challenge.");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_supernova_does_what_its_preview_says_and_keeps_the_rank(
        mut game in any_stage(),
        actions in prop::collection::vec(any_action(), 0..10),
        kind in prop::sample::select(&StarKind::ALL[..]),
        challenge in prop::option::of(prop::sample::select(&Challenge::ALL[..])),
    ) {
        for action in actions {
            let _ = game.apply(&action);
        }
        let (before, preview) = (game.clone(), game.preview(kind, challenge));
        let result = game.apply(&Action::Supernova(kind, challenge));
        prop_assert_eq!(result.err(), preview.missing.map(Refused::Needs));
        prop_assert_eq!((game.found(), game.score()), (before.found(), before.score()));
        if result.is_ok() {
            prop_assert_eq!((game.metals(), game.star().kind), (preview.metals, Some(kind)));
            prop_assert!(preview.lost.contains(&"Core heat 9".to_owned()));
            prop_assert_eq!(game.level(Upgrade::Accelerator), before.level(Upgrade::Accelerator));
        }
        let star = game.star();
        prop_assert!(star.radius <= 1000 && star.shells.is_sorted_by(|a, b| a.radius > b.radius));
    }
}
