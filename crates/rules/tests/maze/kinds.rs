//! The Descent's monsters and things, on floors that are drawn for the purpose.

use std::sync::LazyLock;

use geo_vermonter_rules::maze::Direction::{East, North, South, West};
use geo_vermonter_rules::maze::{Action, Cell, Effect, Ending, Item, Maze, Refused, Setup};
use geo_vermonter_rules::{Game, Millis};
use serde_json::json;

use crate::{monsters, play};

/// A drawing in the corner of the last floor. Its exit is just west of its start, as it is on
/// each floor above; the ninth holds `above`, a row of things to pick up on the way.
pub fn last_floor(above: &str, drawing: &[&str]) -> Maze {
    static DEALT: LazyLock<Setup> = LazyLock::new(|| Setup::descent(0));
    let ninth = format!("#E{above}@");
    let mut floors: Vec<_> = (1..)
        .zip(DEALT.floors())
        .map(|(depth, (dealt, _))| {
            let (rows, turns) = match depth {
                10 => (drawing, 1),
                9 => (&["", &ninth][..], 1 + above.len()),
                _ => (&["", "#E@"][..], 1),
            };
            let size = dealt.len();
            let row = |y| format!("{:#<size$}", rows.get(y).unwrap_or(&""));
            json!({"rows": (0..size).map(row).collect::<Vec<_>>(), "route": "W".repeat(turns)})
        })
        .collect();
    let first = floors.remove(0);
    let setup = json!({"generator": 1, "seed": 0, "daily": false, "rows": first["rows"],
        "route": "W", "below": floors});
    let mut maze = Maze::start(&serde_json::from_value(setup).unwrap()).unwrap();
    assert!(play(&mut maze, &"W".repeat(9 + above.len())).descended);
    maze
}

fn act(maze: &mut Maze, action: Action) -> Result<Effect, Refused> {
    maze.apply(Millis(0), &action)
}

#[test]
fn a_sentry_walks_to_and_fro_whatever_the_player_does() {
    let mut maze = last_floor("", &["", "#E@.a.A"]);
    let mut seen = Vec::new();
    for _ in 0..5 {
        play(&mut maze, ".");
        let sentry = maze.monsters().next().unwrap();
        seen.push((sentry.cell.x, sentry.heading.unwrap()));
    }
    assert_eq!(seen, [(5, West), (4, East), (5, East), (6, West), (5, West)]);
    assert_eq!(play(&mut maze, "EE").ending, Some(Ending::Caught));
}

#[test]
fn a_listener_hears_only_two_steps_in_a_row() {
    let mut maze = last_floor("", &["", "#E@......L"]);
    play(&mut maze, "E.E.E.");
    assert_eq!((monsters(&maze), maze.is_heard()), (vec![(9, 1)], false));
    assert!(play(&mut maze, "WW").heard);
    assert_eq!(maze.monsters().next().unwrap().noise, Some(Cell::new(3, 1)));
}

#[test]
fn a_listener_goes_to_the_noise_and_not_to_the_player_and_then_home() {
    let mut maze = last_floor("", &["", "#E@.....L", "####."]);
    assert_eq!(play(&mut maze, "EE.S....").ending, None);
    assert_eq!(monsters(&maze), [(4, 1)]);
    play(&mut maze, ".......");
    assert_eq!((monsters(&maze), maze.ending()), (vec![(8, 1)], None));
}

#[test]
fn a_statue_hurries_until_it_is_seen_and_moves_when_the_player_blinks() {
    let mut maze = last_floor("", &["", "#E@.........S"]);
    let seen = ["E", "W", "E", "W", "E", "W", "."].map(|turn| {
        play(&mut maze, turn);
        monsters(&maze)[0].0
    });
    assert_eq!(seen, [10, 8, 7, 6, 6, 6, 4]);
    assert!(maze.warning(Action::Wait).is_some());
    assert_eq!(play(&mut maze, ".").ending, Some(Ending::Caught));
}

#[test]
fn a_statue_goes_home_while_the_player_waits_on_a_ward() {
    let mut maze = last_floor("", &["", "#E@.......S", "##+"]);
    play(&mut maze, "..S");
    assert!(maze.should_keep_waiting());
    play(&mut maze, "..");
    assert_eq!((monsters(&maze), maze.should_keep_waiting()), (vec![(10, 1)], false));
}

#[test]
fn things_are_carried_down_the_stairs_up_to_three_of_a_kind() {
    let mut maze = last_floor("ooo", &["", "#E@o*"]);
    assert_eq!((play(&mut maze, "E").found, maze.carried(Item::Stone)), (None, 3));
    assert_eq!(play(&mut maze, "E").found, Some(Item::Flare));
    assert!(maze.items().eq([(Cell::new(3, 1), Item::Stone)]));
    assert_eq!(act(&mut maze, Action::ReadMap), Err(Refused::NotCarried(Item::Map)));
}

#[test]
fn a_stone_draws_a_hunter_off_for_ten_turns() {
    let mut maze = last_floor("o", &["", "#E@...M......"]);
    assert_eq!(act(&mut maze, Action::Throw(North)), Err(Refused::NoRoomToThrow));
    assert_eq!(act(&mut maze, Action::Throw(East)).unwrap().landed, Some(Cell::new(8, 1)));
    play(&mut maze, ".........");
    assert_eq!((monsters(&maze), maze.carried(Item::Stone)), (vec![(8, 1)], 0));
    play(&mut maze, ".");
    assert_eq!(monsters(&maze), [(7, 1)]);
}

#[test]
fn a_barred_door_stops_everyone_for_twenty_turns() {
    let mut maze = last_floor("/", &["", "#E@.", "##D", "##.", "##.", "##.", "##M"]);
    play(&mut maze, "E");
    assert_eq!(act(&mut maze, Action::BarDoor), Err(Refused::NoDoor));
    play(&mut maze, "W");
    act(&mut maze, Action::BarDoor).unwrap();
    assert_eq!(act(&mut maze, Action::Step(South)), Err(Refused::Barred));
    assert!(play(&mut maze, &".".repeat(19)).bar_broke);
    assert_eq!(monsters(&maze), [(2, 3)]);
    assert_eq!(play(&mut maze, "..").ending, Some(Ending::Caught));
}

#[test]
fn a_flare_shows_what_is_behind_walls_and_drives_a_hunter_back() {
    let mut maze = last_floor("*", &["", "#E@.M..........", "", "##."]);
    let behind = Cell::new(2, 3);
    assert!(!maze.sees(behind));
    act(&mut maze, Action::LightFlare).unwrap();
    play(&mut maze, "....");
    assert_eq!((monsters(&maze), maze.sees(behind)), (vec![(9, 1)], true));
    play(&mut maze, "...");
    assert_eq!((maze.flare(), maze.sees(behind), maze.has_seen(behind)), (None, false, true));
}

#[test]
fn a_scrap_of_map_shows_the_way_to_the_stairs() {
    let setup = Setup::descent(0);
    let mut maze = Maze::start(&setup).unwrap();
    for letter in setup.floors().flat_map(|(_, route)| route.chars()) {
        if maze.carried(Item::Map) == 0 {
            play(&mut maze, &letter.to_string());
        }
    }
    assert_eq!(maze.way_to(maze.exit()), None);
    act(&mut maze, Action::ReadMap).unwrap();
    assert!(maze.way_to(maze.exit()).is_some());
}
