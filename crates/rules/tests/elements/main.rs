//! Elementary, and the endless games' saves, through their public interface.

mod achievements;
mod burners;
mod pace;
mod physics;
mod play;
mod player;
mod production;
mod queue;
mod saves;
mod stages;
mod stars;
mod upgrading;
mod wording;

use std::sync::LazyLock;

use geo_vermonter_rules::elements::{
    Achievement, Action, Amount, Challenge, Element, Elementary, Nuclide, Order, Reaction, Reward,
    Snapshot, StarKind, Upgrade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use player::Player;

const YEAR: u64 = 365 * 24 * 3600;

/// The whole game of the player who follows hints, and its state at 2, 8, 27, 60 and 118 elements.
static PLAYED: LazyLock<(Player, Vec<Elementary>)> = LazyLock::new(|| play(false));
/// The same for the planner.
static PLANNED: LazyLock<(Player, Vec<Elementary>)> = LazyLock::new(|| play(true));

fn play(plans: bool) -> (Player, Vec<Elementary>) {
    let (mut player, mut stages) = (Player::new(plans), Vec::new());
    for elements in [2, 8, 27, 60, 118] {
        player = player.find(elements);
        stages.push(player.save.game().clone());
    }
    (player, stages)
}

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

/// The game of either reference player at some stage.
fn any_stage() -> impl Strategy<Value = Elementary> {
    prop::sample::select([&PLAYED.1[..], &PLANNED.1[2..]].concat())
}

fn any_order() -> impl Strategy<Value = Order> {
    use prop::sample::select;
    let reactions = || select(Reaction::all().collect::<Vec<_>>());
    prop_oneof![
        (reactions(), select(&[0, 1, 50, Order::MOST_RUNS][..]))
            .prop_map(|(of, runs)| Order::Make(of, runs)),
        (select(Upgrade::ALL), 0..40_u8).prop_map(|(of, level)| Order::Buy(of, level)),
        reactions().prop_map(Order::Build),
        Just(Order::Regrow),
    ]
}

/// An action that the first rules did not have.
fn any_newer_action() -> impl Strategy<Value = Action> {
    use prop::sample::select;
    let achievements = select(Achievement::all().collect::<Vec<_>>());
    let stars = (select(&StarKind::ALL[..]), prop::option::of(select(&Challenge::ALL[..])));
    prop_oneof![
        8 => any_order().prop_map(Action::Queue),
        1 => any_order().prop_map(Action::Hurry),
        1 => any_order().prop_map(Action::Cancel),
        1 => (achievements, select(&Reward::ALL[..])).prop_map(|(of, it)| Action::Claim(of, it)),
        1 => stars.prop_map(|(kind, challenge)| Action::Supernova(kind, challenge)),
        1 => Just(Action::GiveUp),
    ]
}

fn after(mut game: Elementary, seconds: u64) -> Elementary {
    game.advance(game.tick() + seconds);
    game
}

fn orders(game: &Elementary) -> Vec<Order> {
    game.queue().iter().map(|queued| queued.order).collect()
}

/// Follows hints, one a second, until `is_done`, and returns the seconds that it took.
fn follow_hints(game: &mut Elementary, is_done: impl Fn(&Elementary) -> bool) -> u64 {
    let start = game.tick();
    while !is_done(game) {
        assert!(game.tick() - start < 36_000, "stuck at {:?}", game.hint());
        let action = game.hint().action;
        action.inspect(|action| _ = game.apply(action).expect("the rules allow every hint"));
        game.advance(game.tick() + if action.is_some() { 1 } else { 5 });
    }
    game.tick() - start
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
        any_newer_action(),
        (reactions(), amounts()).prop_map(|(of, amount)| Action::Make(of, amount)),
        (fusions(), amounts()).prop_map(|(of, amount)| Action::Make(of, amount)),
        select(Upgrade::ALL).prop_map(Action::Buy),
        fusions().prop_map(Action::Build),
        (fusions(), any::<bool>()).prop_map(|(of, on)| Action::Switch(of, on)),
        (fuels, select(&[0, 3, 500, u64::MAX][..])).prop_map(|(of, keep)| Action::Keep(of, keep)),
    ]
}
