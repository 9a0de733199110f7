use geo_vermonter_rules::city::{
    Action::*, BadValley, Cell, Cents, City, Deed, Effect, Plot, Tile, Valley,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;

use crate::{build_at, kind, refusal, seeded};

fn drawn(city: &City) -> String {
    let letter = |cell| match city.tile(cell).unwrap() {
        Tile::Water => '~',
        Tile::Woods => 'T',
        Tile::Rocks => 'o',
        _ => '.',
    };
    Cell::all().map(letter).collect()
}

fn first(city: &City, tile: Tile) -> Cell {
    Cell::all().find(|&cell| city.owns(cell) && city.tile(cell) == Some(tile)).unwrap()
}

#[test]
fn a_code_always_gives_the_same_valley() {
    let ours = City::founded(1);
    let code = ours.valley().unwrap().to_string();
    let mut theirs = City::founded(2);
    assert_ne!(drawn(&theirs), drawn(&ours));
    theirs.apply(&Settle(code.parse().unwrap())).unwrap();
    assert_eq!(drawn(&theirs), drawn(&ours));
    let many: String = (0..50).map(|seed| drawn(&City::founded(seed))).collect();
    assert_eq!((&*code, crc32fast::hash(many.as_bytes())), ("KRV-QKE", 2_054_905_441));
    build_at(&mut theirs, "burrow", 16, 16);
    let told = refusal(&mut theirs, Settle(Valley::from_seed(3)));
    assert_eq!(told, "A valley can be chosen only before anything is built or bought.");
}

#[test]
fn every_valley_has_a_river_across_it_room_to_build_and_each_terrain_at_the_start() {
    for seed in 0..200 {
        let city = City::founded(seed);
        let [water, ..] = [Tile::Water, Tile::Woods, Tile::Rocks].map(|tile| first(&city, tile));
        let grass: Vec<_> = Cell::all().filter(|&c| city.tile(c) == Some(Tile::Grass)).collect();
        assert!(
            grass.len() > 780 && grass.iter().filter(|&&c| city.owns(c)).count() >= 36,
            "{seed}"
        );
        let (mut river, mut next) = (vec![], vec![water]);
        next.extend(city.extent().cells().filter(|&c| city.tile(c) == Some(Tile::Water)));
        while let Some(cell) = next.pop() {
            if city.tile(cell) == Some(Tile::Water) && !river.contains(&cell) {
                river.push(cell);
                next.extend(cell.sides());
            }
        }
        let spans =
            |of: fn(&Cell) -> i32| [0, 31].iter().all(|end| river.iter().any(|c| of(c) == *end));
        assert!(spans(|cell| cell.x) || spans(|cell| cell.y), "{seed}");
    }
}

#[test]
fn nothing_is_built_on_terrain_but_a_bridge_on_water() {
    let mut city = City::founded(1);
    for (tile, why) in [
        (Tile::Water, "Only a bridge can be built on water."),
        (Tile::Woods, "The woods are in the way."),
        (Tile::Rocks, "Rocks are in the way."),
    ] {
        let cell = first(&city, tile);
        assert_eq!(refusal(&mut city, Build(kind("burrow"), cell)), why);
        assert_eq!(city.check_road(cell).is_ok(), tile == Tile::Water);
    }
    let water = first(&city, Tile::Water);
    city.apply(&LayRoads(vec![water])).unwrap();
    assert!(city.is_road(water) && city.tile(water) == Some(Tile::Bridge));
    assert!(City::restore(&city.snapshot()).unwrap() == city);
    city.apply(&RemoveRoads(vec![water])).unwrap();
    assert_eq!(city.tile(water), Some(Tile::Water));
}

#[test]
fn land_is_bought_outward_at_a_rising_price_and_counts_as_worth() {
    let mut city = City::founded(1);
    build_at(&mut city, "burrow", 16, 16);
    let plot = |x, y| Plot::at(Cell::new(x, y)).unwrap();
    assert_eq!((city.plots_owned(), city.plots_for_sale().count()), (4, 8));
    assert_eq!(
        refusal(&mut city, LayRoads(vec![Cell::new(20, 16)])),
        "That land is not yours yet."
    );
    assert_eq!(refusal(&mut city, BuyLand(plot(20, 20))), "Only land beside your own is for sale.");
    assert_eq!(refusal(&mut city, BuyLand(plot(16, 16))), "That land is yours already.");
    let bought = city.apply(&BuyLand(plot(20, 16)));
    assert_eq!(bought, Ok(Effect::LandBought(plot(20, 16), Cents(10_000))));
    city.apply(&BuyLand(plot(20, 20))).unwrap();
    assert_eq!((city.cash(), city.net_worth()), (Cents(12_200), Cents(40_000)));
    assert_eq!(refusal(&mut city, BuyLand(plot(24, 20))), "You need $41.00 more.");
    assert_eq!(city.apply(&Undo), Ok(Effect::Undone(Deed::BoughtLand(plot(20, 20)))));
    assert_eq!((city.plots_owned(), city.cash()), (5, Cents(25_000)));
}

#[test]
fn a_code_that_cannot_be_says_why() {
    let told = |typed: &str| typed.parse::<Valley>().unwrap_err().to_string();
    assert_eq!(told(""), "A valley's code has six letters and digits.");
    assert_eq!(told(&"0".repeat(100_000)), "A valley's code has six letters and digits.");
    assert_eq!(told("00U-000"), "No valley's code has 'U' in it.");
    assert_eq!(told("000-001"), "That code is mistyped.");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_code_survives_typing_and_one_wrong_character_is_noticed(
        seed: u64, place in 0..6_usize, wrong in "[0-9A-HJKMNP-TV-Z]",
    ) {
        let valley = Valley::from_seed(seed);
        let code = valley.to_string();
        let sloppy = format!(" {}\n", code.replace('0', "O").replace('1', "L").replace('-', " "));
        assert_eq!((code.parse(), sloppy.to_lowercase().parse()), (Ok(valley), Ok(valley)));
        let mut typed = code.replace('-', "");
        if typed[place..=place] != wrong {
            typed.replace_range(place..=place, &wrong);
            assert_eq!(typed.parse::<Valley>(), Err(BadValley::Mistyped));
        }
    }

    #[test]
    fn any_text_is_refused_or_is_a_valley(typed in "\\PC{0,12}|[0-9a-z-]{5,8}") {
        if let Ok(valley) = typed.parse::<Valley>() {
            assert_eq!(valley.to_string().parse(), Ok(valley));
        }
    }
}
