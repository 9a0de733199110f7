use geo_vermonter_rules::city::{
    Action::*, BuildingId, Category, Cell, Cents, CitizenId, City, Effect, Kind, Refused, Tile,
};
use geo_vermonter_rules::endless::Endless;

use crate::{
    MINUTE, SECOND, YEAR, build, build_at, demolish, hamlet, kind, refusal, village, wait,
};

#[test]
fn each_copy_costs_more_and_earns_the_root_of_its_price() {
    let mut city = City::begin(1);
    for (x, dollars, root) in [(0, 50, 7), (1, 65, 8), (2, 84, 9)] {
        let built = city.apply(&Build(kind("burrow"), Cell::new(x, 0))).unwrap();
        let Effect::Built { price, experience, arrived, level_up, .. } = built else { panic!() };
        assert_eq!((price.0, experience, arrived.len(), level_up), (dollars * 100, root, 2, None));
    }
    assert_eq!((city.cash(), city.net_worth()), (Cents(20_100), Cents(40_000)));
    assert_eq!((city.population(), city.room(), city.level().progress()), (6, 6, 24.0 / 50.0));
}

#[test]
fn a_new_level_says_what_it_unlocks() {
    // The hamlet earned 7 + 10 + 5; two more stalls earn 12 and 15, and a burrow passes 50.
    let (mut city, ..) = hamlet();
    wait(&mut city, 60 * MINUTE);
    city.apply(&CollectAll).unwrap();
    (0..2).for_each(|_| _ = build(&mut city, "berry-stall"));
    let expected = vec![kind("soup-kettle"), kind("fern-patch")];
    assert_eq!(city.level().next_unlocks().collect::<Vec<_>>(), expected);
    let built = city.apply(&Build(kind("burrow"), Cell::new(9, 9))).unwrap();
    let Effect::Built { level_up, unlocked, .. } = built else { panic!() };
    assert_eq!((level_up, unlocked, city.level().experience), (Some(2), expected, 57));
}

#[test]
fn a_build_that_cannot_be_says_why() {
    let (mut city, ..) = hamlet();
    city.apply(&LayRoads(vec![Cell::new(5, 5)])).unwrap();
    build(&mut city, "berry-stall");
    for (id, x, y, why) in [
        ("toadstool", 9, 9, "The Toadstool unlocks at level 3."),
        ("berry-stall", 9, 9, "You need $155.00 more."),
        ("burrow", 1, 0, "The Berry Stall is in the way."),
        ("burrow", 5, 5, "A road is in the way."),
        ("burrow", 32, 0, "That is past the edge of the map."),
        ("burrow", i32::MAX, -1, "That is past the edge of the map."),
    ] {
        assert_eq!(refusal(&mut city, Build(kind(id), Cell::new(x, y))), why);
    }
}

#[test]
fn a_building_moves_for_free_even_onto_its_own_tiles() {
    let mut city = village();
    let store = city.buildings().iter().find(|b| b.kind.side == 2).unwrap().clone();
    let cash = city.cash();
    assert_eq!(city.check_move(store.id, Cell::new(31, 20)), Err(Refused::OffMap));
    city.apply(&Move(store.id, Cell::new(29, 20))).unwrap();
    city.apply(&Move(store.id, Cell::new(30, 20))).unwrap();
    assert_eq!(city.building_at(Cell::new(31, 21)).unwrap().savings, store.savings);
    assert_eq!([store.cell, Cell::new(29, 20)].map(|c| city.tile(c)), [Some(Tile::Grass); 2]);
    assert_eq!(city.cash(), cash);
    let gone = refusal(&mut city, Move(BuildingId(999), Cell::new(9, 9)));
    assert_eq!(gone, "That building is no longer there.");
}

#[test]
fn demolishing_gives_half_the_price_and_the_savings_and_frees_the_staff() {
    let (mut city, _, stall) = hamlet();
    wait(&mut city, MINUTE);
    city.apply(&AssignBest).unwrap();
    demolish(&mut city, stall);
    assert_eq!(city.cash(), Cents(22_000 + 5000 + 1632));
    assert!(city.citizens().iter().all(|citizen| citizen.job.is_none()));
    assert_eq!(city.tile(Cell::new(1, 0)), Some(Tile::Grass));
}

#[test]
fn building_and_demolishing_in_a_loop_earns_neither_money_nor_experience() {
    let (mut city, ..) = hamlet();
    for round in 1..=3 {
        let burrow = build(&mut city, "burrow");
        demolish(&mut city, burrow);
        assert_eq!((city.cash().0, city.level().experience), (22_000 - round * 3250, 22 + 8));
    }
}

#[test]
fn pulling_down_a_house_needs_just_those_who_leave() {
    let (mut city, burrow, stall) = hamlet();
    build(&mut city, "burrow");
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| city.citizens()[index].id);
    for wrong in [vec![], vec![a], vec![a, a], vec![a, b, c]] {
        let told = refusal(&mut city, Demolish(burrow, wrong));
        assert_eq!(told, "Choose exactly 2 to leave town: the other houses have no room for them.");
    }
    let stranger = refusal(&mut city, Demolish(burrow, vec![a, CitizenId(99)]));
    assert_eq!(stranger, "That citizen no longer lives here.");
    assert_eq!(refusal(&mut city, Demolish(stall, vec![a])), "Nobody has to leave town for that.");
    city.apply(&Demolish(burrow, vec![d, a])).unwrap();
    assert_eq!(city.citizens().iter().map(|c| c.id).collect::<Vec<_>>(), [b, c]);
}

