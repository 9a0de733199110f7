//! The horror maze, played through its screens.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::vec2;
use geo_vermonter_rules::Day;
use geo_vermonter_rules::maze::{FLOORS, Setup};
use tempfile::{TempDir, tempdir};

use crate::fixtures::{WAY_OUT, WAY_TO_A_MONSTER, now};
use crate::headless::Game;

fn at_options(folder: &TempDir) -> Game {
    let mut game = Game::launch(folder.path(), &["--game", "maze", "--seed", "0"]);
    game.hears("Press Enter").sees("lure it").click("Into the Dark");
    game
}

fn started(folder: &TempDir) -> Game {
    let mut game = at_options(folder);
    let left_end = game.ready(Role::Slider, "Size").rect().left_center() + vec2(2.0, 0.0);
    game.drag(&[left_end]).sees("SIZE: 25 BY 25").click("Enter the Maze").hears("Turn 0.");
    game
}

fn letter(letter: &str) -> Key {
    Key::Character(letter.into())
}

fn key_of(step: char) -> Key {
    match step {
        'N' => Key::ArrowUp,
        'E' => Key::ArrowRight,
        'S' => Key::ArrowDown,
        'W' => Key::ArrowLeft,
        _ => Key::Space,
    }
}

fn follow_the_daily_route(game: &mut Game) {
    game.press(Setup::daily(Day::at(now())).route().chars().map(key_of)).hears("You escaped!");
}

fn begin_the_daily(folder: &TempDir) -> Game {
    let mut game = at_options(folder);
    game.click("The Daily")
        .click(&format!("Play Daily #{}", Day::at(now()).number()))
        .hears("Turn 0.");
    game
}

#[test]
fn a_wall_takes_no_turn_and_a_round_survives_a_restart() {
    let folder = tempdir().unwrap();
    started(&folder).types("ssw").types("a").sees("A wall is in the way.").hears("Turn 3.");
    Game::launch(folder.path(), &[]).open_game("The Horror Maze").hears("Turn 3.");
}

#[test]
fn a_capture_shows_the_winning_route_and_the_same_maze_can_then_be_escaped() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder);
    game.types(WAY_TO_A_MONSTER)
        .hears("Caught. 7 turns; the winning route takes 44.")
        .sees("the winning route");
    game.click("Same Maze").hears("Turn 0.").types(WAY_OUT).hears("You escaped! 44 turns");
    game.sees("Score 100.").sees("not ranked: it was played before");

    let (code, theirs) = (game.share_code(), tempdir().unwrap());
    let mut friend = Game::launch(theirs.path(), &[]);
    friend
        .play_code(&code)
        .hears("Turn 0.")
        .types(WAY_TO_A_MONSTER)
        .sees("Anonymous escaped in 44 turns.");
}

#[test]
fn the_daily_is_ranked_unless_the_lights_have_been_on() {
    let (dark, lit) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = begin_the_daily(&dark);
    follow_the_daily_route(&mut game);
    game.sees("No. 1 in High Scores");

    let mut game = begin_the_daily(&lit);
    follow_the_daily_route(game.types("ll"));
    game.sees("not ranked").sees("lights").click("High Scores").sees("No scores yet");
    game.click("Close").click("The Daily").sees("Streak: 0 days");
    assert!(game.controls().iter().all(|it| it.node.description() != Some("A ranked win")));
}

#[test]
fn a_long_wait_is_refused_in_the_open_and_giving_up_asks_first() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder);
    game.types("e").sees("safe only on a ward").click("Give Up").hears("Turn 0.");
    game.sees("Give Up?").click("Give Up").hears("You gave up.");
}

#[test]
fn steps_go_by_the_keys_places_and_the_hints_show_the_players_own_letters() {
    use bevy::prelude::KeyCode::{KeyA, KeyS, KeyW, KeyZ};
    let folder = tempdir().unwrap();
    let mut game = started(&folder);
    game.press_at(KeyS, "o").hears("Turn 1.").sees(",AOE or the arrow keys");
    game.press_at(KeyS, "ы").hears("Turn 2.").sees("ЦФЫВ or the arrow keys");
    game.press_at(KeyZ, "w").press_at(KeyW, "z").press_at(KeyA, "q").sees("A wall is in the way.");
    game.hears("Turn 3.").sees("ZQSD or the arrow keys");
}

#[test]
fn the_days_descent_is_played_to_the_bottom_and_ranks_by_itself() {
    let (folder, today) = (tempdir().unwrap(), Day::at(now()));
    let mut game = at_options(&folder);
    game.click("The Descent").click("The Daily").click(&format!("Play Daily #{}", today.number()));
    game.hears("Floor 1, turn 0.");
    for (floor, (_, route)) in FLOORS.iter().zip(Setup::daily_descent(today).floors()) {
        // The routes need no second thoughts.
        game.sees(floor.tip).press(route.chars().flat_map(|it| [key_of(it), letter("y")]));
    }
    game.hears("You escaped! 10 of 10 floors cleared").sees("No. 1 in High Scores");
    game.click("Options").click("One Maze").click("The Daily").sees("Streak: 0 days");
}

#[test]
fn a_click_walks_to_a_tile_that_has_been_seen_and_to_no_other() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder);
    let view = game.control(Role::Status, "Ways to go").rect();
    let tile = view.size().min_elem() / 10.5;
    game.click_at(view.center() + vec2(0.0, 3.0 * tile), 1).hears("Turn 3.");
    game.click_at(view.center() + vec2(-4.0 * tile, 0.0), 1).sees("You know no way there.");
    game.hears("Turn 3.");
}

#[test]
fn a_held_key_runs_until_danger_and_a_step_into_a_monster_asks_first() {
    let folder = tempdir().unwrap();
    let mut game = started(&folder);
    game.types("dd").key_event(Key::ArrowDown, ButtonState::Pressed, false);
    game.until("the run to stop", |game| {
        game.key_event(Key::ArrowDown, ButtonState::Pressed, true);
        game.shows("You stop. A monster is near.")
    });
    game.key_event(Key::ArrowDown, ButtonState::Released, false);
    game.until("the question", |game| game.types("s").shows("Step into it?"));
    game.hears("Turn 6.").types("ss").hears("Turn 6.").click("No");
    assert!(!game.settle().shows("Step into it?"));
    game.types("s").click("Yes").hears("Caught.");
}
