//! Playing in French and in Spanish.

use bevy::input::keyboard::Key::{Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use tempfile::tempdir;

use crate::headless::Game;
use crate::playing::in_montpelier;

#[test]
fn french_chosen_in_settings_changes_the_nav_bar_and_survives_a_relaunch() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    assert!(game.open_page("Settings").ready(Role::Button, "English").is_on());
    assert!(!game.shows("model-translated"));

    game.click("Français").sees("Quatre des jeux sont en anglais").press([Escape]);
    game.ready(Role::Button, "Autres jeux");
    assert!(game.find(Role::Button, "More Games").is_none());
    drop(game);

    let mut game = Game::launch(folder.path(), &[]);
    assert!(game.click("Plus").click("Réglages").ready(Role::Button, "Français").is_on());
}

#[test]
fn a_mexican_system_starts_in_spanish_until_another_language_is_chosen() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch_in("es-MX", folder.path(), &[]);
    game.ready(Role::Button, "Más juegos");
    assert!(game.click("Más").click("Ajustes").ready(Role::Button, "Español").is_on());

    game.sees("traducido por un modelo").click("English").ready(Role::Button, "More Games");
    assert!(!game.shows("modelo") && !game.shows("model-translated"));
}

#[test]
fn a_mistyped_codes_error_is_in_french() {
    let (_folder, mut sender) = in_montpelier();
    let code = sender.guess("wash").click("Share").click("Copy Code").copied();

    let folder = tempdir().unwrap();
    let mut friend = Game::launch_in("fr-CA", folder.path(), &[]);
    friend.click("Plus").click("Jouer un code").types(&code[..code.len() - 1]).press([Enter]);
    assert!(!friend.sees("Le code est mal").shows("mistyped"));
}
