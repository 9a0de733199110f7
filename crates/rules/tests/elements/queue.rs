//! The queue.

use geo_vermonter_rules::elements::{
    Action, Advance, Count, Element, Elementary, Missing, Order, Refused, Snapshot, StarKind,
    Upgrade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;
use serde_json::json;

use crate::{
    PLAYED, YEAR, after, any_order, any_stage, element, game_with, nuclide, orders, reaction,
    seeded,
};

fn queued(mut game: Elementary, orders: &[Order]) -> Elementary {
    for &order in orders {
        game.apply(&Action::Queue(order)).expect("the queue takes it");
    }
    game
}

/// Its burners leave 10 of everything, and take all the hydrogen that comes.
fn sun(mev: u64) -> Elementary {
    let stock = ["H-1", "H-2", "He-3", "He-4"].map(|symbol| (symbol, 10));
    game_with(mev, &stock, json!({"collectors": 2}), &["H-2", "He-3", "He-4"])
}

fn discover(symbol: &str) -> Order {
    Order::Make(element(symbol).reactions().next().expect("it has a reaction"), 1)
}

#[test]
fn it_discovers_elements_while_the_game_is_closed() {
    let mut game = PLAYED.1[2].clone();
    crate::follow_hints(&mut game, |game| game.has_found(element("Cu")));
    // They are in the wrong order.
    let before = queued(game, &["Ge", "Ga", "Zn"].map(discover));
    let game = after(before.clone(), 3600);
    let found = ["Zn", "Ga", "Ge"].map(|symbol| Advance::Discovered(element(symbol)));
    assert!(
        found.iter().all(|it| game.report(&before).advances.contains(it)),
        "{:?}",
        game.queue()
    );
    assert_eq!(orders(&game), []);
}

#[test]
fn it_saves_up_for_the_first_order_until_another_is_hurried() {
    let [dear, cheap] = [Order::Buy(Upgrade::Core, 2), Order::Buy(Upgrade::Collectors, 2)];
    let mut game = queued(game_with(100, &[("He-4", 5)], json!({}), &[]), &[dear, cheap]);
    assert_eq!(game.queue()[0].missing.unwrap().to_string(), "150 MeV more energy");
    assert_eq!(game.level(Upgrade::Collectors), 0);
    game.apply(&Action::Hurry(cheap)).unwrap();
    assert_eq!((game.level(Upgrade::Collectors), orders(&game)), (2, vec![dear]));
    game.apply(&Action::Cancel(dear)).unwrap();
    assert_eq!(game.apply(&Action::Cancel(dear)), Err(Refused::NotQueued));
}

#[test]
fn it_passes_over_an_order_that_lacks_more_than_energy() {
    let [blocked, open] = [Order::Make(reaction("He-3"), 3), Order::Make(reaction("H-2"), 2)];
    let game = queued(game_with(0, &[("H-1", 20)], json!({}), &[]), &[blocked, open]);
    assert_eq!(game.queue()[0].missing, Some(Missing::Nuclei(nuclide("H-2"), Count(1))));
    let game = queued(game, &[Order::Make(reaction("H-2"), 1)]);
    assert_eq!((game.stock(nuclide("He-3")), orders(&game)), (Count(3), vec![]));
}

#[test]
fn an_order_is_carried_out_about_when_the_queue_said() {
    let order = Order::Buy(Upgrade::Core, 2);
    let game = queued(sun(0), &[order]);
    let seconds = game.queue()[0].wait.unwrap().0 / 1000;
    assert_eq!(orders(&after(game.clone(), seconds - 1)), [order]);
    assert_eq!(orders(&after(game, seconds + 4)), []);
}

#[test]
fn burners_leave_what_a_small_order_wants_but_do_not_stall_for_a_huge_one() {
    let [small, huge] = [50, 50_000].map(|runs| Order::Make(reaction("He-4"), runs));
    assert_eq!(orders(&after(queued(sun(0), &[small]), 300)), []);
    let game = after(queued(sun(0), &[huge]), 300);
    assert_eq!((orders(&game), game.energy()), (vec![huge], after(sun(0), 300).energy()));
}

#[test]
fn a_new_star_regrows_by_itself() {
    for (stage, kind) in [2, 3, 4].into_iter().zip(StarKind::ALL) {
        let (old, mut game) = (&PLAYED.1[stage], PLAYED.1[stage].clone());
        game.apply(&Action::Supernova(kind, None)).unwrap();
        let game = after(game, 8 * 3600);
        assert_eq!(game.queue(), []);
        assert!(Upgrade::ALL.iter().all(|of| game.level(*of) == old.level(*of)));
        assert!(game.rates().energy() > old.rates().energy());
    }
}

#[test]
fn a_bad_order_is_refused_with_its_cause() {
    let list: Vec<_> = (1..=12).map(|runs| Order::Make(reaction("C-12"), runs)).collect();
    let mut game = queued(Elementary::begin(0), &list);
    for (order, why) in [
        (Order::Make(reaction("H-2"), 0), "An order is for 1 to 1M runs."),
        (Order::Make(reaction("H-2"), 1_000_001), "An order is for 1 to 1M runs."),
        (Order::Buy(Upgrade::Core, 10), "That upgrade has no such level."),
        (Order::Buy(Upgrade::Core, 1), "That is already done."),
        (Order::Build(reaction("Au-197")), "Only fusions can have a burner."),
        (list[0], "That is already in the queue."),
        (Order::Buy(Upgrade::Core, 2), "The queue holds at most 12 orders."),
    ] {
        assert_eq!(game.apply(&Action::Queue(order)).unwrap_err().to_string(), why);
    }
    for queue in [json!(vec!["regrow"; 13]), json!([{"make": ["H-2", 0]}])] {
        let mut snapshot = json!(game.snapshot());
        snapshot["queue"] = queue;
        let snapshot: Snapshot = serde_json::from_value(snapshot).unwrap();
        assert!(Elementary::restore(&snapshot).unwrap_err().0.contains("queue"));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_month_in_many_gaps_is_a_month_in_one_while_the_queue_works(
        mut game in any_stage(),
        kind in prop::option::of(prop::sample::select(&StarKind::ALL[..])),
        others in prop::collection::vec(any_order(), 0..8),
        mut stops in prop::collection::vec((0..22_u32, 0..YEAR / 12).prop_map(|(by, at)| at >> by), 1..30),
    ) {
        let _ = kind.map(|kind| game.apply(&Action::Supernova(kind, None)));
        let next = Element::all().filter(|it| !game.has_found(*it)).take(3);
        let mut list: Vec<_> = next.map(|it| discover(it.symbol())).collect();
        list.push(Order::Buy(Upgrade::Collectors, game.level(Upgrade::Collectors) + 1));
        for order in list.into_iter().chain(others) {
            let _ = game.apply(&Action::Queue(order));
        }
        let (start, whole) = (game.tick(), after(game.clone(), YEAR / 12));
        stops.sort_unstable();
        for stop in stops {
            game.advance(start + stop);
            game = Elementary::restore(&game.snapshot()).unwrap();
        }
        game.advance(start + YEAR / 12);
        prop_assert_eq!(game, whole);
    }
}
