//! The games as a screen reader has them: by role and name, with no pointer.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::{Action, Role};
use geo_vermonter_stand_in::{Reply, StandIn};
use tempfile::{TempDir, tempdir};

use crate::headless::Game;
use crate::playing::in_montpelier;

fn opened(arguments: &[&str]) -> (TempDir, Game) {
    let folder = tempdir().unwrap();
    let game = Game::launch(folder.path(), arguments);
    (folder, game)
}

/// All that would be read out, in order.
fn reading(game: &Game) -> Vec<String> {
    let read = game.controls().iter().map(|control| {
        let node = &control.node;
        let state = (node.toggled(), node.is_disabled(), node.description());
        format!("{:?} {} {} {state:?}", node.role(), control.name(), control.value())
    });
    read.collect()
}

#[test]
fn a_county_round_is_won_by_name_on_the_map() {
    let (_folder, mut game) = in_montpelier();
    game.activate("North").activate("Guess the Spot").activate("Essex County");
    assert!(["Essex", "Essex County"].iter().all(|name| game.control(Role::Button, name).is_on()));
    game.activate("Guess").hears("Wrong!");
    assert_eq!([game.figure("Score"), game.figure("So far")], ["89", "1 step, 1 wrong guess"]);
    game.control(Role::Image, "Map of Vermont. Not Essex County");

    assert!(!game.activate("Guess the Spot").can_press("Essex County"));
    game.activate("Washington County").activate("Guess").ready(Role::Heading, "Correct!");
}

#[test]
fn rounds_with_different_answers_read_alike() {
    let [montpelier, brattleboro] = ["44.2601,-72.5754", "42.8509,-72.5579"].map(|spot| {
        let (_folder, mut game) = opened(&["--spot", spot]);
        let walking = reading(game.scores(100).settle());
        [walking, reading(game.activate("Guess the Spot"))].concat()
    });
    assert!(montpelier.iter().any(|line| line.starts_with("Button Washington County")));
    assert_eq!(montpelier, brattleboro);
}

#[test]
fn nothing_that_is_read_out_is_an_icon() {
    let (_folder, mut game) = in_montpelier();
    let read = reading(game.guess("wash").sees("You win!")).concat();
    assert!(
        read.contains("Correct!") && !read.contains(|it| ('\u{e000}'..'\u{f900}').contains(&it))
    );
}

#[test]
fn a_dialog_takes_the_focus_and_hides_what_is_under_it_but_not_the_nav_bar() {
    let (_folder, mut game) = in_montpelier();
    assert!(game.activate("More").activate("Settings").control(Role::Dialog, "Settings").focused);
    assert!(game.find(Role::Button, "North").is_none() && game.can_press("Today"));
    assert!(game.activate("Dark").control(Role::Button, "Dark").is_on());
    assert!(!game.control(Role::Button, "Light").is_on());
    assert!(game.activate("Close").can_press("North"));
}

#[test]
fn presses_that_come_in_one_frame_all_count() {
    let (_folder, mut game) = in_montpelier();
    let east = game.ready(Role::Button, "East");
    (0..3).for_each(|_| game.request(&east, Action::Click, None));
    game.scores(97);
}

#[test]
fn a_press_waits_for_the_keys_that_came_before_it() {
    let (_folder, mut game) = in_montpelier();
    let guess = game.activate("Guess the Spot").activate("Essex").ready(Role::Button, "Guess");
    // Each arrow takes a frame of its own.
    for _ in 0..8 {
        game.key_event(Key::ArrowDown, Pressed, false);
        game.key_event(Key::ArrowDown, Released, false);
    }
    game.request(&guess, Action::Click, None);
    game.hears("Wrong! It is not Windham County.");
}

#[test]
fn a_field_takes_a_whole_text_up_to_its_limit_and_keys_go_on_from_its_end() {
    let (_folder, mut game) = in_montpelier();
    game.activate("Guess the Spot").fill(Role::TextInput, "Filter", &"é\n".repeat(50));
    assert_eq!(game.control(Role::TextInput, "Filter").value(), "é".repeat(40));
    game.fill(Role::TextInput, "Filter", "wa").types("sh\n").sees("You win!");
}

#[test]
fn a_password_is_not_read_out() {
    let server = StandIn::start(|_| Reply::status(503));
    let (_folder, mut game) = opened(&["--server", &server.url("/")]);
    game.activate("More").activate("Account").fill(Role::PasswordInput, "Password", "maple-syrup");
    assert_eq!(game.control(Role::PasswordInput, "Password").value(), "•".repeat(11));
}

#[test]
fn a_word_is_spelt_on_tiles_that_a_paused_round_keeps_to_itself() {
    let (_folder, mut game) = opened(&["--game", "words", "--seed", "1"]);
    game.activate("Start");
    for tile in ["B, row 3, column 3", "A, row 3, column 2", "T, row 2, column 1"] {
        assert!(game.activate(tile).control(Role::Button, tile).is_on());
    }
    assert_eq!(game.figure("Word"), "BAT");
    game.activate("Play the Word").hears("BAT +5.");

    game.set_focus(false).hears("Paused.");
    assert!(game.find(Role::Group, "Board").is_none());
}

#[test]
fn the_focus_does_not_pass_from_start_to_end_round() {
    let (_folder, mut game) = opened(&["--game", "words", "--seed", "1"]);
    game.focus(Role::Button, "Start").press([Key::Enter]).hears("The board");
    game.types("above\n").hears("ABOVE +10.");
    assert!(game.can_press("End Round"));
}

#[test]
fn the_periodic_table_says_how_each_element_stands() {
    let (_folder, mut game) = opened(&["--game", "elements"]);
    let iron = game
        .activate("Iron")
        .controls()
        .iter()
        .rfind(|it| it.name() == "Iron" && it.node.description().is_some())
        .unwrap();
    assert!(iron.is_on());
    assert_eq!(iron.node.description(), Some("Element 26, not found yet"));
    game.control(Role::Heading, "Iron");
}

#[test]
fn the_maze_says_which_ways_are_open() {
    let (_folder, mut game) = opened(&["--game", "maze", "--seed", "0"]);
    game.activate("Into the Dark").slide("Size", 25.0).activate("Enter the Maze").hears("Turn 0.");
    // Both known routes set out from here, one each way, and the start is in a corner.
    assert_eq!(game.figure("Ways to go"), "east, south");
}
