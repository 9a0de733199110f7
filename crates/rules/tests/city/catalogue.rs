use std::collections::BTreeSet;

use geo_vermonter_rules::city::{Category, Cell, Cents, City, Kind, Species, Tile, Trade};

use crate::hamlet;

#[test]
fn saves_and_art_can_rely_on_the_order_and_the_footprints() {
    let listed: Vec<_> = Kind::all().map(|kind| format!("{} {}", kind.id, kind.side)).collect();
    let expected = "burrow 1, toadstool 1, acorn-cottage 1, stump-house 1, birdhouse-tower 1, \
        hollow-log 2, pumpkin-house 2, teapot-house 2, beaver-lodge 2, treehouse 2, hive-flats 2, \
        great-oak-manor 3, berry-stall 1, soup-kettle 1, post-office 1, story-circle 1, \
        general-store 2, acorn-bakery 2, tinker-workshop 2, cricket-bandstand 2, \
        covered-market 3, sugar-shack 3, water-mill 3, moonlight-theatre 3, flower-bed 1, \
        fern-patch 1, twig-bench 1, firefly-lamp 1, birch-tree 1, bird-bath 1, maple-tree 1, \
        lily-pond 2, picnic-lawn 2, acorn-statue 2, spring-fountain 2, wishing-grove 3, \
        maypole 1, clock-tower 1, standing-stones 2, windmill 2, observatory 2";
    assert_eq!(listed.join(", "), expected);
}

#[test]
fn each_category_has_twelve_kinds_that_do_its_job() {
    for category in [Category::House, Category::Company, Category::Decoration] {
        let kinds: Vec<_> = Kind::all().filter(|kind| kind.category == category).collect();
        assert_eq!((kinds.len(), kinds[0].level), (12, 1));
        assert!(kinds.is_sorted_by(|a, b| a.level < b.level && a.first_price < b.first_price));
        for kind in kinds {
            assert_eq!(kind.satisfaction > 0, category == Category::Decoration, "{kind:?}");
            assert_eq!(kind.rate > Cents(0), kind.satisfaction < 0, "{kind:?}");
            assert_eq!(kind.room > 0 && kind.cap > Some(Cents(0)), category == Category::House);
            assert_eq!(kind.jobs > 0 && kind.trade.is_some(), category == Category::Company);
        }
    }
    for trade in Trade::ALL {
        assert_eq!(Kind::all().filter(|kind| kind.trade == Some(trade)).count(), 3);
    }
}

#[test]
fn every_level_unlocks_something() {
    let last = City::full(1).level();
    assert_eq!((last.next_at, last.progress(), last.next_unlocks().count()), (None, 1.0, 0));
    let levels: BTreeSet<_> = Kind::all().map(|kind| kind.level).collect();
    assert_eq!(levels, (1..=last.number).collect());
}

#[test]
fn the_full_city_has_no_grass_every_kind_and_a_thousand_varied_citizens() {
    let city = City::full(1);
    assert!(Cell::all().all(|cell| city.tile(cell) != Some(Tile::Grass)));
    assert!(
        Kind::all().all(|kind| (city.count(kind) == 0) == (kind.category == Category::Landmark))
    );
    assert_eq!(city.population(), 1000);
    let portraits: BTreeSet<_> = city.citizens().iter().map(|c| (c.species, c.look)).collect();
    assert_eq!(portraits, Species::ALL.iter().flat_map(|&s| (0..4).map(move |l| (s, l))).collect());
    assert!(city.citizens().iter().map(|c| c.name).collect::<BTreeSet<_>>().len() > 400);
}

#[test]
fn a_seed_always_brings_the_same_citizens() {
    let (city, ..) = hamlet();
    let described = city.citizens().iter().map(|citizen| {
        let stats = Trade::ALL.map(|trade| citizen.stat(trade)).map(|s| (s.value, s.maximum));
        format!("{} {} {} {stats:?}", citizen.name, citizen.species, citizen.look)
    });
    assert_eq!(
        described.collect::<Vec<_>>(),
        [
            "Kiara Chipmunk 3 [(44, 92), (29, 69), (32, 71), (23, 60)]",
            "Jermaine Frog 2 [(42, 97), (38, 92), (30, 76), (32, 66)]"
        ]
    );
    assert_eq!(crc32fast::hash(geo_vermonter_data::CITY_NAMES.as_bytes()), 1932850544);
    assert_ne!(City::full(2).citizens()[0], City::full(1).citizens()[0]);
}

#[test]
fn money_is_written_exactly_or_short_and_never_rounded_up() {
    for (cents, exact, short) in [
        (0, "$0.00", "$0"),
        (5, "$0.05", "$0.05"),
        (99_999, "$999.99", "$999.99"),
        (100_000, "$1,000.00", "$1K"),
        (123_999, "$1,239.99", "$1.23K"),
        (1_000_000, "$10,000.00", "$10K"),
        (10_000_000, "$100,000.00", "$100K"),
        (99_999_999, "$999,999.99", "$999K"),
        (4_567_000_000, "$45,670,000.00", "$45.6M"),
        (120_000_000_000, "$1,200,000,000.00", "$1.2B"),
        (Cents::MAX.0, "$10,000,000,000,000,000.00", "$10Q"),
        (u64::MAX, "$184,467,440,737,095,516.15", "$184Q"),
    ] {
        assert_eq!((&*Cents(cents).to_string(), &*Cents(cents).short()), (exact, short));
    }
}
