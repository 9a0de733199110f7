//! Towns, Burlington, the daily, tours, clues, and what a round teaches.

use bevy::input::keyboard::Key::{ArrowUp, Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::Day;
use geo_vermonter_rules::vermonter::{Answer, Challenge, Choices, Setup, Surface};
use geo_vermonter_stand_in::{Reply, Request, StandIn};
use tempfile::tempdir;

use crate::headless::{Game, county_fetched, spot_fetched};
use crate::playing::in_montpelier;
use crate::{MONTPELIER, town_lines};

/// What `--seed 1` deals on the chart.
pub fn answers(challenge: Challenge) -> Vec<Answer> {
    let setup = Setup::deal(Atlas::vermont(), challenge.into(), Surface::Chart, 1);
    setup.spots.into_iter().map(|spot| spot.answer).collect()
}

/// By the day on screen, since the test may be running at midnight.
pub fn daily_answer(game: &mut Game) -> Answer {
    game.sees("Daily #");
    let heading = game.texts().into_iter().find(|text| text.contains("Daily #")).unwrap();
    let day = Day::try_from(heading[heading.len() - 10..].to_owned()).unwrap();
    Setup::daily(Atlas::vermont(), day, Surface::Chart).spots.remove(0).answer
}

#[test]
fn a_town_is_found_under_its_county_or_by_typing_and_is_not_on_the_chart() {
    let (folder, answer) = (tempdir().unwrap(), answers(Challenge::Town).remove(0));
    let mut game = Game::launch(folder.path(), &["--mode", "town", "--seed", "1"]);
    game.press([Enter]).scores(100);
    assert!(!game.texts().iter().any(|text| text.eq_ignore_ascii_case(answer.name())));

    game.guess("averys gore").scores(90).sees("of Avery's Gore");
    game.types("g")
        .sees("What town are we in?")
        .click(&format!("{} County", answer.county().unwrap()));
    assert!(game.can_press(answer.name()));
    game.types(answer.name()).click("Guess").sees("You win!");
    assert_eq!(game.figure("Town"), answer.name());
}

#[test]
fn with_town_lines_or_without_a_click_on_the_map_picks_a_town() {
    let folder = tempdir().unwrap();
    let lines = folder.path().join("lines.geojson");
    std::fs::write(&lines, town_lines::squares()).unwrap();
    for flags in [&[][..], &["--town-lines", lines.to_str().unwrap()]] {
        let saves = tempdir().unwrap();
        let mut game = Game::launch(saves.path(), &[&["--mode", "town"], flags].concat());
        game.press([Enter]).scores(100).types("g");
        assert!(!game.can_press("Guess"));
        game.click("Stowe").types("\n").hears("Stowe");
    }
}

#[test]
fn burlington_asks_for_a_neighbourhood_on_an_unofficial_map() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--seed", "1"]);
    game.click("Burlington").press([Enter]).scores(100).sees("Unofficial");
    game.types("g").sees("What neighbourhood").press([Escape]);
    game.guess(&answers(Challenge::Burlington)[0]).sees("You win!");
    assert_eq!(game.figure("Town"), "Burlington");
}

#[test]
fn a_tour_counts_its_rounds_survives_a_restart_and_ends_with_a_total() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "tour", "--seed", "1"]);
    for (round, answer) in (1..).zip(answers(Challenge::Tour)) {
        game.press([Enter]).sees(&format!("Round {round} of 5")).scores(100);
        game.press([ArrowUp]).guess(answer.name()).sees("It was");
        if round == 2 {
            drop(game);
            game = Game::launch(folder.path(), &[]);
            game.sees("198 points so far").click("Finish Later").sees("Where in Vermont");
            game.click("Resume Your Earlier Round").sees("198 points so far");
        }
    }
    game.sees("Tour complete").sees("495 points in all").click("High Scores");
    let texts = game.texts();
    let tabs = &texts[texts.iter().rposition(|text| *text == "High Scores").unwrap()..];
    assert!(tabs[2].ends_with("Tour") && tabs[3] == "County", "{tabs:?}");
}

