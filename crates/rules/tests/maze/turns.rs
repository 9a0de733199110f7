//! What a turn does.

use geo_vermonter_rules::maze::{
    Action, Cell, Direction, Ending, Maze, Options, Refused, mode_label,
};
use geo_vermonter_rules::{Game, Millis, Outcome};
use proptest::prelude::*;

use crate::referee::Referee;
use crate::{actions, drawing, drawn, monsters, play, seeded};

const CORRIDOR: &[&str] = &["", "#E@.....M", "###+"];

#[test]
fn walking_into_a_wall_takes_no_turn() {
    let mut maze = drawn(CORRIDOR);
    assert_eq!(maze.apply(Millis(9), &Action::Step(Direction::North)), Err(Refused::Wall));
    assert_eq!((maze.turns(), monsters(&maze), maze.standing().time), (0, vec![(8, 1)], Millis(0)));
}

#[test]
fn monsters_hunt_in_the_open_and_go_home_from_a_safe_spot() {
    let mut maze = drawn(CORRIDOR);
    play(&mut maze, "E.");
    assert_eq!((monsters(&maze), maze.nearest_monster()), (vec![(6, 1)], Some(3)));
    assert!(play(&mut maze, "S").entered_safe_spot);
    assert_eq!((monsters(&maze), maze.nearest_monster()), (vec![(7, 1)], Some(5)));
    assert!(!play(&mut maze, "...").entered_safe_spot);
    assert_eq!(monsters(&maze), [(8, 1)]);
}

#[test]
fn the_player_is_caught_on_stepping_onto_a_monster_or_being_stepped_on() {
    for (letters, cell) in [("EEE", Cell::new(5, 1)), (".EEE", Cell::new(5, 1))] {
        let mut maze = drawn(CORRIDOR);
        assert_eq!(play(&mut maze, letters).ending, Some(Ending::Caught));
        assert_eq!((maze.player(), monsters(&maze)), (cell, vec![(5, 1)]));
        assert_eq!(maze.standing().outcome, Outcome::Lost);
        assert_eq!(maze.apply(Millis(0), &Action::Wait), Err(Refused::Over));
    }
}

#[test]
fn the_exit_is_reached_with_a_monster_one_step_behind_and_scores_against_the_route() {
    let mut maze = drawn(CORRIDOR);
    assert_eq!(play(&mut maze, ".....W").ending, Some(Ending::Escaped));
    let standing = maze.standing();
    assert_eq!((standing.outcome, standing.score, standing.moves), (Outcome::Won, 16, 6));
    assert_eq!((maze.path().len(), maze.route()), (7, &[Cell::new(2, 1), Cell::new(1, 1)][..]));
}

#[test]
fn beating_the_route_scores_over_100() {
    let mut maze = Maze::start(&drawing(CORRIDOR, ".W", false)).unwrap();
    play(&mut maze, "W");
    assert_eq!(maze.standing().score, 200);
}

#[test]
fn ties_go_north_east_south_west() {
    let mut maze = drawn(&["", "#M...M", "#.....", "#.E@..", "#.....", "#M...M"]);
    play(&mut maze, ".");
    assert_eq!(monsters(&maze), [(2, 1), (5, 2), (1, 4), (5, 4)]);
}

#[test]
fn monsters_may_share_a_tile_and_each_goes_back_to_its_own_home() {
    let mut maze = drawn(&["", "######M", "#E@....", "##+###M"]);
    play(&mut maze, "..");
    assert_eq!(monsters(&maze), [(5, 2), (5, 2)]);
    play(&mut maze, "S.");
    assert_eq!(monsters(&maze), [(6, 1), (6, 3)]);
}

#[test]
fn a_guard_is_lured_from_home_and_passed_through_a_crawlspace() {
    let rows = ["", "#E.M...", "####+#.", "####@.."];
    assert!(Maze::start(&drawing(&rows, "NNWWW", false)).is_err());
    let mut maze = Maze::start(&drawing(&rows, ".....NNWWW", false)).unwrap();
    assert_eq!(play(&mut maze, ".....NNWWW").ending, Some(Ending::Escaped));
}

#[test]
fn a_monster_behind_a_safe_spot_or_the_exit_has_no_path_and_stays() {
    let mut maze = drawn(&["", "#M.E@.+.M"]);
    play(&mut maze, "...");
    assert_eq!((monsters(&maze), maze.nearest_monster()), (vec![(1, 1), (8, 1)], None));
}

