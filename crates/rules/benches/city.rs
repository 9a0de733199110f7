//! What a full city costs: `cargo bench -p geo-vermonter-rules --bench city [-- --json]`.

#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::Instant;

use geo_vermonter_rules::city::{Action, Cell, City, Kind, Placing};
use geo_vermonter_rules::endless::{Endless, Save};
use serde_json::json;

const RUNS: usize = 9;
const YEAR: u64 = 365 * 24 * 3600 * 1000 / City::TICK.0;

fn main() {
    let city = City::full(1);
    let mut idle = city.clone();
    for citizen in city.citizens().iter().filter(|citizen| citizen.job.is_some()) {
        idle.apply(&Action::Unassign(citizen.id)).unwrap();
    }
    let (mut gapped, placing) = (city.clone(), Placing::New(Kind::with_id("burrow").unwrap()));
    gapped.apply(&Action::RemoveRoads(city.roads().skip(120).collect())).unwrap();
    let (save, slowest_action) = long_played();
    let json = save.to_json();
    let rows = [
        ("a year away: ms", millis(&city, |city| city.advance(YEAR)), 100.0),
        ("a tick and a frame's queries: ms", millis(&city, frame), 0.5),
        ("best assignment: ms", millis(&idle, |c| c.apply(&Action::AssignBest).unwrap()), 16.0),
        ("a ghost's preview: ms", millis(&gapped, |c| c.preview(placing, free(c)).unwrap()), 1.0),
        ("an overlay: ms", millis(&gapped, |city| city.overlay(placing)), 2.0),
        ("the routes of 250 citizens: ms", millis(&city, routes), 8.0),
        ("all its scenery: ms", millis(&city, |c| c.scenery(c.extent().widened(7), &[])), 1.0),
        ("the slowest of 5,000 actions: ms", slowest_action, 50.0),
        ("writing its save after them: ms", millis(&city, |_| save.to_json()), 4.0),
        ("reading that save: ms", millis(&city, |_| Save::<City>::from_json(&json).unwrap()), 16.0),
        ("that save: kB", json.len() as f64 / 1000.0, 150.0),
    ];
    let as_json = std::env::args().any(|argument| argument == "--json");
    for (name, ours, limit) in rows {
        let (name, target) = (format!("A full city, {name}"), format!("under {limit}"));
        let (met, ours) = (ours < limit, (ours * 1000.0).round() / 1000.0);
        if as_json {
            let (name, target) = (json!(name), json!(target));
            println!(
                r#"{{"name":{name},"ours":{ours},"peer":null,"target":{target},"met":{met}}}"#
            );
        } else {
            println!("{name:50}{ours:>9.3}  {target}{}", if met { "" } else { ": MISSED" });
        }
    }
}

/// A save that keeps as many actions as it ever does, and the longest that one of them took.
fn long_played() -> (Save<City>, f64) {
    let mut save = City::full_save(1, 0);
    let mut slowest = 0.0_f64;
    for turn in 1..=5000 {
        save.catch_up(turn * 20_000);
        let last = save.game().buildings().iter().rfind(|b| b.kind.room == 0).unwrap();
        let action = match turn % 4 {
            0 => Action::Demolish(last.id, Vec::new()),
            1 if turn > 1 => Action::Build(Kind::with_id("flower-bed").unwrap(), free(save.game())),
            _ => Action::CollectAll,
        };
        let began = Instant::now();
        save.apply(action).unwrap();
        slowest = slowest.max(began.elapsed().as_secs_f64() * 1000.0);
    }
    (save, slowest)
}

fn routes(city: &mut City) -> usize {
    let commuters = city.citizens().iter().filter(|citizen| city.commutes(citizen)).cycle();
    commuters.take(250).map(|citizen| city.route(citizen.id).unwrap().len()).sum()
}

fn free(city: &City) -> Cell {
    Cell::all().find(|&cell| city.check_road(cell).is_ok()).unwrap()
}

/// The median time of the work, each run on a fresh copy of the city.
fn millis<T>(city: &City, work: impl Fn(&mut City) -> T) -> f64 {
    let mut runs = [(); RUNS].map(|()| {
        let mut city = city.clone();
        let began = Instant::now();
        black_box(work(black_box(&mut city)));
        began.elapsed()
    });
    runs.sort();
    runs[RUNS / 2].as_secs_f64() * 1000.0
}

/// What a screen with its Build menu, its statistics and a building's panel open would ask.
fn frame(city: &mut City) {
    city.advance(city.tick() + 1);
    black_box((city.net_worth(), city.collectable(), city.level(), city.hint(), city.history()));
    black_box((city.roads().count(), city.requests(), city.milestones()));
    for kind in Kind::all() {
        black_box((city.price(kind).short(), city.check_build(kind, Cell::new(9, 9)).is_ok()));
    }
    for building in city.buildings() {
        black_box((building.is_collectable(), building.kind.side));
    }
    let id = city.buildings()[0].id;
    black_box((city.breakdown(id), city.employees(id).count(), city.check_demolish(id).is_ok()));
}
