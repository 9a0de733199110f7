//! Previous games, replays and share codes.

use bevy::input::keyboard::Key::{ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space};
use bevy_egui::egui::accesskit::Role;
use tempfile::{TempDir, tempdir};

use crate::headless::Game;
use crate::playing::in_montpelier;

/// Won for 88, in four actions.
fn won_in_montpelier() -> (TempDir, Game) {
    let (folder, mut game) = in_montpelier();
    game.press([ArrowUp, ArrowRight]).guess("essex").guess("wash").sees("You win!");
    (folder, game)
}

fn play_code(game: &mut Game, code: &str) {
    game.open_page("Play a Code").types(code).press([Enter]);
}

fn code_from_share_page(game: &mut Game, name: &str) -> String {
    let code = game.click_on(Role::TextInput, "Your name").types(name).click("Copy Code").copied();
    game.press([Escape]);
    code
}

#[test]
fn previous_games_lists_wins_and_losses_and_shows_each_whole() {
    let (_folder, mut game) = won_in_montpelier();
    game.press([Enter])
        .scores(100)
        .give_up()
        .open_page("Previous Games")
        .sees("2 games")
        .sees("Lost");
    game.click("Washington County").sees("MOVE 4 OF 4");
    for part in [
        "44.26010",
        "Stepped north",
        "Stepped east",
        "Guessed Essex County",
        "Guessed Washington County",
    ] {
        assert!(game.shows(part), "{part}");
    }
}

#[test]
fn a_replay_plays_pauses_steps_and_scrubs_while_a_round_waits() {
    let (_folder, mut game) = won_in_montpelier();
    game.press([Enter]).scores(100).press([ArrowUp]).scores(99);
    game.open_page("Previous Games")
        .click("View Replay")
        .sees("MOVE 1 OF 4")
        .sees("MOVE 4 OF 4")
        .sees("You win!");

    game.press([ArrowLeft, ArrowLeft])
        .sees("MOVE 2 OF 4")
        .scores(98)
        .click("Step forward")
        .scores(88);
    game.slide("Move", 0.0).sees("MOVE 0 OF 4").click("1×").sees("2×");
    assert!(game.press([Space]).can_press("Pause") && game.press([Space]).can_press("Play"));
    game.press([ArrowUp, Escape]).scores(99);
}

#[test]
fn a_trail_exports_as_geojson_and_a_repeat_is_unranked() {
    let (folder, mut game) = won_in_montpelier();
    game.click("View Replay").click("GeoJSON").sees("Saved as");
    let file =
        std::fs::read_dir(folder.path().join("exports")).unwrap().next().unwrap().unwrap().path();
    let trail: serde_json::Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!(
        trail["features"][0]["geometry"]["coordinates"],
        serde_json::json!([-72.5754, 44.2601])
    );
    game.click("Play It Again").scores(100).guess("wash").sees("it was played before");
}

#[test]
fn a_friend_plays_the_same_spot_unranked_while_their_own_round_waits() {
    let (_folder, mut sender) = won_in_montpelier();
    let code = code_from_share_page(sender.click("Share"), "Ana");

    let folder = tempdir().unwrap();
    let mut friend = Game::launch(folder.path(), &[]);
    friend.press([Enter]).scores(100).press(vec![ArrowUp; 3]).scores(97);
    play_code(&mut friend, &code[..code.len() - 1]);
    friend.sees("mistyped").press([Escape]).scores(97);

    play_code(&mut friend, &code.to_lowercase());
    assert!(!friend.scores(100).shows("Ana"));
    friend.guess("wash").sees("Ana had 88 points").sees("Line: Ana").sees("it was shared");
    assert_eq!(friend.figure("Latitude"), "44.26010");
    friend.click("Resume Your Earlier Round").scores(97);
}
