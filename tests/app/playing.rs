//! A round from the menu to its end.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key::{
    self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Tab,
};
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_atlas::County;
use geo_vermonter_stand_in::StandIn;
use tempfile::{TempDir, tempdir};

use crate::MONTPELIER;
use crate::headless::{Game, county_fetched};

const FIELDS: [&str; 4] = ["Latitude", "Longitude", "County", "Town"];
const BUTTONS: [&str; 8] =
    ["Start a Game", "Guess the Spot", "I Give Up!", "North", "South", "East", "West", "Return"];

pub fn in_montpelier() -> (TempDir, Game) {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--spot", MONTPELIER]);
    game.scores(100);
    (folder, game)
}

/// Launches the game and starts a ranked round. Returns its answer too.
fn ranked_round(folder: &TempDir) -> (Game, County, StandIn) {
    let server = StandIn::start(StandIn::imagery);
    let mut game = Game::served(folder.path(), &server, &[]);
    game.press([Enter]).scores(100).until_tiles_are(256);
    (game, county_fetched(&server, 0), server)
}

#[test]
fn the_menu_offers_only_start_and_a_round_offers_all_the_rest() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    assert_eq!(
        BUTTONS.map(|label| game.can_press(label)),
        BUTTONS.map(|label| label == BUTTONS[0])
    );
    game.press([ArrowUp]).types("g");
    assert!(!game.shows("What county"));

    game.click("Start a Game").scores(100);
    assert_eq!(
        BUTTONS.map(|label| game.can_press(label)),
        BUTTONS.map(|label| label != BUTTONS[0])
    );
    assert_eq!(FIELDS.map(|name| game.figure(name)), ["?"; 4]);
}

#[test]
fn a_held_key_is_one_move_and_quick_presses_and_clicks_all_count() {
    let (_folder, mut game) = in_montpelier();
    for repeat in [false, true, true, true] {
        game.key_event(ArrowUp, Pressed, repeat);
        game.settle();
    }
    game.key_event(ArrowUp, Released, false);
    game.scores(99);
    game.press([ArrowLeft, ArrowLeft, ArrowDown, ArrowRight]).scores(95);
    let east = game.ready(Role::Button, "East").rect().center();
    game.click_at(east, 3).scores(92);
    game.types("R").click("Return").scores(92).sees("8 steps");
}

#[test]
fn cancelling_a_guess_is_free_and_typing_never_moves_the_player() {
    let (_folder, mut game) = in_montpelier();
    game.types("gr").sees("What county are we in?").sees("starting spot");
    assert!(game.shows("Rutland") && game.can_press("Guess"));
    game.press([ArrowLeft, ArrowUp, Escape]).scores(100);
    assert!(!game.shows("What county"));
    game.click("Guess the Spot");
    assert!(!game.can_press("Guess"));
    game.press([Enter]).click("Cancel").scores(100);
    assert!(!game.shows("What county"));
}

#[test]
fn a_wrong_guess_costs_ten_closes_the_dialog_and_strikes_the_county_out() {
    let (_folder, mut game) = in_montpelier();
    game.types("g").click("Essex").click("Guess").sees("Wrong!").scores(90);
    assert!(!game.shows("What county"));
    game.types("g");
    assert!(!game.can_press("Essex") && game.can_press("Orange"));
    game.types("essex\n").scores(90);
}

#[test]
fn the_right_county_on_the_map_wins_and_fills_in_the_fields() {
    let (_folder, mut game) = in_montpelier();
    game.press([ArrowUp]).types("g").click("Washington County").click("Guess");
    game.sees("Correct!").sees("You win!").sees("not ranked");
    assert_eq!(
        FIELDS.map(|name| game.figure(name)),
        ["44.26010", "-72.57540", "Washington", "near Montpelier"]
    );
    game.click("High Scores").sees("No scores yet");
}

#[test]
fn giving_up_or_running_out_shows_the_answer_and_enter_plays_again() {
    let (_folder, mut game) = in_montpelier();
    game.give_up().sees("You gave up");
    assert_eq!(game.figure("County"), "Washington");
    game.press([Enter]).scores(100).press(vec![ArrowRight; 100]).sees("Out of points");
    assert!(FIELDS.iter().all(|name| game.figure(name) != "?"));
}

#[test]
fn a_round_can_be_played_with_tab_and_enter_alone() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    game.press([Tab, Enter]).scores(100);
    game.press([Tab, Key::Space]).scores(99);
}

#[test]
fn a_chord_typed_within_one_frame_is_still_a_chord() {
    let (_folder, mut game) = in_montpelier();
    let letter = Key::Character("a".into());
    game.types("gess");
    for (key, state) in [
        (Key::Control, Pressed),
        (letter.clone(), Pressed),
        (letter, Released),
        (Key::Control, Released),
    ] {
        game.key_event(key, state, false);
    }
    // Ctrl+A selects what was typed, and the next letters replace it.
    game.types("wash\n").sees("You win!");
}

#[test]
fn the_nav_bar_works_over_the_guess_dialog() {
    let (_folder, mut game) = in_montpelier();
    game.types("g").open_page("About").sees("CREDITS").sees("Arrow keys");
    game.press([ArrowUp, Escape]).sees("What county are we in?").scores(100);
}

#[test]
fn scores_are_listed_best_first_under_their_players_names() {
    let folder = tempdir().unwrap();
    let (mut game, answer, _server) = ranked_round(&folder);
    game.press([ArrowUp, ArrowUp]).guess(answer).sees("No. 1 in High Scores");
    game.give_name("Greer").sees("as Greer").add_player("Ivo");
    drop(game);

    let (mut game, answer, _server) = ranked_round(&folder);
    game.guess(answer).sees("No. 1 in High Scores, as Ivo").click("High Scores").sees("MOVES");
    let names = game.controls().iter().map(|it| it.name());
    let listed: Vec<_> = names.filter(|name| ["Greer", "Ivo"].contains(name)).collect();
    assert_eq!(listed, ["Ivo", "Greer"]);
    game.click("Tour").sees("No scores yet");
}

#[test]
fn a_seed_gives_the_same_unranked_round_every_time() {
    let places = [(); 2].map(|()| {
        let folder = tempdir().unwrap();
        let mut game = Game::launch(folder.path(), &["--seed", "7"]);
        game.press([Enter]).scores(100).give_up().sees("You gave up");
        FIELDS.map(|name| game.figure(name).to_owned())
    });
    assert_eq!(places[0], places[1]);

    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--seed", "7"]);
    game.press([Enter]).scores(100).guess(&places[0][2]).sees("not ranked");
}

#[test]
fn a_long_name_in_a_list_ends_in_an_ellipsis() {
    let (folder, name) = (tempdir().unwrap(), "Wilhelmina of Waterbury");
    let (mut game, county, _server) = ranked_round(&folder);
    game.guess(county).sees("You win!").give_name(name);
    game.resize(390, 720).click("High Scores").sees("MOVES");
    assert_eq!(game.elided(), [name]);
}
