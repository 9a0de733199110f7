//! The map against a loopback tile server, in good health and bad.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::keyboard::Key::{ArrowRight, ArrowUp, Enter};
use geo_vermonter_stand_in::{Reply, Request, StandIn, pictures};
use tempfile::tempdir;

use crate::MONTPELIER;
use crate::headless::Game;

const AT_MONTPELIER: &[&str] = &["--spot", MONTPELIER];

/// Waits until the views one step from Montpelier are fetched; the west is last.
fn until_fetched_ahead(game: &mut Game, server: &StandIn) {
    let far_west =
        |request: &Request| request.tile().is_some_and(|[z, x, _]| z == 18 && x <= 78_221);
    game.until("the next views", |_| {
        server.requests().iter().filter(|it| far_west(it)).count() >= 4
    });
}

#[test]
fn the_menu_shows_the_state_at_zoom_8_with_its_credit() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
    let mut game = Game::served(folder.path(), &server, &[]);
    game.sees("Imagery from 127.0.0.1").until_tiles_are(256);
    let requests = server.requests();
    assert!(requests.iter().any(|request| request.path == "/tile/8/92/76"));
    assert!(requests.iter().all(|request| request.user_agent.starts_with("geo-vermonter/")));
}

#[test]
fn six_tiles_come_at_a_time_and_none_twice_even_after_a_restart() {
    let slowly = |request: &Request| StandIn::imagery(request).after(Duration::from_millis(30));
    let (folder, server) = (tempdir().unwrap(), StandIn::start(slowly));
    let mut game = Game::served(folder.path(), &server, AT_MONTPELIER);
    game.scores(100).press([ArrowUp, ArrowRight]).types("r").scores(98).until_tiles_are(256);
    until_fetched_ahead(&mut game, &server);
    drop(game);
    let before = server.requests();
    assert_eq!(
        before.iter().map(|request| &request.path).collect::<HashSet<_>>().len(),
        before.len()
    );
    assert!((2..=6).contains(&server.most_at_once()));

    Game::served(folder.path(), &server, &[]).scores(98).until_tiles_are(256);
    let centre =
        server.requests().into_iter().filter(|request| request.path == "/tile/18/95056/78224");
    assert_eq!(centre.count(), 1);
}

#[test]
fn one_move_needs_no_network_and_the_next_is_refused_for_free_until_it_is_back() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
    let mut game = Game::served(folder.path(), &server, AT_MONTPELIER);
    until_fetched_ahead(game.scores(100), &server);
    server.answer(|_| Reply::hang_up());
    game.press([ArrowUp]).scores(99).sees("No new imagery is coming").until_tiles_are(256);

    game.press([ArrowUp]).scores(98).sees("Imagery has failed");
    game.press([ArrowUp, ArrowRight]).click("West").scores(98);

    server.answer(StandIn::imagery);
    game.until("imagery", |game| !game.shows("Imagery has failed"));
    game.press([ArrowUp]).scores(97);
}

#[test]
fn behind_a_sign_in_page_the_chart_is_one_press_away_and_imagery_returns_by_itself() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(|_| Reply::ok("<html>Sign in")));
    let mut game = Game::served(folder.path(), &server, &[]);
    game.sees("Imagery is out of reach").sees("sign in").sees("Burlington");
    game.click("Play on the Chart").sees("Chart round").press([ArrowUp]).scores(99);
    assert!(!folder.path().join("tiles").exists());

    server.answer(StandIn::imagery);
    game.give_up().sees("You gave up");
    game.until("imagery", |game| !game.shows("out of reach"));
    game.press([Enter]).scores(100).sees("Imagery from");
}

#[test]
fn the_daily_waits_for_imagery_that_fails_and_is_then_played_on_it() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(|_| Reply::status(503)));
    let mut game = Game::served(folder.path(), &server, &["--mode", "daily"]);
    game.press([Enter]).sees("Imagery is out of reach").sees("The round starts when it comes.");
    game.click("Cancel").sees("It is being tried again.").press([Enter]).hears("Ready to start");
    server.answer(StandIn::imagery);
    game.scores(100).sees("Daily #").sees("Imagery from");
    assert!(!game.shows("Chart round"));
}

#[test]
fn a_lesson_on_imagery_is_never_played_on_the_chart() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(|_| Reply::status(503)));
    let mut game = Game::served(folder.path(), &server, &[]);
    let tour =
        game.open_page("Lessons").click("New Lesson").click("Hand Out").click("Copy Code").copied();
    game.open_page("Settings")
        .click("Drawn chart")
        .play_code(&tour)
        .types("Ana\n")
        .sees("set on imagery");
    assert!(!game.shows("Play on the Chart"));
    server.answer(StandIn::imagery);
    game.scores(100).sees("Imagery from");
}

#[test]
fn a_404_or_a_grey_notice_is_replaced_by_the_parent_enlarged() {
    let server = StandIn::start(|request| match request.tile() {
        Some([18, x, _]) if x % 2 == 0 => Reply::status(404),
        Some([18, ..]) => Reply::ok(pictures::not_yet_available()),
        _ => StandIn::imagery(request),
    });
    let folder = tempdir().unwrap();
    let mut game = Game::served(folder.path(), &server, AT_MONTPELIER);
    game.scores(100).until_tiles_are(128);
    game.press([ArrowUp]).scores(99);
}

#[test]
fn a_busy_server_is_left_alone_and_the_player_is_told() {
    let server = StandIn::start(|_| Reply::status(429).with("Retry-After", "3000"));
    let folder = tempdir().unwrap();
    let mut game = Game::served(folder.path(), &server, &[]);
    game.sees("asked for a pause").click("Play on the Chart").sees("Chart round").give_up();
    assert!(server.requests().len() <= 6);
}

#[test]
fn an_oversized_tile_is_named_and_play_goes_on() {
    let server = StandIn::start(|request| match request.tile() {
        Some([18, 78_224, 95_056]) => Reply::ok(pictures::wide_png(4096)),
        _ => StandIn::imagery(request),
    });
    let folder = tempdir().unwrap();
    let mut game = Game::served(folder.path(), &server, AT_MONTPELIER);
    game.scores(100).sees("over the limit of 2048 pixels").press([ArrowUp]).scores(99);
}

#[test]
fn the_chart_can_be_chosen_where_there_is_imagery() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
    Game::served(folder.path(), &server, &[]).open_page("Settings").click("Drawn chart");
    Game::served(folder.path(), &server, &[]).press([Enter]).sees("Chart round");
}
