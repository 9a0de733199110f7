//! Elementary, played through its screen.

use bevy::input::keyboard::Key;
use geo_vermonter_stand_in::{Reply, StandIn};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::fixtures::{import, now};
use crate::headless::Game;

pub fn discover_helium(game: &mut Game) {
    game.hears("1 of 118").press([Key::Space, Key::Space]);
    game.click("Show Me")
        .click("Make 1")
        .click("Show Me")
        .click("Make 1")
        .hears("Discovered helium! 2 of 118");
}

#[test]
fn the_hints_lead_to_a_first_discovery_which_is_saved() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "elements"]);
    game.sees("Needs 1 more hydrogen-2").press([Key::Enter]).sees("That needs");
    discover_helium(&mut game);
    game.sees("DISCOVERED! 2 OF 118");
    assert!(game.figure("Energy").starts_with("6.935 MeV, "));
    drop(game);

    let mut game = Game::launch(folder.path(), &["--game", "elements"]);
    game.hears("2 of 118").click("High Scores").sees("Helium (2) × 1");
    game.open_page("Saved Games")
        .click("Begin a New Game")
        .hears("1 of 118")
        .click("High Scores")
        .click("Guest")
        .hears("2 of 118");
    game.open_page("Saved Games").click("Delete").click("Delete for Good").hears("1 of 118");
}

#[test]
fn a_day_away_is_summed_up_on_return() {
    let mut save: Value =
        include_str!("../../crates/rules/tests/records/elements-format-1.json").parse().unwrap();
    save["clock"]["wall"] = json!(now() - 86_400_000);
    let folder = tempdir().unwrap();
    import(folder.path(), &[], &[json!({ "name": "Ana", "open": true, "save": save })]);
    let mut game = Game::launch(folder.path(), &["--game", "elements"]);
    game.sees("You were away for 24 hours.").click("Go On").hears("40 of 118");
    assert!(!game.shows("Welcome Back"));
}

#[test]
fn the_guide_is_searched() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "elements"]);
    game.hears("1 of 118")
        .click("Guide")
        .types("fe")
        .sees("Iron (Fe)")
        .sees("Number 26, mass 55.845")
        .sees("HOW TO MAKE IT HERE");
}

#[test]
fn a_quotation_is_plain_text_and_an_offensive_or_missing_one_gives_way_to_ours() {
    let quotation = |text: &'static str| {
        move |_: &_| Reply::ok(json!({ "quote": text, "author": "A Stand-in" }).to_string())
    };
    let (folder, server) = (tempdir().unwrap(), StandIn::start(quotation("<b>Mind</b> the gap")));
    let mut game =
        Game::launch(folder.path(), &["--game", "elements", "--quotations", &server.url("/")]);
    game.sees("<b>Mind</b> the gap");
    for unfit in [Reply::status(500), Reply::ok(r#"{"quote": "Oh shit", "author": "A Stand-in"}"#)]
    {
        server.answer(move |_| unfit.clone());
        game.click("Another Quotation").until("one of ours", |game| !game.shows("A Stand-in"));
        server.answer(quotation("Sound again"));
        game.click("Another Quotation").sees("Sound again");
    }
}

#[test]
fn an_order_is_queued_and_carried_out_once_it_can_be() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--game", "elements"]);
    game.hears("1 of 118").click("Queue").types("p").sees("1. Make helium-3").sees("BOTTLENECK");
    game.press([Key::Space, Key::Space]).click("Make").hears("Discovered helium!");
    game.sees("QUEUE: 0 OF 12");
}

#[test]
fn a_released_save_claims_a_reward_and_blows_up_its_star_and_keeps_its_discoveries() {
    let mut save: Value =
        include_str!("../../crates/rules/tests/records/elements-format-1.json").parse().unwrap();
    save["clock"]["wall"] = json!(now() - 3_600_000);
    let folder = tempdir().unwrap();
    import(folder.path(), &[], &[json!({ "name": "Ana", "open": true, "save": save })]);
    let mut game = Game::launch(folder.path(), &["--game", "elements"]);
    game.click("Go On").types("a").sees("Burners 0% faster").click("Burners 5% faster");
    game.sees("; Burners 5% faster;").types("s").sees("First star").sees("Iron, ");
    game.click("Supernova").click("Giant").sees("YOU LOSE").click("Not Yet").sees("First star");
    game.click("Supernova").click("Blow It Up").sees("Its metals make it").hears("40 of 118");
    drop(game);
    Game::launch(folder.path(), &["--game", "elements"])
        .hears("40 of 118")
        .types("s")
        .sees("Giant");
}