#[test]
fn easy_monsters_hunt_within_12_steps_and_otherwise_go_home() {
    let mut maze = Maze::start(&drawing(&["", "#E@.............M"], "W", true)).unwrap();
    let columns = ["E", "E", "W", "W", "."].map(|letter| {
        play(&mut maze, letter);
        monsters(&maze)[0].0
    });
    assert_eq!(columns, [16, 15, 14, 13, 12]);

    let rows =
        ["", "#E@+.....M", "##.######.", "##.######.", "##.######.", "##.######.", "##........"];
    let mut maze = Maze::start(&drawing(&rows, "W", true)).unwrap();
    play(&mut maze, "EE.W");
    assert_eq!(monsters(&maze), [(8, 1)]);
    play(&mut maze, "W");
    assert_eq!(monsters(&maze), [(9, 1)]);
}

#[test]
fn a_long_wait_lasts_until_near_monsters_are_home_and_never_begins_in_the_open() {
    let mut maze = drawn(CORRIDOR);
    play(&mut maze, "E...");
    assert!(!maze.should_keep_waiting());
    play(&mut maze, "S");
    let waits = (0..100).take_while(|_| maze.should_keep_waiting() && !play(&mut maze, ".").moved);
    assert_eq!((waits.count(), monsters(&maze)), (3, vec![(8, 1)]));
}

#[test]
fn a_long_wait_ends_when_a_monster_is_out_of_hearing() {
    let mut maze = drawn(&["", "#E@....................M", "##+"]);
    play(&mut maze, "..............S");
    while maze.should_keep_waiting() {
        play(&mut maze, ".");
    }
    assert_eq!(maze.nearest_monster(), Some(13));
}

#[test]
fn the_lights_take_no_turn_and_leave_the_round_unranked_for_good() {
    let mut maze = drawn(CORRIDOR);
    assert_eq!(maze.apply(Millis(0), &Action::LightsOff), Err(Refused::LightsUnchanged));
    assert_eq!(maze.mode(), "size-25-monsters-1");
    maze.apply(Millis(0), &Action::LightsOn).unwrap();
    assert!(maze.lights_on());
    maze.apply(Millis(0), &Action::LightsOff).unwrap();
    assert_eq!((maze.lights_on(), maze.was_lit(), maze.mode()), (false, true, "lit".to_owned()));
    assert_eq!((maze.turns(), monsters(&maze)), (0, vec![(8, 1)]));
}

#[test]
fn each_size_count_and_difficulty_has_a_list_of_its_own() {
    let size = |size| Options::new(size).unwrap();
    for (options, mode, label) in [
        (Options::default(), "size-50", "Size 50"),
        (size(100).with_monsters(10).unwrap().with_easy(true), "size-100-easy", "Size 100, easy"),
        (size(25).with_monsters(1).unwrap(), "size-25-monsters-1", "Size 25, 1 monster"),
        (
            size(50).with_monsters(8).unwrap().with_easy(true),
            "size-50-monsters-8-easy",
            "Size 50, 8 monsters, easy",
        ),
    ] {
        assert_eq!((options.mode().as_str(), mode_label(mode).as_str()), (mode, label));
    }
    assert_eq!(["daily", "size-7", "50"].map(mode_label), ["Daily", "size-7", "50"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Random floors hold rings, islands and wide halls, which dealt mazes do not.
    #[test]
    fn any_play_on_any_floor_goes_as_the_referee_says(
        floor in "(\\.|\\.|\\.|\\.|\\.|#|#|#|\\+){144}",
        homes in prop::collection::vec(2..144_usize, 1..=4),
        easy: bool,
        letters in "[NESWES.]{60}",
    ) {
        let mut floor = floor;
        homes.iter().for_each(|&at| floor.replace_range(at..=at, "M"));
        floor.replace_range(..2, "E@");
        let rows: Vec<_> = (0..12).map(|y| format!("#{}", &floor[12 * y..][..12])).collect();
        let rows: Vec<_> = [""].into_iter().chain(rows.iter().map(String::as_str)).collect();
        let setup = drawing(&rows, "W", easy);
        let (mut maze, mut referee) = (Maze::start(&setup).unwrap(), Referee::new(&setup));
        for action in actions(&letters) {
            if let Ok(effect) = maze.apply(Millis(0), &action) {
                prop_assert_eq!(effect.ending, referee.turn(action));
                prop_assert!(maze.monsters().map(|it| it.cell).eq(referee.monsters.iter().copied()));
                prop_assert_eq!(maze.nearest_monster(), referee.nearest_monster());
            }
        }
    }

    #[test]
    fn any_text_has_a_label(mode in "(size|monsters|easy|-|-|[0-9]{1,11}|\\PC){0,9}") {
        let label = mode_label(&mode);
        prop_assert!(label == mode || label.starts_with("Size "));
    }
}
