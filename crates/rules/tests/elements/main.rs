//! Elementary, and the endless games' saves, through their public interface.

mod burners;
mod pace;
mod physics;
mod play;
mod player;
mod saves;
mod stages;
mod wording;

use std::sync::LazyLock;

use geo_vermonter_rules::elements::{
    Action, Amount, Element, Elementary, Nuclide, Reaction, Snapshot, Upgrade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use player::Player;

const YEAR: u64 = 365 * 24 * 3600;

/// The reference player's whole game, and its state when it had found 2, 8, 27, 60 and 118.
static PLAYED: LazyLock<(Player, Vec<Elementary>)> = LazyLock::new(|| {
    let (mut player, mut stages) = (Player::new(), Vec::new());
    for elements in [2, 8, 27, 60, 118] {
        player = player.find(elements);
        stages.push(player.save.game().clone());
    }
    (player, stages)
});

fn finished() -> Elementary {
    PLAYED.0.save.game().clone()
}

fn nuclides() -> impl Iterator<Item = Nuclide> {
    let hydrogen = serde_json::from_value("H-1".into()).expect("it is in the game");
    std::iter::once(hydrogen).chain(Reaction::all().map(Reaction::product))
}

fn nuclide(symbol: &str) -> Nuclide {
    nuclides()
        .find(|it| it.symbol() == symbol)
        .unwrap_or_else(|| panic!("{symbol} is not in the game"))
}

fn reaction(product: &str) -> Reaction {
    Reaction::all().find(|it| it.product() == nuclide(product)).expect("it is made by a reaction")
}

fn element(symbol: &str) -> Element {
    Element::all().find(|element| element.symbol() == symbol).expect("it is an element")
}

fn make(product: &str, amount: Amount) -> Action {
    Action::Make(reaction(product), amount)
}

fn snapshot(mev: u64, stock: &[(&str, u64)], levels: Value, burners: &[&str]) -> Value {
    let stock: Value = stock.iter().map(|(symbol, count)| (*symbol, count * 1000)).collect();
    let burners: Value = burners.iter().map(|product| (*product, true)).collect();
    json!({"tick": 0, "acted": 0, "opened": 0, "energy": mev * 1000, "stock": stock,
        "levels": levels, "burners": burners, "reserves": {}})
}

/// A game with so much energy, in which just these nuclides have been made.
fn game_with(mev: u64, stock: &[(&str, u64)], levels: Value, burners: &[&str]) -> Elementary {
    restored(snapshot(mev, stock, levels, burners))
}

fn restored(snapshot: Value) -> Elementary {
    let snapshot: Snapshot = serde_json::from_value(snapshot).expect("it is a snapshot");
    Elementary::restore(&snapshot).expect("it can be played")
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(118);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The reference player's game at some stage.
fn any_stage() -> impl Strategy<Value = Elementary> {
    (0..5_usize).prop_map(|stage| PLAYED.1[stage].clone())
}

fn any_action() -> impl Strategy<Value = Action> {
    use prop::sample::select;
    let reactions = || select(Reaction::all().collect::<Vec<_>>());
    let fusions = || select(Reaction::all().filter(|of| of.is_fusion()).collect::<Vec<_>>());
    let amounts = || select(&[Amount::One, Amount::Ten, Amount::Max][..]);
    let fuels =
        select(["H-1", "H-2", "He-3", "He-4", "C-12", "O-16", "Si-28"].map(nuclide).to_vec());
    prop_oneof![
        Just(Action::Gather),
        (reactions(), amounts()).prop_map(|(of, amount)| Action::Make(of, amount)),
        (fusions(), amounts()).prop_map(|(of, amount)| Action::Make(of, amount)),
        select(Upgrade::ALL).prop_map(Action::Buy),
        fusions().prop_map(Action::Build),
        (fusions(), any::<bool>()).prop_map(|(of, on)| Action::Switch(of, on)),
        (fuels, select(&[0, 3, 500, u64::MAX][..])).prop_map(|(of, keep)| Action::Keep(of, keep)),
    ]
}
