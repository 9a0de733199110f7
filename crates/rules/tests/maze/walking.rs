//! Clicking to walk, holding a key to run, and asking first.

use geo_vermonter_rules::maze::Direction::{East, South, West};
use geo_vermonter_rules::maze::{Action, Cell, Maze, Stop, Walk};
use geo_vermonter_rules::{Game, Millis};
use proptest::prelude::*;

use crate::kinds::last_floor;
use crate::{dealt, drawn, play, seeded};

fn follow(mut walk: Walk, maze: &mut Maze) -> (Stop, Cell) {
    loop {
        match walk.next_step(maze) {
            Ok(step) => _ = maze.apply(Millis(0), &step).unwrap(),
            Err(stop) => return (stop, maze.player()),
        }
    }
}

#[test]
fn a_walk_goes_round_corners_to_a_seen_tile_and_never_to_an_unseen_one() {
    let mut maze = drawn(&["", "#E@..#M", "####.", "####."]);
    let (start, end) = (maze.player(), Cell::new(4, 3));
    assert_eq!(follow(Walk::to(&maze, end), &mut maze), (Stop::NoWay, start));
    play(&mut maze, "EEWW");
    assert_eq!(follow(Walk::to(&maze, end), &mut maze), (Stop::Done, end));
    for nowhere in [Cell::new(3, 3), Cell::new(-5, i32::MAX)] {
        assert_eq!(maze.way_to(nowhere), None);
    }
}

#[test]
fn a_walk_takes_no_short_cut_that_the_player_has_not_seen() {
    let mut maze = drawn(&["", "#E@.....#M", "##.####.", "##.####.", "##.####.", "##......"]);
    play(&mut maze, "EEEEESSS");
    let way = maze.way_to(Cell::new(2, 4)).unwrap();
    assert_eq!(way.len(), 11, "the way by the south takes 7");
}

#[test]
fn a_run_stops_at_a_wall_and_when_a_monster_comes_into_sight() {
    let mut maze = drawn(&["", "#E@....#M"]);
    assert_eq!(follow(Walk::run(&maze, East), &mut maze), (Stop::Done, Cell::new(6, 1)));
    let mut maze = drawn(&["", "#E@...........M"]);
    assert_eq!(follow(Walk::run(&maze, East), &mut maze), (Stop::Danger, Cell::new(6, 1)));
    assert_eq!(follow(Walk::run(&maze, West), &mut maze), (Stop::Done, maze.exit()));
}

#[test]
fn a_run_stops_when_a_listener_hears_it() {
    let mut maze = last_floor("", &["", "#E@...........L"]);
    assert_eq!(follow(Walk::run(&maze, East), &mut maze), (Stop::Danger, Cell::new(6, 1)));
    assert!(maze.is_heard() && !maze.sees(maze.monsters().next().unwrap().cell));
}

#[test]
fn a_step_into_a_monster_in_sight_asks_first_and_no_walk_takes_it() {
    let mut maze = drawn(&["", "#E@M", "##."]);
    assert!(maze.warning(Action::Step(East)).is_some());
    assert_eq!(maze.warning(Action::Step(South)), None);
    assert_eq!(Walk::run(&maze, East).next_step(&maze), Err(Stop::Danger));
    play(&mut maze, "E");
    assert_eq!(maze.warning(Action::Step(East)), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_walk_that_begins_out_of_danger_is_never_caught(
        seed: u64,
        clicks in prop::collection::vec((-4..=4, -4..=4), 60),
    ) {
        let mut maze = Maze::start(&dealt(25, seed)).unwrap();
        for (dx, dy) in clicks {
            if maze.nearest_monster().is_none_or(|steps| steps > 2) {
                let Cell { x, y } = maze.player();
                follow(Walk::to(&maze, Cell::new(x + dx, y + dy)), &mut maze);
                prop_assert_eq!(maze.ending(), None);
            }
        }
    }
}