#[test]
fn each_player_has_one_ranked_try_at_the_daily_and_its_result_gives_nothing_away() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "daily"]);
    let answer = daily_answer(game.press([Enter]));
    game.press([ArrowUp]).guess(answer.name()).sees("No. 1").give_name("Ana");
    game.click("Daily Result and Streak").sees("Streak: 1 day").click("Copy Result");
    let copied = game.copied();
    assert!(
        copied.starts_with("Geo Vermonter daily #") && copied.contains("99 points, 1 step"),
        "{copied}"
    );
    assert!(!copied.contains(answer.name()) && !copied.contains("north"), "{copied}");

    game.press([Escape])
        .click("Daily")
        .press([Enter])
        .scores(100)
        .guess(answer.name())
        .sees("it was practice");

    game.click("Daily Result and Streak")
        .click("Change Player")
        .fill(Role::TextInput, "A new player's name", "Ben")
        .click("Add");
    game.click("Daily")
        .press([Enter])
        .scores(100)
        .guess(answer.name())
        .sees("No. 1 in High Scores");
}

#[test]
fn a_past_day_is_practice() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--mode", "daily"]);
    game.click("Calendar and Streak")
        .click("Calendar of Geo Vermonter")
        .click("Earlier month")
        .click("15");
    let answer = daily_answer(&mut game);
    game.sees("-15").guess(answer.name()).sees("it was practice");
}

#[test]
fn a_lost_round_suggests_aids_and_they_are_remembered() {
    let (folder, mut game) = in_montpelier();
    assert!(!game.guess("essex").shows("The start is") && !game.shows("Look"));
    game.give_up()
        .sees("Try village starts")
        .click_on(Role::CheckBox, "Village starts")
        .click_on(Role::CheckBox, "Clues");
    drop(game);

    let server = StandIn::start(StandIn::imagery);
    let mut game = Game::served(folder.path(), &server, &[]);
    game.press([Enter]).scores(100).sees("Look").until_tiles_are(256);
    let (atlas, spot) = (Atlas::vermont(), spot_fetched(&server, 0));
    let mut villages = Choices::default();
    villages.villages = true;
    let mut starts =
        (0..3000).map(|seed| Setup::deal(atlas, villages, Surface::Imagery, seed).spots.remove(0));
    assert!(starts.any(|start| start.position.metres_to(spot) < 600));
}

#[test]
fn clues_are_paid_for_told_and_ranked_apart() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(StandIn::imagery));
    Game::launch(folder.path(), &[]).click_on(Role::CheckBox, "Clues");
    let mut game = Game::served(folder.path(), &server, &[]);
    game.press([Enter]).scores(100).until_tiles_are(256);
    game.click("Which third –15").scores(85).sees("third of Vermont");
    assert!(!game.can_press("Which third –15"));
    game.click("Look higher –10").scores(75).sees("from higher up");
    game.until("the look to end", |game| !game.shows("from higher up"));
    assert!(server.requests().iter().any(|request| request.path.starts_with("/tile/14/")));

    let answer = county_fetched(&server, 0).name();
    game.guess(if answer == "Essex" { "windham" } else { "essex" }).sees("The start is");
    assert!(
        game.texts()
            .iter()
            .any(|it| it.contains("The start is") && (it.contains(" to ") || it.contains("under")))
    );
    game.guess(answer)
        .sees("No. 1")
        .press([Escape])
        .click("High Scores")
        .sees("Imagery, with clues");
}

#[test]
fn a_look_that_would_show_nothing_costs_nothing() {
    let close_ups_only = |request: &Request| match request.tile() {
        Some([9..=14, ..]) => Reply::status(404),
        _ => StandIn::imagery(request),
    };
    let (folder, server) = (tempdir().unwrap(), StandIn::start(close_ups_only));
    let mut game = Game::served(folder.path(), &server, &["--mode", "town"]);
    game.press([Enter]).scores(100);
    game.until("the last parent", |_| {
        server.requests().iter().any(|it| it.path.starts_with("/tile/9/"))
    });
    server.answer(|_| Reply::hang_up());
    game.press([ArrowUp])
        .sees("No new imagery")
        .click("Look higher –10")
        .sees("cost nothing")
        .scores(99);
}

#[test]
fn a_round_teaches_and_progress_adds_it_up() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &["--spot", MONTPELIER]);
    game.scores(100).guess("orange").guess("wash");
    game.sees("Seat: Montpelier").sees("Barre").sees("Lamoille").sees("of Orange County");
    game.open_page("Progress").sees("0%").sees("Washington taken for Orange");
    game.click("Practice: My Weak Counties").scores(100).give_up();
    game.open_page("Previous Games").sees("2 games");
}
