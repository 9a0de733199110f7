use geo_vermonter_rules::city::{Action::*, Cents, CitizenId, City, Kind, Trade};
use geo_vermonter_rules::endless::Endless;

use crate::{MINUTE, YEAR, build, hamlet, refusal, rich_hamlet, wait};

fn values(city: &City, id: CitizenId) -> [u8; 4] {
    Trade::ALL.map(|trade| city.citizen(id).unwrap().stat(trade).value)
}

#[test]
fn work_raises_the_matching_stat_to_its_maximum_and_lowers_the_others() {
    let (mut city, _, stall) = hamlet();
    let [worker, idler] = [0, 1].map(|index| city.citizens()[index].id);
    let ([cooking, selling, service, social], idle) = (values(&city, worker), values(&city, idler));
    city.apply(&Assign(worker, stall)).unwrap();
    wait(&mut city, 30 * MINUTE - 1);
    assert_eq!(values(&city, worker), [cooking, selling + 5, service, social]);
    wait(&mut city, 1);
    assert_eq!(values(&city, worker), [cooking - 1, selling + 6, service - 1, social - 1]);
    wait(&mut city, YEAR);
    let maximum = city.citizen(worker).unwrap().stat(Trade::Selling).maximum;
    assert_eq!((values(&city, worker), values(&city, idler)), ([0, maximum, 0, 0], idle));
}

#[test]
fn time_away_is_paid_at_the_stat_of_each_moment() {
    let (mut city, _, stall) = hamlet();
    let worker = city.citizens()[0].id;
    city.apply(&Assign(worker, stall)).unwrap();
    let selling = u64::from(values(&city, worker)[1]);
    wait(&mut city, 12 * MINUTE);
    let rate = |gained| 1632 * (100 + selling + gained) / 100;
    assert_eq!(city.check_collect(stall), Ok(Cents(5 * rate(0) + 5 * rate(1) + 2 * rate(2))));
}

#[test]
fn a_job_that_cannot_be_given_says_why() {
    let mut empty = City::begin(1);
    let told = refusal(&mut empty, AssignBest);
    assert_eq!(told, "Jobs need both a company and a house for its workers.");
    let (mut city, burrow, stall) = hamlet();
    build(&mut city, "burrow");
    let [a, b, c] = [0, 1, 2].map(|index| city.citizens()[index].id);
    city.apply(&Assign(a, stall)).unwrap();
    city.apply(&Assign(b, stall)).unwrap();
    assert_eq!(refusal(&mut city, Assign(c, stall)), "Every job at the Berry Stall is taken.");
    assert_eq!(refusal(&mut city, Assign(a, stall)), "That citizen works there already.");
    assert_eq!(refusal(&mut city, Assign(c, burrow)), "Only companies have jobs.");
    assert_eq!(refusal(&mut city, Unassign(c)), "That citizen has no job.");
    city.apply(&Unassign(a)).unwrap();
    assert_eq!(city.employees(stall).map(|citizen| citizen.id).collect::<Vec<_>>(), [b]);
}

/// The highest profit of any way to give jobs to the citizens from `next` on.
fn most_profit(city: &City, next: usize) -> Cents {
    let Some(citizen) = city.citizens().get(next) else { return city.income().profit };
    let open = city.buildings().iter().filter(|b| city.check_assign(citizen.id, b.id).is_ok());
    let employed = open.map(|company| {
        let mut city = city.clone();
        city.apply(&Assign(citizen.id, company.id)).unwrap();
        most_profit(&city, next + 1)
    });
    employed.fold(most_profit(city, next + 1), Cents::max)
}

#[test]
fn the_best_assignment_earns_as_much_as_the_best_of_all() {
    let mut city = rich_hamlet();
    while city.level().number < 4 {
        build(&mut city, "flower-bed");
    }
    for id in ["soup-kettle", "post-office", "toadstool"] {
        build(&mut city, id);
    }
    wait(&mut city, MINUTE);
    let most = most_profit(&city, 0);
    city.apply(&AssignBest).unwrap();
    assert_eq!(city.income().profit, most);
}

#[test]
fn in_a_full_city_no_swap_of_kinds_improves_the_best_assignment_and_asking_again_moves_nobody() {
    let mut city = City::full(3);
    assert_eq!(city.employed(), city.jobs().min(1000));
    let mean_rate = |kind: Kind| {
        let bonuses = city.buildings().iter().filter(|b| b.kind == kind).map(|b| b.bonus);
        kind.rate.0 * u64::from(100 + bonuses.sum::<u32>() / city.count(kind)) / 100
    };
    let table: Vec<_> = (city.citizens().iter())
        .map(|citizen| {
            let kind = citizen.job.map(|job| city.building(job).unwrap().kind);
            let job = kind.map_or((0, 0), |kind| (mean_rate(kind), kind.trade.unwrap() as usize));
            (values(&city, citizen.id).map(u64::from), job)
        })
        .collect();
    for (a, (a_rate, a_trade)) in &table {
        for (b, (b_rate, b_trade)) in &table {
            let swapped = a_rate * b[*a_trade] + b_rate * a[*b_trade];
            assert!(swapped <= a_rate * a[*a_trade] + b_rate * b[*b_trade]);
        }
    }
    assert_eq!(refusal(&mut city, AssignBest), "Everyone has the best job for them already.");
}

#[test]
fn the_weakest_unemployed_come_first_and_workers_last() {
    let (mut city, _, stall) = hamlet();
    (0..2).for_each(|_| _ = build(&mut city, "burrow"));
    let worker = city.weakest(1)[0];
    city.apply(&Assign(worker, stall)).unwrap();
    let order = city.weakest(99);
    assert_eq!((order.len(), order[5]), (6, worker));
    assert!(order[..5].is_sorted_by_key(|&id| values(&city, id).into_iter().max()));
}
