//! Several players on one device, and what each keeps to themselves.

use bevy::input::keyboard::Key::{ArrowUp, Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_rules::Code;
use tempfile::tempdir;

use crate::challenges::daily_answer;
use crate::city::build_a_burrow;
use crate::headless::Game;
use crate::playing::in_montpelier;

#[test]
fn each_player_has_their_own_round_city_and_settings() {
    let (folder, mut game) = in_montpelier();
    game.press([ArrowUp]).scores(99).open_page("Who Is Playing?").give_name("Ana");
    build_a_burrow(game.open_game("Critter City"));

    game.add_player("Ben").hears("0 buildings").open_page("Saved Games").sees("No saved games yet");
    game.open_page("Settings").click("Dark").press([Escape]);
    game.open_game("Geo Vermonter").hears("Ready to start");
    drop(game);

    let mut game = Game::launch(folder.path(), &[]);
    game.hears("Ready to start").open_page("Who Is Playing?").click("Ana").scores(99);
    assert!(game.open_page("Settings").control(Role::Button, "Light").is_on());
    game.open_game("Critter City").hears("1 building");
}

#[test]
fn a_name_is_one_players_and_a_guest_can_be_deleted_or_taken_over() {
    let (_folder, mut game) = in_montpelier();
    game.guess("wash").add_player("Ana").press([Enter]).scores(100).give_up().add_player("Ben");
    game.open_page("Who Is Playing?").give_name("ana ").sees("Ana plays on this device already");

    game.click("Edit").sees("Ana has 1 round").click("Add to My Games");
    game.click("Edit").sees("Guest has 1 round").click("Delete for Good");
    assert!(game.find(Role::Button, "Edit").is_none());
    game.open_page("Previous Games").sees("1 game.").sees("Lost");
}

#[test]
fn a_daily_given_up_with_no_name_is_not_ranked_again_under_a_name() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "daily"]);
    let answer = daily_answer(game.press([Enter]));
    game.give_up().open_page("Who Is Playing?").give_name("Ana");
    game.click("Daily").press([Enter]).scores(100).guess(answer.name()).sees("it was practice");
    game.open_page("Progress").sees("0%");
    assert!(!game.shows("100%"), "a known answer counted as a first guess");
}

#[test]
fn anothers_round_is_shared_under_their_name_and_their_daily_is_not_shown_before_ones_own() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "daily"]);
    let answer = daily_answer(game.press([Enter]));
    game.guess(answer.name()).give_name("Ana").add_player("Bob");
    game.open_page("High Scores").click("Ana").sees("Play it first").hears("Ready to start");

    game.click("Daily").press([Enter]).scores(100).give_up();
    assert!(!game.shows("Play it first"), "the notice outlasted its scene");
    let code =
        game.open_page("High Scores").click("Ana").click("Share").click("Copy Code").copied();
    assert_eq!(code.parse::<Code>().unwrap().name, "Ana");
}

#[test]
fn any_unfinished_round_can_be_resumed_and_any_round_deleted() {
    let (folder, mut game) = in_montpelier();
    game.press([ArrowUp]).scores(99);
    drop(game);
    let mut game = Game::launch(folder.path(), &["--spot", "44.4654,-72.6874"]);
    game.scores(100).open_page("Previous Games").sees("2 to finish");
    assert!(
        game.find(Role::Button, "Unfinished: Geo Vermonter").is_some() && !game.shows(" County")
    );

    game.click("Delete").click("Keep It").sees("2 to finish");
    game.click("Delete").click("Delete for Good").sees("1 to finish").click("Resume").scores(99);
    game.guess("wash").open_page("Previous Games").click("Delete").click("Delete for Good");
    game.sees("No games yet");
}

#[test]
fn a_name_in_another_alphabet_brings_its_type_and_no_other() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    let noto = |game: &mut Game| -> Vec<String> {
        let world = game.app.world_mut();
        let mut context = world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap();
        let fonts = context.get_mut().fonts(|it| it.definitions().font_data.clone());
        fonts.into_keys().filter(|name| name.starts_with("data/")).collect()
    };
    assert!(noto(game.add_player("Zoë").sees("Zoë")).is_empty());
    game.add_player("Мария").until("its type", |game| noto(game) == ["data/fonts/cyrillic.ttf"]);
}
