//! Critter City, played through its screens.

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Pos2, vec2};
use geo_vermonter_rules::city::Valley;
use tempfile::{TempDir, tempdir};

use crate::fixtures::{command, hamlet, import};
use crate::headless::Game;

const MAP: &str = "City map. The arrow keys choose a place, and Enter uses the tool there.";
/// A tile's side in a small city.
const TILE: f32 = 64.0;

/// The middle of a tile, counted from the one south-east of the map's middle.
pub fn plot(game: &mut Game, east: i8, south: i8) -> Pos2 {
    let middle = game.ready(Role::Image, MAP).rect().center();
    middle + (vec2(east.into(), south.into()) + vec2(0.5, 0.5)) * TILE
}

fn rename(game: &mut Game) -> &mut Game {
    game.focus(Role::TextInput, "The city's name").types("ville").click("Statistics")
}

fn founded(folder: &TempDir) -> Game {
    let mut game = Game::launch(folder.path(), &["--game", "city"]);
    build_a_burrow(&mut game);
    game
}

pub fn build_a_burrow(game: &mut Game) {
    let here = plot(game.hears("0 buildings"), 0, 0);
    game.click("Burrow").point_at(here).sees("Build for $50");
    game.drag(&[here]).hears("1 building, 2 citizens.").click("Done");
}

#[test]
fn the_ghost_says_why_a_thing_does_not_fit_and_a_mistake_is_undone() {
    let folder = tempdir().unwrap();
    let mut game = founded(&folder);
    assert_eq!(game.figure("Cash"), "$350");
    game.types("u").hears("0 buildings, 0 citizens.");
    assert_eq!(game.figure("Cash"), "$400");

    let [here, between, there] = [0, 1, 2].map(|east| plot(&mut game, east, 0));
    game.click("Build").click("Roads").click("Lay a Road").drag(&[here, there]);
    game.click("Build")
        .click("Houses")
        .click("Burrow")
        .point_at(between)
        .sees("A road is in the way.");
    game.click("Move").drag(&[here]).hears("A road cannot be moved.");
    game.click("Demolish").drag(&[here]).drag(&[here]).hears("There is nothing there to demolish.");
}

#[test]
fn a_house_comes_down_only_once_its_leavers_are_chosen() {
    let folder = tempdir().unwrap();
    let mut game = founded(&folder);
    let [here, there] = [0, 2].map(|east| plot(&mut game, east, 0));
    game.click("Move").drag(&[here]).drag(&[there]).hears("Moved the Burrow.");
    game.click("Demolish").drag(&[there]).sees("no room for 2 citizens");
    assert!(!game.can_press("Demolish It"));
    game.click("Choose the Weakest Unemployed")
        .click("Demolish It")
        .hears("2 citizens left town. 0 buildings, 0 citizens.");
}

#[test]
fn it_is_played_by_keyboard_alone() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "city"]);
    game.hears("0 buildings");
    game.until("Tab to reach the Burrow", |game| {
        game.press([Key::Tab]).control(Role::Button, "Burrow").focused
    });
    game.press([Key::Enter]).press([Key::ArrowDown, Key::Enter]).hears("1 building");
}

#[test]
fn the_name_is_kept_when_its_field_loses_the_focus() {
    let folder = tempdir().unwrap();
    let mut game = founded(&folder);
    rename(&mut game).sees("Mayor of Critter Cityville").sees("Income a minute");
    drop(game);
    Game::launch(folder.path(), &["--game", "city"])
        .hears("Welcome to Critter Cityville. 1 building");
}

#[test]
fn a_returning_player_is_greeted_and_collects_by_pointing() {
    let folder = tempdir().unwrap();
    import(folder.path(), &[], &[hamlet()]);
    let mut game = Game::launch(folder.path(), &["--game", "city"]);
    game.sees("You were away for 60 minutes.").sees("Profit gathered").click("Close");
    let stall = plot(&mut game, 0, -1);
    game.point_at(stall).hears("Collected $").sees("Berry Stall: $");
    game.drag(&[stall])
        .sees("Base rate")
        .sees("2 citizens")
        .click("Assign")
        .hears("1 job changed.");
    game.click("Citizens").click("Best Assignment").sees("Berry Stall");
}

