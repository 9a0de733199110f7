use std::collections::BTreeSet;

use geo_vermonter_rules::elements::guide::{Entry, Family, State, table_position};

use crate::{GUIDE, element, symbols};

fn those(keep: impl Fn(&Entry) -> bool) -> String {
    symbols(crate::entries().filter(|entry| keep(entry)))
}

#[test]
fn the_table_is_laid_out_as_on_a_classroom_wall() {
    let wall = [
        "H  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  He",
        "Li Be .  .  .  .  .  .  .  .  .  .  B  C  N  O  F  Ne",
        "Na Mg .  .  .  .  .  .  .  .  .  .  Al Si P  S  Cl Ar",
        "K  Ca Sc Ti V  Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr",
        "Rb Sr Y  Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I  Xe",
        "Cs Ba .  Hf Ta W  Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn",
        "Fr Ra .  Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og",
        ".  .  La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu .",
        ".  .  Ac Th Pa U  Np Pu Am Cm Bk Cf Es Fm Md No Lr .",
    ];
    let mut laid = vec![vec!["."; 18]; 9];
    for entry in crate::entries() {
        let (row, column) = table_position(entry.number).unwrap();
        laid[usize::from(row) - 1][usize::from(column) - 1] = &entry.symbol;
        let place = if row <= 7 { (row, Some(column)) } else { (row - 2, None) };
        assert_eq!((entry.period, entry.group), place, "{}", entry.name);
    }
    assert_eq!(laid, wall.map(|row| row.split_whitespace().collect::<Vec<_>>()));
}

#[test]
fn only_the_numbers_1_to_118_are_elements() {
    for number in 0..=u8::MAX {
        let expected = (1..=118).contains(&number).then_some(number);
        assert_eq!(GUIDE.entry(number).map(|entry| entry.number), expected);
        assert_eq!(table_position(number).is_some(), expected.is_some());
    }
}

#[test]
fn masses_and_main_isotopes_are_the_published_ones() {
    for (symbol, name, mass, mass_number) in [
        ("H", "Hydrogen", "1.008", 1),
        ("C", "Carbon", "12.011", 12),
        ("Fe", "Iron", "55.845", 56),
        ("Ni", "Nickel", "58.6934", 58),
        ("Sn", "Tin", "118.710", 120),
        ("Cs", "Caesium", "132.90545196", 133),
        ("Pb", "Lead", "207.2", 208),
        ("Po", "Polonium", "[209]", 209),
        ("U", "Uranium", "238.02891", 238),
        ("Pu", "Plutonium", "[244]", 244),
        ("Og", "Oganesson", "[294]", 294),
    ] {
        let entry = element(symbol);
        assert_eq!((&*entry.name, &*entry.mass, entry.mass_number), (name, mass, mass_number));
    }
}

#[test]
fn a_mass_is_in_brackets_just_where_there_is_no_standard_weight() {
    for entry in crate::entries() {
        if matches!(entry.number, 43 | 61 | 84..=89 | 93..) {
            assert_eq!(entry.mass, format!("[{}]", entry.mass_number));
        } else {
            let weight: f64 = entry.mass.parse().unwrap();
            assert!((weight - f64::from(entry.mass_number)).abs() < 3.0, "{}", entry.name);
        }
    }
}

#[test]
fn shells_hold_every_electron_and_none_is_overfull() {
    for entry in crate::entries() {
        assert_eq!(entry.shells.iter().sum::<u8>(), entry.number);
        assert!(entry.shells.iter().zip(1..).all(|(&held, n)| held <= 2 * n * n), "{}", entry.name);
    }
    assert_eq!(element("Na").shells, [2, 8, 1]);
    assert_eq!(element("Cr").shells, [2, 8, 13, 1]);
    assert_eq!(element("Pd").shells, [2, 8, 18, 18]);
    assert_eq!(element("U").shells, [2, 8, 18, 32, 21, 9, 2]);
}

#[test]
fn eleven_elements_are_gases_and_two_are_liquids() {
    assert_eq!(those(|it| it.state == State::Gas), "H He N O F Ne Cl Ar Kr Xe Rn");
    assert_eq!(those(|it| it.state == State::Liquid), "Br Hg");
}

#[test]
fn no_state_is_claimed_for_an_element_that_nobody_has_seen() {
    assert_eq!(
        those(|it| matches!(it.state, State::PredictedSolid | State::Unknown)),
        those(|it| matches!(it.number, 85 | 87 | 100..))
    );
}

#[test]
fn families_have_their_usual_members() {
    for (family, name, members) in [
        (Family::AlkaliMetal, "Alkali metal", "Li Na K Rb Cs Fr"),
        (Family::AlkalineEarthMetal, "Alkaline earth metal", "Be Mg Ca Sr Ba Ra"),
        (Family::Metalloid, "Metalloid", "B Si Ge As Sb Te"),
        (Family::Nonmetal, "Nonmetal", "H C N O P S Se"),
        (Family::Halogen, "Halogen", "F Cl Br I At Ts"),
        (Family::NobleGas, "Noble gas", "He Ne Ar Kr Xe Rn Og"),
        (Family::Lanthanide, "Lanthanide", &those(|it| matches!(it.number, 57..=71))),
        (Family::Actinide, "Actinide", &those(|it| matches!(it.number, 89..=103))),
    ] {
        assert_eq!((&*family.to_string(), &*those(|it| it.family == family)), (name, members));
    }
}

#[test]
fn discoveries_are_credited_as_in_the_history_books() {
    for (symbol, year, discoverer, place) in [
        ("H", 1766, "Henry Cavendish", "England"),
        ("Nd", 1885, "Auer von Welsbach", "Austria"),
        ("Fr", 1939, "Marguerite Perey", "France"),
        ("Ra", 1898, "Marie Curie", "France"),
        ("Nh", 2004, "RIKEN", "Japan"),
    ] {
        let entry = element(symbol);
        assert_eq!(entry.discovery_year, Some(year));
        assert_eq!(entry.discovery_place.as_deref(), Some(place));
        assert!(entry.discoverers.contains(discoverer), "{}", entry.discoverers);
    }
    let undated = "C S Fe Cu Zn As Ag Sn Sb Au Hg Pb Bi";
    assert_eq!(those(|it| it.discovery_year.is_none()), undated);
    assert_eq!(those(|it| it.discovery_place.is_none()), undated);
}

#[test]
fn every_element_has_short_whole_sentences_of_its_own() {
    let mut seen = BTreeSet::new();
    for text in crate::entries().flat_map(|it| [&it.description, &it.uses, &it.origin]) {
        assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "{text}");
        assert!((40..=240).contains(&text.len()) && text.matches(". ").count() <= 1, "{text}");
        assert!(seen.insert(text), "{text}");
    }
    assert_eq!(seen.len(), 3 * 118);
}
