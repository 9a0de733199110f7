use proptest::prelude::*;

use crate::{GUIDE, seeded, symbols};

fn found(typed: &str) -> String {
    symbols(GUIDE.search(typed))
}

#[track_caller]
fn assert_first(typed: &str, expected: &str) {
    let all = found(typed);
    assert!(format!("{all} ").starts_with(&format!("{expected} ")), "{typed:?} finds {all}");
}

#[test]
fn every_element_comes_first_for_its_number_symbol_or_name() {
    for entry in crate::entries() {
        for typed in [entry.number.to_string(), entry.symbol.to_lowercase(), entry.name.clone()] {
            assert_first(&typed, &entry.symbol);
        }
    }
}

#[test]
fn a_symbol_comes_before_the_names_that_begin_with_it() {
    assert_eq!(found("ca"), "Ca C Cd Cs Cf");
    assert_eq!(found("26"), "Fe");
    assert_first("tin", "Sn Pt");
}

#[test]
fn case_accents_and_punctuation_are_forgiven() {
    for typed in ["  IRON ", "iron?", "element 26", "#26"] {
        assert_first(typed, "Fe");
    }
    for typed in ["segre", "SEGRÈ", "Segre\u{300}"] {
        assert_eq!(found(typed), "Tc At");
    }
}

#[test]
fn british_and_american_spellings_find_the_same() {
    for (british, american) in [
        ("aluminium", "aluminum"),
        ("sulphur", "sulfur"),
        ("sulphuric acid", "sulfuric acid"),
        ("caesium", "cesium"),
        ("fertiliser", "fertilizer"),
        ("grey vapour", "gray vapor"),
        ("jewellery", "jewelry"),
        ("tyres", "tires"),
    ] {
        assert!(!found(british).is_empty(), "{british}");
        assert_eq!(found(british), found(american));
    }
    for (typed, symbol) in [("sulp", "S"), ("ces", "Cs"), ("aluminum", "Al"), ("wolfram", "W")] {
        assert_first(typed, symbol);
    }
}

#[test]
fn a_family_state_group_or_period_finds_its_members_first() {
    assert_first("noble gases", "He Ne Ar Kr Xe Rn Og");
    assert_first("halog", "F Cl Br I At Ts");
    assert_first("Alkali metals", "Li Na K Rb Cs Fr");
    assert_first("non-metal", "H C N O P S Se");
    assert_first("liquid", "Br Hg");
    assert_first("group 11", "Cu Ag Au Rg");
    assert_first("period 2", "Li Be B C N O F Ne");
}

#[test]
fn words_of_the_prose_and_the_discovery_are_found() {
    assert_eq!(found("smoke detector"), "Am");
    assert_eq!(found("banana"), "K");
    assert_eq!(found("dinosaurs impact"), "Ir");
    assert_eq!(found("1898"), "Ne Kr Xe Po Ra");
    assert_eq!(found("battery"), found("batteries"));
    assert_first("gold", "Au");
}

#[test]
fn nothing_typed_finds_all_and_nonsense_finds_none() {
    assert!(GUIDE.search(" ").into_iter().eq(crate::entries()));
    for typed in ["kryptonite", "119", "0", "水", &"z".repeat(1_000_000)] {
        assert_eq!(found(typed), "");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_search_lists_an_element_once_at_most(typed in "[a-z ]{0,4}|.{0,120}") {
        let mut numbers: Vec<_> = GUIDE.search(&typed).iter().map(|entry| entry.number).collect();
        numbers.sort_unstable();
        prop_assert!(numbers.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn the_beginning_of_an_elements_uses_finds_it(number in 1..=118_u8, length in 8..40_usize) {
        let entry = GUIDE.entry(number).unwrap();
        let typed: String = entry.uses.chars().take(length).collect();
        prop_assert!(GUIDE.search(&typed).contains(&entry));
    }
}
