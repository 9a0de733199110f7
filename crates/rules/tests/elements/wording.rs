//! The text that the screen is given.

use geo_vermonter_rules::Millis;
use geo_vermonter_rules::elements::{Count, Element, Holding, Rate, Reaction, Upgrade};
use geo_vermonter_rules::endless::Span;
use serde_json::json;

use crate::{element, game_with, nuclide, reaction};

#[test]
fn names_and_equations_are_plain() {
    assert_eq!(nuclide("He-4").to_string(), "helium-4");
    assert_eq!((element("Au").number(), element("Au").name()), (79, "Gold"));
    assert_eq!(reaction("H-2").to_string(), "2 H-1 -> H-2 + e+");
    assert_eq!(reaction("Fe-56").to_string(), "Ni-56 + 2 e- -> Fe-56");
    assert_eq!(Element::new(119), None);
}

#[test]
fn the_tables_hold_only_short_lines_of_latin_1() {
    let notes = Reaction::all().map(Reaction::note);
    assert!(notes.into_iter().all(|note| note.len() <= 130 && note.ends_with('.')));
    let tables = [
        geo_vermonter_data::REACTIONS,
        geo_vermonter_data::UPGRADES,
        geo_vermonter_data::ACHIEVEMENTS,
    ];
    assert!(tables.concat().chars().all(|letter| letter <= 'ÿ'));
    assert_eq!(Upgrade::Core.benefit(1).as_deref(), Some("15 million K"));
}

#[test]
fn huge_amounts_are_short_and_never_rounded_up() {
    let counts = [0, 999, 1000, 1239, 45_000_000, 999_999_999_999].map(|n| Count(n).to_string());
    assert_eq!(counts, ["0", "999", "1k", "1.23k", "45M", "999B"]);
    let rates = [0, 250, -3_100_000].map(|thousandths| Rate(thousandths).to_string());
    assert_eq!(rates, ["0/s", "+0.25/s", "-3.1k/s"]);
    let energy = |mev| game_with(mev, &[], json!({}), &[]).energy().to_string();
    assert_eq!(
        [0, 250, 1999, 12_345_678].map(energy),
        ["0 MeV", "250 MeV", "1.999 GeV", "12.34 TeV"]
    );
    assert_eq!(reaction("C-12").energy().to_string(), "7.275 MeV");
    assert_eq!(reaction("B-11").energy().to_string(), "-15.95 MeV");
}

#[test]
fn lengths_of_time_use_their_largest_plain_unit() {
    let spans = [1, 119, 170, 28_800, 259_200].map(|s| Span(Millis(s * 1000)).to_string());
    assert_eq!(spans, ["1 second", "119 seconds", "3 minutes", "8 hours", "3 days"]);
}

#[test]
fn reserves_step_through_round_numbers() {
    assert_eq!([0, 10, 37, u64::MAX].map(Holding::reserve_above), [1, 20, 50, u64::MAX]);
    assert_eq!([0, 1, 10, 37].map(Holding::reserve_below), [0, 0, 5, 20]);
}
