use geo_vermonter_rules::Millis;
use geo_vermonter_rules::city::{Action, Cents, City, Effect, Kind, Trade};
use geo_vermonter_rules::endless::Endless;

use crate::{HOUR, MINUTE, SECOND, YEAR, build, demolish, hamlet, refusal, rich_hamlet, wait};

/// It may lie beyond -100 or 100.
fn satisfaction_sum(city: &City) -> i32 {
    city.buildings().iter().map(|building| building.kind.satisfaction).sum()
}

#[test]
fn rent_can_be_collected_from_half_full_and_stops_at_the_cap() {
    // A burrow gathers $8 a minute, and holds $8.
    let (mut city, burrow, _) = hamlet();
    wait(&mut city, 30 * SECOND - 1);
    let told = refusal(&mut city, Action::Collect(burrow));
    assert_eq!(told, "Rent can be collected once the house is half full, at $4.00.");
    wait(&mut city, 1);
    let collected = city.apply(&Action::Collect(burrow));
    assert_eq!(collected, Ok(Effect::Collected(vec![(burrow, Cents(400))])));
    assert_eq!(city.cash(), Cents(40_000 - 5000 - 10_000 - 3000 + 400));
    wait(&mut city, HOUR);
    assert_eq!(city.check_collect(burrow), Ok(Cents(800)));
}

#[test]
fn profit_has_no_cap_and_can_be_collected_at_any_time() {
    // $16 × 1.02 = $16.32 a minute.
    let (mut city, _, stall) = hamlet();
    assert_eq!(refusal(&mut city, Action::CollectAll), "There is nothing to collect yet.");
    wait(&mut city, SECOND);
    assert_eq!(city.apply(&Action::CollectAll), Ok(Effect::Collected(vec![(stall, Cents(27))])));
    wait(&mut city, YEAR - SECOND);
    assert_eq!(city.check_collect(stall), Ok(Cents(1632 * 525_600 - 27)));
}

#[test]
fn satisfaction_scales_income_from_a_half_to_threefold() {
    let mut city = rich_hamlet();
    let rent = |city: &City| (city.satisfaction(), city.buildings()[0].rate.0);
    assert_eq!(rent(&city), (0, 800));
    let flowers: Vec<_> = (0..10).map(|_| build(&mut city, "flower-bed")).collect();
    assert_eq!(rent(&city), (30, 1280));
    let more: Vec<_> = (0..30).map(|_| build(&mut city, "flower-bed")).collect();
    assert_eq!((rent(&city), satisfaction_sum(&city)), ((100, 2400), 120));

    flowers.into_iter().chain(more).for_each(|id| _ = demolish(&mut city, id));
    (0..20).for_each(|_| _ = build(&mut city, "berry-stall"));
    assert_eq!(rent(&city), (-40, 640));
    while satisfaction_sum(&city) > -110 {
        let earners = Kind::all().filter(|kind| kind.earns());
        let cheapest =
            earners.filter(|&k| city.check_buy(k).is_ok()).min_by_key(|&k| city.price(k));
        build(&mut city, cheapest.unwrap().id);
    }
    assert_eq!(rent(&city), (-100, 400));
}

#[test]
fn decorating_just_before_collecting_gains_nothing() {
    let (mut city, _, stall) = hamlet();
    wait(&mut city, 10 * MINUTE);
    build(&mut city, "flower-bed");
    assert_eq!(city.check_collect(stall), Ok(Cents(16_320)));
    // $16 × 1.02 × 1.06 = $17.2992
    wait(&mut city, MINUTE);
    assert_eq!(city.check_collect(stall), Ok(Cents(16_320 + 1729)));
}

#[test]
fn a_breakdown_names_each_factor() {
    let (mut city, burrow, stall) = hamlet();
    let flowers = build(&mut city, "flower-bed");
    let worker = city.citizens()[0].clone();
    city.apply(&Action::Assign(worker.id, stall)).unwrap();
    let lines = |id| {
        let factors = city.breakdown(id).unwrap().factors.into_iter();
        factors.map(|(label, factor)| format!("{label} {factor}")).collect::<Vec<_>>()
    };
    assert_eq!(worker.stat(Trade::Selling).value, 29);
    assert_eq!(
        lines(stall),
        ["2 citizens ×1.02", "Staff's Selling 29 ×1.29", "Satisfaction +3 ×1.06"]
    );
    assert_eq!(lines(burrow), ["Satisfaction +3 ×1.06"]);
    // $16 × 1.02 × 1.29 × 1.06 = $22.315968
    assert_eq!(city.breakdown(stall).map(|b| (b.base.0, b.total.0)), Some((1600, 2231)));
    assert_eq!(city.income().total(), Cents(2231 + 848));
    assert_eq!(city.breakdown(flowers), None);
}

#[test]
fn a_year_in_one_gap_and_in_many_leave_the_same_full_city() {
    let mut whole = City::full(1);
    let mut pieces = whole.clone();
    whole.advance(YEAR);
    for gap in (1..).map(|n| n * n * n) {
        pieces.advance((pieces.tick() + gap).min(YEAR));
        if pieces.tick() == YEAR {
            break;
        }
    }
    assert!(whole == pieces);
}

#[test]
fn money_stops_at_its_limit_and_time_never_runs_back() {
    let mut city = City::full(1);
    city.advance(u64::MAX);
    city.apply(&Action::CollectAll).unwrap();
    assert_eq!((city.cash(), city.net_worth()), (Cents::MAX, Cents::MAX));
    assert_eq!(city.standing().score, 1_000_000_000_000_000_000);
    let before = city.clone();
    city.advance(5);
    assert!(city == before && City::restore(&city.snapshot()).unwrap() == before);
}

#[test]
fn the_history_covers_the_whole_life_in_few_samples() {
    let (mut city, ..) = hamlet();
    wait(&mut city, 35 * SECOND);
    let seen: Vec<_> = city.history().iter().map(|s| (s.at.0, s.net_worth.0, s.income.0)).collect();
    // $8 + $16.32 a minute.
    let expected =
        [(0, 40_000, 0), (15_000, 40_608, 2432), (30_000, 41_216, 2432), (35_000, 41_418, 2432)];
    assert_eq!(seen, expected);
    city.advance(YEAR);
    let history = city.history();
    assert!((64..=128).contains(&history.len()));
    assert_eq!(
        (history[0].at, history[history.len() - 1].at),
        (Millis(0), Millis(city.tick() * City::TICK.0))
    );
    assert!(history.is_sorted_by(|a, b| a.at < b.at && a.net_worth < b.net_worth));
}
