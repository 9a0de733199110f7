//! The reactions, against conservation laws and published values.

use geo_vermonter_rules::elements::{Element, Nuclide, Reaction, Term, Upgrade};

use crate::{element, nuclide, reaction};

fn total(side: &[Term], of: impl Fn(Nuclide) -> i32) -> i32 {
    side.iter().filter_map(|term| Some(of(term.nuclide()?) * i32::from(term.count))).sum()
}

#[test]
fn every_reaction_conserves_nucleons_and_charge() {
    let nucleons = |nuclide: Nuclide| nuclide.nucleons().into();
    let protons = |nuclide: Nuclide| nuclide.element().number().into();
    for reaction in Reaction::all() {
        let (inputs, outputs) = (reaction.inputs(), reaction.outputs());
        assert_eq!(total(inputs, nucleons), total(outputs, nucleons), "{reaction}");
        let charge_out = total(outputs, protons) - reaction.electrons();
        assert_eq!(total(inputs, protons), charge_out, "{reaction}");
    }
}

#[test]
fn energies_match_textbook_values() {
    let known = [
        ("H-2", 1.442),
        ("He-3", 5.493),
        ("He-4", 12.860),
        ("C-12", 7.275),
        ("O-16", 7.162),
        ("n", 2.216),
        ("B-11", -15.957),
        ("Rn-222", 4.871),
    ];
    for (product, mev) in known {
        let reaction = reaction(product);
        assert!((reaction.mev() - mev).abs() < 0.001, "{reaction}: {}", reaction.mev());
        assert!((reaction.energy().kev() as f64 - reaction.mev() * 1000.0).abs() <= 0.501);
    }
}

#[test]
fn binding_energy_peaks_at_nickel_62() {
    for (symbol, mev) in [("H-1", 0.0), ("He-4", 7.074), ("Fe-56", 8.790), ("U-238", 7.570)] {
        assert!((nuclide(symbol).binding_mev() - mev).abs() < 0.001, "{symbol}");
    }
    let peak = crate::nuclides().max_by(|a, b| a.binding_mev().total_cmp(&b.binding_mev()));
    assert_eq!(peak, Some(nuclide("Ni-62")));
}

/// Burners never draw on the store of energy, and rely on this.
#[test]
fn every_fusion_gives_energy_and_none_passes_nickel() {
    for fusion in Reaction::all().filter(|reaction| reaction.is_fusion()) {
        assert!(fusion.mev() > 0.0 && fusion.product().element() <= element("Ni"), "{fusion}");
    }
}

/// Machines rely on this when they make their own ingredients.
#[test]
fn each_reaction_makes_one_nuclide_of_its_own_from_earlier_ones() {
    let mut known = vec![Nuclide::PROTON];
    for reaction in Reaction::all() {
        let mut ingredients = reaction.inputs().iter().filter_map(|term| term.nuclide());
        assert!(ingredients.all(|nuclide| known.contains(&nuclide)), "{reaction}");
        let first = reaction.outputs()[0];
        assert_eq!((first.count, first.nuclide()), (1, Some(reaction.product())), "{reaction}");
        known.push(reaction.product());
    }
}

#[test]
fn elements_are_found_in_the_way_that_nature_or_history_found_them() {
    let first = |element: Element| element.reactions().next().unwrap();
    for (symbols, upgrade) in [
        ("He C O Si Fe Ni", Upgrade::Core),
        ("Li Be B", Upgrade::Spallation),
        ("Cu Tc Au Bi", Upgrade::NeutronSource),
        ("Th U Es Fm", Upgrade::Burst),
        ("Po At Rn Fr Ra Ac Pa", Upgrade::Vault),
        ("Pu Cm Md Sg Nh Og", Upgrade::Accelerator),
    ] {
        for symbol in symbols.split(' ') {
            assert_eq!(first(element(symbol)).needs().0, upgrade, "{symbol}");
        }
    }
    assert_eq!(first(Element::new(118).unwrap()).to_string(), "Cf-249 + Ca-48 -> Og-294 + 3 n");
}

#[test]
fn the_note_of_every_chain_says_that_it_is_one_step() {
    for reaction in Reaction::all() {
        let particles = |side: &[Term]| side.iter().map(|term| term.count).sum::<u16>();
        let is_chain = particles(reaction.inputs()) > 2
            || reaction.electrons().abs() > 1
            || (reaction.electrons() != 0 && reaction.inputs().len() > 1);
        assert!(!is_chain || reaction.note().contains(" one "), "{reaction}");
    }
}