#[test]
fn a_city_is_exported_and_imported_once() {
    let (ours, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    drop(founded(&ours));
    let file = ours.path().join("all.json");
    assert!(command(ours.path(), "export", &file).contains("0 rounds and 1 saved game."));
    assert!(command(theirs.path(), "import", &file).contains("and 1 saved game; 0 were"));
    for folder in [&ours, &theirs] {
        assert!(command(folder.path(), "import", &file).contains("0 rounds; 1 was already here"));
    }
    Game::launch(theirs.path(), &["--game", "city"]).hears("1 building, 2 citizens.");
}

#[test]
fn an_earlier_stage_of_a_city_is_here_already_and_a_later_one_is_added() {
    let (ours, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    let [earlier, later] = ["earlier.json", "later.json"].map(|name| ours.path().join(name));
    drop(founded(&ours));
    command(ours.path(), "export", &earlier);
    let mut game = Game::launch(ours.path(), &["--game", "city"]);
    rename(game.hears("1 building")).sees("Mayor of Critter Cityville");
    drop(game);
    command(ours.path(), "export", &later);

    assert!(command(ours.path(), "import", &earlier).contains("1 was already here"));
    for file in [&earlier, &later] {
        assert!(command(theirs.path(), "import", file).contains("and 1 saved game; 0 were"));
    }
}

#[test]
fn the_ghost_and_the_overlay_tell_what_a_neighbour_would_gain() {
    let folder = tempdir().unwrap();
    let mut game = founded(&folder);
    let beside = plot(&mut game, -1, 0);
    game.click("Build").click("Decorations").click("Flower Bed").point_at(beside);
    game.sees("+25%").sees("1 neighbour gains").drag(&[beside]).hears("2 buildings").click("Done");
    let burrow = plot(&mut game, 0, 0);
    game.drag(&[burrow]).sees("Flowers (+25% each)").sees("A BONUS OF 25%");
    let is_a_bonus =
        |game: &mut Game| game.texts().iter().any(|it| it.starts_with('+') && it.ends_with('%'));
    game.click("Close").click("Overlay").until("the bonuses", is_a_bonus);
}

#[test]
fn land_is_bought_outward_and_the_purchase_is_undone() {
    let folder = tempdir().unwrap();
    let mut game = founded(&folder);
    let next_door = plot(&mut game, 5, 0);
    game.drag(&[next_door]).click("Buy for $100").hears("Bought the land");
    assert_eq!(game.figure("Cash"), "$250");
    game.types("u").hears("for sale again");
    assert_eq!(game.figure("Cash"), "$350");
}

#[test]
fn a_friend_types_a_valleys_code_and_a_picture_of_it_is_saved() {
    let (folder, code) = (tempdir().unwrap(), Valley::from_seed(7).to_string());
    let mut game = Game::launch(folder.path(), &["--game", "city"]);
    game.hears("0 buildings")
        .click("Choose a Valley")
        .types("abc\n")
        .sees("six letters and digits");
    game.fill(Role::TextInput, "A valley's code", &code.to_lowercase()).click("Go There");
    game.hears(&format!("Welcome to valley {code}.")).click("Statistics").click("Save a Picture");
    let said = game.sees("Saved as ").texts().into_iter().find_map(|it| it.split_once("Saved as "));
    let picture = image::open(said.unwrap().1).unwrap();
    assert!(picture.width() >= 8 * 48 && picture.width() == picture.height());
}

#[test]
fn a_citizens_request_is_shown_and_declined() {
    let folder = tempdir().unwrap();
    import(folder.path(), &[], &[hamlet()]);
    let mut game = Game::launch(folder.path(), &["--game", "city"]);
    game.click("Close").types("r").sees("Reward: $").click("Show");
    let asked = game.texts().into_iter().find(|it| it.contains('“')).unwrap().to_owned();
    game.click("Decline").until("the request to go", |game| !game.shows(&asked));
}
