use geo_vermonter_rules::city::{
    Action::*, Area, Category, Cell, Cents, City, Factor, Kind, Neighbour, Placing, Refused,
};
use geo_vermonter_rules::endless::Endless;

use crate::{YEAR, build_at, demolish, kind, lawn, wait};

fn row(y: i32, xs: std::ops::RangeInclusive<i32>) -> Vec<Cell> {
    xs.map(|x| Cell::new(x, y)).collect()
}

/// A lawn at the last level, with all the money that there is.
fn cleared() -> City {
    let mut city = City::full(1);
    wait(&mut city, 1000 * YEAR);
    city.apply(&CollectAll).unwrap();
    let ids: Vec<_> = city.buildings().iter().map(|building| building.id).collect();
    ids.into_iter().for_each(|id| _ = demolish(&mut city, id));
    city.apply(&RemoveRoads(city.roads().collect())).unwrap();
    city
}

#[test]
fn likes_raise_the_rent_for_three_tiles_in_reach() {
    let mut city = lawn();
    let burrow = build_at(&mut city, "burrow", 10, 10);
    assert_eq!(
        kind("burrow").likings_in_words(),
        "Loves flowers. Likes trees and water. Dislikes kitchens."
    );
    let bonuses = [(13, 10), (12, 12), (9, 10), (8, 8), (11, 10)].map(|(x, y)| {
        build_at(&mut city, "flower-bed", x, y);
        city.building(burrow).unwrap().bonus
    });
    assert_eq!(bonuses, [0, 25, 50, 75, 75]);
    // Four of the beds like the burrow: 3 + 4 × 3.3 - 1 = 15.2. And $8 × 1.3 × 1.75 = $18.20.
    assert_eq!((city.satisfaction(), city.income().rent), (15, Cents(1820)));
    assert_eq!(city.breakdown(burrow).unwrap().factors[1], ("Neighbours".into(), Factor(1750)));
}

#[test]
fn a_dislike_eats_into_the_bonus_and_no_further() {
    let mut city = cleared();
    let burrow = build_at(&mut city, "burrow", 10, 10);
    build_at(&mut city, "flower-bed", 11, 10);
    let bonuses = [9, 8].map(|x| {
        build_at(&mut city, "soup-kettle", x, 10);
        city.building(burrow).unwrap().bonus
    });
    assert_eq!(bonuses, [5, 0]);
    let kitchens = city.reasons(burrow)[3];
    assert_eq!((kitchens.neighbour, kitchens.count, kitchens.each), (Neighbour::Kitchens, 2, -20));
}

#[test]
fn a_road_from_home_raises_profit_and_is_the_way_that_the_worker_walks() {
    let mut city = lawn();
    build_at(&mut city, "burrow", 0, 0);
    let stall = build_at(&mut city, "berry-stall", 6, 0);
    let [first, second] = [0, 1].map(|index| city.citizens()[index].id);
    city.apply(&Assign(first, stall)).unwrap();
    let factor = |city: &City| city.building(stall).unwrap().road_factor().0;
    city.apply(&LayRoads(row(0, 1..=4))).unwrap();
    assert_eq!((factor(&city), city.route(first)), (1000, None));
    // A long way round, and then the gap is closed.
    city.apply(&LayRoads([vec![Cell::new(4, 1), Cell::new(6, 1)], row(2, 4..=6)].concat()))
        .unwrap();
    assert_eq!((factor(&city), city.route(first).unwrap().len()), (1250, 9));
    city.apply(&LayRoads(row(0, 5..=5))).unwrap();
    assert_eq!((city.route(first), city.route(second)), (Some(row(0, 1..=5)), None));
    city.apply(&Assign(second, stall)).unwrap();
    // $16 × 1.02 × (1 + 0.29 + 0.38) × 0.985 × 1.5 = $40.268376
    assert_eq!((factor(&city), city.income().profit), (1500, Cents(4026)));
    city.apply(&RemoveRoads(row(0, 1..=1))).unwrap();
    assert_eq!(factor(&city), 1000);
}

#[test]
fn citizens_keep_their_homes_and_the_homeless_take_the_rooms_of_those_who_left() {
    let mut city = lawn();
    let [a, b, c] = [0, 1, 2].map(|x| build_at(&mut city, "burrow", x, 0));
    let leaving = [0, 4].map(|index| city.citizens()[index].id);
    city.apply(&Demolish(a, leaving.into())).unwrap();
    assert_eq!(city.citizens().iter().map(|it| it.home.unwrap()).collect::<Vec<_>>(), [c, b, b, c]);
}

#[test]
fn best_assignment_sends_workers_where_the_road_leads() {
    let mut city = lawn();
    build_at(&mut city, "burrow", 0, 0);
    build_at(&mut city, "berry-stall", 20, 20);
    let by_road = build_at(&mut city, "berry-stall", 6, 0);
    city.apply(&LayRoads(row(0, 1..=5))).unwrap();
    city.apply(&AssignBest).unwrap();
    assert_eq!(city.building(by_road).unwrap().commuters, 2);
    assert_eq!(city.apply(&AssignBest), Err(Refused::AlreadyBest));
}