#[test]
fn the_last_of_the_money_cannot_be_spent_without_an_income() {
    let mut city = City::begin(1);
    // Eight come to $401.
    (0..7).for_each(|_| _ = build(&mut city, "flower-bed"));
    let first = city.buildings()[0].id;
    demolish(&mut city, first);
    let stuck = "That would leave you with no income, and too little money to build a house.";
    assert_eq!(refusal(&mut city, Build(kind("flower-bed"), Cell::new(9, 9))), stuck);
    let mut burrow = build(&mut city, "burrow");
    while city.check_demolish(burrow).is_ok() {
        demolish(&mut city, burrow);
        burrow = build(&mut city, "burrow");
    }
    let leaving = city.weakest(2);
    assert_eq!(refusal(&mut city, Demolish(burrow, leaving)), stuck);
}

#[test]
fn a_city_grows_to_its_limit_of_citizens_and_no_further() {
    let mut city = City::full(1);
    wait(&mut city, 1000 * YEAR);
    city.apply(&CollectAll).unwrap();
    let others = city.buildings().iter().filter(|b| b.kind.category != Category::House);
    others.map(|b| b.id).collect::<Vec<_>>().into_iter().for_each(|id| _ = demolish(&mut city, id));
    let fits = |city: &City, kind| Cell::all().any(|cell| city.check_build(kind, cell).is_ok());
    for house in Kind::all().rev().filter(|kind| kind.room > 0) {
        while city.check_buy(house).is_ok() && fits(&city, house) {
            build(&mut city, house.id);
        }
    }
    assert!((1999..=2000).contains(&city.population()));
    assert_eq!(city.check_buy(kind("burrow")), Err(Refused::TooManyCitizens));
}

#[test]
fn a_drag_lays_road_around_what_is_in_its_way_for_free() {
    let (mut city, ..) = hamlet();
    let cash = city.cash();
    let row = |xs: &[i32]| xs.iter().map(|&x| Cell::new(x, 0)).collect::<Vec<_>>();
    assert_eq!(city.apply(&LayRoads(row(&[-1, 2, 3, 4, 4, 5]))), Ok(Effect::RoadsLaid(3)));
    assert_eq!(city.apply(&RemoveRoads(row(&[1, 2, 3]))), Ok(Effect::RoadsRemoved(1)));
    assert_eq!(city.roads().collect::<Vec<_>>(), row(&[4, 5]));
    assert_eq!(city.cash(), cash);
    assert_eq!(refusal(&mut city, LayRoads(row(&[0]))), "The Burrow is in the way.");
    assert_eq!(refusal(&mut city, LayRoads(row(&[4]))), "There is a road there already.");
    assert_eq!(refusal(&mut city, RemoveRoads(row(&[0]))), "There is no road there to remove.");
    let endless = refusal(&mut city, LayRoads(row(&[9; 257])));
    assert_eq!(endless, "One drag can cover at most 256 tiles.");
}

#[test]
fn a_name_is_tidied_or_refused() {
    let mut city = City::begin(1);
    city.apply(&Rename("\u{feff} Fern\u{a0} Hollow é\r\n".into())).unwrap();
    assert_eq!((city.name(), &*city.title()), ("Fern Hollow é", "Fern Hollow é"));
    city.apply(&Rename("é".repeat(32))).unwrap();
    assert_eq!(refusal(&mut city, Rename("é".repeat(33))), "A name has at most 32 characters.");
    assert_eq!(refusal(&mut city, Rename(" \t".into())), "The city needs a name.");
    for name in ["a\0b", "a\u{202e}b"] {
        let told = refusal(&mut city, Rename(name.into()));
        assert_eq!(told, "A name cannot have control characters in it.");
    }
}

#[test]
fn the_hints_lead_a_new_player_through_the_first_minute() {
    let mut city = City::founded(1);
    let says = |city: &City, word| assert!(city.hint().unwrap().contains(word), "{word}");
    says(&city, "Burrow");
    build_at(&mut city, "burrow", 14, 14);
    says(&city, "Berry Stall");
    build_at(&mut city, "berry-stall", 16, 14);
    says(&city, "jobs");
    city.apply(&AssignBest).unwrap();
    says(&city, "collect");
    wait(&mut city, SECOND);
    city.apply(&CollectAll).unwrap();
    says(&city, "Flower Bed");
    build_at(&mut city, "flower-bed", 14, 15);
    says(&city, "claim");
    let claim = |city: &mut City| {
        city.requests().iter().for_each(|asked| _ = city.apply(&Claim(asked.id)));
    };
    claim(&mut city);
    says(&city, "road");
    city.apply(&LayRoads(vec![Cell::new(15, 14)])).unwrap();
    says(&city, "experience");
    assert_eq!(village().hint(), None);
}
