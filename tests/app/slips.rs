//! A press too many costs nothing, and a notice covers nothing.

use bevy::input::keyboard::Key::{Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_rules::vermonter::Challenge;
use tempfile::tempdir;

use crate::challenges::answers;
use crate::headless::Game;
use crate::playing::in_montpelier;

#[test]
fn a_second_tap_does_not_reach_what_has_taken_the_buttons_place() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "town"]);
    game.resize(390, 720).press([Enter]).scores(100).give_up();
    let again = game.ready(Role::Button, "Play Again").rect();
    let on_a_clue = again.lerp_inside([0.85, 0.5]);
    game.click_at(on_a_clue, 2).scores(100);
    assert!(game.control(Role::Button, "Third –15").rect().contains(on_a_clue));
    game.click_at(on_a_clue, 1).scores(85);
}

#[test]
fn a_second_enter_does_not_skip_the_result() {
    let (_folder, mut game) = in_montpelier();
    game.types("gwash\n\n").hears("You win!");
    game.press([Enter]).scores(100);
}

#[test]
fn a_second_enter_does_not_skip_a_result_within_a_tour() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "tour", "--seed", "1"]);
    // The X ends the hold that closing the dialog began, which leaves the result's own.
    let keys = format!("g{}\nx\n", answers(Challenge::Tour)[0].name());
    game.press([Enter]).scores(100).types(&keys).sees("It was");
    game.press([Enter]).sees("Round 2 of 5");
}

#[test]
fn an_enter_after_other_keys_is_no_slip() {
    let (_folder, mut game) = in_montpelier();
    game.types("gessex\ngwash\n").hears("You win! It was Washington County. Score 90.");
}

#[test]
fn an_enter_counts_as_soon_as_the_player_has_moved_on_from_a_result() {
    for (mode, onward) in [("county", "Play Again"), ("tour", "Next Round")] {
        let folder = tempdir().unwrap();
        let mut game = Game::launch(folder.path(), &["--mode", mode, "--seed", "1"]);
        game.press([Enter]).scores(100).give_up().activate(onward).scores(100);
        game.types("ggrand").press_at_once([Enter]).scores(90);
    }
}

#[test]
fn giving_up_asks_first() {
    let (_folder, mut game) = in_montpelier();
    game.click("I Give Up!").sees("Give Up?").click("Keep Playing").scores(100);
    game.click("I Give Up!").press([Enter, Escape]).scores(100);
    game.click("I Give Up!").click("Give Up").hears("Round lost");
}

#[test]
fn a_notice_covers_no_control_in_any_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for id in ["vermonter", "words", "maze", "elements", "city"] {
        let mut game = Game::launch(&file.path().join("under-a-file"), &["--game", id]);
        game.resize(390, 720).sees("nothing will be kept");
        game.until("the game to load", |game| !game.title().contains("Loading"));
        let strip = game.ready(Role::Button, "Dismiss").rect().y_range();
        let others = game.controls().iter().filter(|it| it.is_worked() && it.name() != "Dismiss");
        let beside: Vec<_> = others.filter(|it| it.rect().y_range().intersects(strip)).collect();
        assert_eq!(
            beside.iter().map(|it| it.name()).collect::<Vec<_>>(),
            ["Export My Games"],
            "{id}"
        );
    }
}