#[test]
fn the_ghost_says_what_each_would_gain_or_lose() {
    let mut city = lawn();
    let burrow = build_at(&mut city, "burrow", 10, 10);
    let bed = Placing::New(kind("flower-bed"));
    let preview = city.preview(bed, Cell::new(11, 10)).unwrap();
    // From $8 × 0.995 to $8 × 1.04 × 1.25.
    assert_eq!(preview.summary(), "Bonus +10%. 1 neighbour gains. Income +$2.44 a minute.");
    assert_eq!((preview.neighbours[0].id, preview.neighbours[0].points), (burrow, 25));
    assert_eq!(city.preview(bed, Cell::new(10, 10)), Err(Refused::InTheWay(kind("burrow"))));
    let bed = Placing::Moved(build_at(&mut city, "flower-bed", 11, 10));
    let preview = city.preview(bed, Cell::new(13, 10)).unwrap();
    assert_eq!(preview.summary(), "Bonus +0%. 1 neighbour loses. Income -$2.08 a minute.");
}

#[test]
fn the_overlay_and_the_ghost_agree_with_what_then_happens() {
    let mut city = City::full(2);
    wait(&mut city, YEAR);
    city.apply(&CollectAll).unwrap();
    let doomed = city.buildings().iter().filter(|b| b.cell.x % 8 > 3 && b.cell.y < 11);
    doomed.map(|b| b.id).collect::<Vec<_>>().into_iter().for_each(|id| _ = demolish(&mut city, id));
    for id in ["twig-bench", "general-store", "maypole", "windmill"] {
        let placing = Placing::New(kind(id));
        let overlay = city.overlay(placing).unwrap();
        assert!(overlay.sites().count() > 10);
        assert_eq!(overlay.at(overlay.best().unwrap()).unwrap().grade, 100);
        for corner in Cell::all().step_by(3) {
            let (site, preview) = (overlay.at(corner), city.preview(placing, corner).ok());
            assert_eq!(site.is_some(), preview.is_some());
            let Some((site, preview)) = site.zip(preview) else { continue };
            let points = preview.neighbours.iter().map(|change| change.points).sum();
            assert_eq!((site.bonus, site.neighbours), (preview.own.bonus, points), "{id}");
            let mut after = city.clone();
            if after.apply(&placing.action(corner)).is_ok() {
                let gain = after.income().total().0 as i64 - city.income().total().0 as i64;
                assert_eq!(gain, preview.gain);
            }
        }
    }
    let moved = city.buildings().iter().find(|b| b.kind.side == 2 && b.bonus > 0).unwrap();
    let overlay = city.overlay(Placing::Moved(moved.id)).unwrap();
    assert_eq!(overlay.at(moved.cell).unwrap().bonus, moved.bonus);
}

/// Each block is 2 by 2 small buildings, repeated all round a site of 3 by 3.
#[test]
fn no_repeated_block_is_best_for_every_kind() {
    let small = |sort: Neighbour| {
        sort.kinds().find(|kind| kind.side == 1 && kind.category != Category::Landmark)
    };
    let fillers: Vec<_> = Neighbour::ALL.into_iter().filter_map(small).collect();
    let kinds: Vec<_> = Kind::all().filter(|kind| kind.category != Category::Landmark).collect();
    let (empty, site) = (cleared(), Area::square(Cell::new(2, 2), 3));
    let mut table = Vec::new();
    for number in 0..fillers.len().pow(4) {
        let block = [0, 1, 2, 3].map(|place| number / fillers.len().pow(place) % fillers.len());
        if !block.is_sorted() {
            continue;
        }
        let mut city = empty.clone();
        for cell in site.widened(2).cells().filter(|&cell| !site.contains(cell)) {
            let filler = fillers[block[(cell.x % 2 + cell.y % 2 * 2) as usize]];
            city.apply(&Build(filler, cell)).unwrap();
        }
        let bonus = |&kind: &Kind| city.preview(Placing::New(kind), site.first).unwrap().own.bonus;
        table.push(kinds.iter().map(bonus).collect::<Vec<_>>());
    }
    assert_eq!(table.len(), 715);
    let best: Vec<_> = (0..kinds.len()).map(|k| table.iter().map(|row| row[k]).max()).collect();
    let suited = |row: &Vec<u32>| row.iter().zip(&best).filter(|(a, b)| Some(**a) == **b).count();
    let most = table.iter().map(suited).max().unwrap();
    assert!(most <= kinds.len() / 4, "one block is best for {most} kinds");
}

#[test]
fn a_milestone_gives_one_free_landmark_that_reaches_four_tiles() {
    let (stones, windmill) = (kind("standing-stones"), kind("windmill"));
    assert_eq!(City::founded(1).check_buy(stones), Err(Refused::NotEarned(stones)));
    let mut city = lawn();
    let [near, far] = [5, 6].map(|x| build_at(&mut city, "burrow", x, 0));
    assert_eq!(city.check_buy(windmill), Err(Refused::NotEarned(windmill)));
    let cash = city.cash();
    build_at(&mut city, "standing-stones", 0, 0);
    assert_eq!([near, far].map(|id| city.building(id).unwrap().bonus), [20, 0]);
    assert_eq!((city.cash(), city.check_buy(stones)), (cash, Err(Refused::OnlyOne(stones))));
    let milestone = &city.milestones()[2];
    assert_eq!((&*milestone.goal, milestone.done), ("House 150 citizens", 4));
}
