//! Going from one game to another.

use bevy::input::keyboard::Key;
use bevy::prelude::{Mesh2d, Or, Sprite, With};
use geo_vermonter_stand_in::StandIn;
use tempfile::tempdir;

use crate::MONTPELIER;
use crate::headless::Game;

#[test]
fn each_game_opens_from_the_nav_bar_and_a_round_waits_meanwhile() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
    let mut game = Game::served(folder.path(), &server, &["--spot", MONTPELIER]);
    game.scores(100).until_tiles_are(256);
    game.press([Key::ArrowUp]).scores(99);
    for (title, news) in [
        ("Words with Myself", "Ready to start"),
        ("The Horror Maze", "Press Enter"),
        ("Elementary", "1 of 118"),
        ("Critter City", "0 buildings"),
    ] {
        game.open_game(title).hears(news).press([Key::ArrowUp]);
        assert_eq!(game.tiles(), [0_u32; 0], "the map shows under {title}");
        game.open_page("About").sees(&title.to_uppercase()).click("Close");
    }
    game.open_game("Geo Vermonter").scores(99).until_tiles_are(256);
}

#[test]
fn what_is_in_a_games_world_goes_with_the_game() {
    let in_the_world = |game: &mut Game| {
        let mut drawn =
            game.app.world_mut().query_filtered::<(), Or<(With<Sprite>, With<Mesh2d>)>>();
        drawn.iter(game.app.world()).count()
    };
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--spot", MONTPELIER]);
    for title in ["Geo Vermonter", "Critter City", "The Horror Maze"] {
        game.open_game(title);
        if title == "The Horror Maze" {
            game.click("Into the Dark").click("Enter the Maze");
        }
        game.until("its world", |game| in_the_world(game) > 0);
        game.open_game("Words with Myself").hears("Ready to start");
        assert_eq!(in_the_world(&mut game), 0, "left by {title}");
    }
}

#[test]
fn an_unknown_game_or_a_flag_of_another_is_refused() {
    let folder = tempdir().unwrap();
    let refusal = |arguments| Game::try_launch(folder.path(), arguments).err().unwrap();
    assert!(refusal(&["--game", "chess"]).contains("vermonter, words, maze, elements, city"));
    assert!(refusal(&["--game", "maze", "--spot", MONTPELIER]).contains("not \"maze\""));
}

#[test]
fn saving_data_fetches_no_view_ahead_until_a_heading_is_kept() {
    let launch = |flags: &[&str]| {
        let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
        let game = Game::served(folder.path(), &server, &[&["--spot", MONTPELIER], flags].concat());
        (folder, server, game)
    };
    let close_ups = |server: &StandIn| {
        server.requests().iter().filter(|request| request.path.starts_with("/tile/18/")).count()
    };
    // Fetching ahead begins as soon as a connection is free, which is before the view is whole.
    let (_folder, server, mut game) = launch(&["--save-data"]);
    game.scores(100).until_tiles_are(256);
    // One view has at most 5 by 4 tiles.
    assert!(close_ups(&server) <= 20);

    let (_folder, server, mut game) = launch(&[]);
    game.until("the views ahead", |_| close_ups(&server) > 40);
}
