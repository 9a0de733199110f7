//! The horror maze, tested from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod dealing;
mod descent;
mod kinds;
mod players;
mod referee;
mod sharing;
mod sight;
mod turns;
mod walking;

use geo_vermonter_rules::maze::{Action, Effect, Maze, Options, Setup};
use geo_vermonter_rules::{Game, Millis};
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn dealt(size: u32, seed: u64) -> Setup {
    Setup::deal(seed, Options::new(size).unwrap())
}

/// A drawing in the corner of a maze of size 25, as a record would hold it.
fn drawing(rows: &[&str], route: &str, easy: bool) -> Setup {
    let monsters = rows.concat().matches('M').count();
    let rows: Vec<_> = (0..25).map(|y| format!("{:#<25}", rows.get(y).unwrap_or(&""))).collect();
    let options = json!({"size": 25, "monsters": monsters, "easy": easy});
    let setup = json!({"generator": 1, "seed": 0, "options": options, "daily": false,
        "rows": rows, "route": route});
    serde_json::from_value(setup).unwrap()
}

/// A round in a drawing whose exit is just west of its start.
fn drawn(rows: &[&str]) -> Maze {
    Maze::start(&drawing(rows, "W", false)).unwrap()
}

fn actions(letters: &str) -> impl Iterator<Item = Action> {
    letters.chars().map(|letter| Action::from_letter(letter).unwrap())
}

/// The effect of the last turn.
fn play(maze: &mut Maze, letters: &str) -> Effect {
    actions(letters)
        .map(|action| maze.apply(Millis(0), &action).unwrap())
        .fold(Effect::default(), |_, last| last)
}

fn monsters(maze: &Maze) -> Vec<(i32, i32)> {
    maze.monsters().map(|monster| (monster.cell.x, monster.cell.y)).collect()
}
