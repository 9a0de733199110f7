//! The game against the real server, on loopback.

use bevy::input::keyboard::Key;
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_rules::words::{Board, Dictionary};
use geo_vermonter_stand_in::{Reply, StandIn};
use tempfile::tempdir;

use crate::city::{build_a_burrow, plot};
use crate::elements::discover_helium;
use crate::headless::Game;
use crate::server::Server;

fn submit(game: &mut Game, button: &str, name: &str, password: &str) {
    game.open_page("Account").types(name).press([Key::Tab]).types(password).click(button);
    if button == "Register" {
        game.fill(Role::PasswordInput, "The password again", password).click("Create Account");
    }
}

/// What has been played as a guest is added to the account.
fn enter(game: &mut Game, button: &str, name: &str) {
    submit(game, button, name, "maple-syrup");
    if game.sees("You are logged in").shows("Are they yours?") {
        game.click("Add to My Account");
    }
    game.sees("are synced.").click("Close");
}

/// The common word on the board that earns the most, and its points.
pub fn best_word(game: &Game) -> (String, u32) {
    let tiles = game.title().split_once("board: ").unwrap().1.split_once('.').unwrap().0;
    let letters = tiles.replace("QU", "Q").replace("blank", "?").replace([' ', ','], "");
    let board: Board = letters.parse().unwrap();
    let solutions =
        Dictionary::from_bytes(geo_vermonter_data::WORDS_DICTIONARY.into()).unwrap().solve(&board);
    let best = solutions
        .iter()
        .filter(|solution| solution.common)
        .max_by_key(|solution| solution.points)
        .unwrap();
    (best.word.to_string(), best.points)
}

/// Returns the score of a ranked round with one word in it.
fn score_at_words(game: &mut Game) -> u32 {
    let (word, points) = best_word(game.hears("Ready to start").click("Start").hears("The board"));
    game.types(&format!("{word}\n")).end_round().sees("No. 1");
    points
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_round_played_before_registering_is_ranked_live_and_can_be_watched() {
    let (server, ours, theirs, third) =
        (Server::start(), tempdir().unwrap(), tempdir().unwrap(), tempdir().unwrap());
    let mut watcher = server.device(&theirs, &["--game", "words"]);
    watcher.click("High Scores").sees("No scores yet");
    let mut ana = server.device(&ours, &["--game", "words"]);
    let score = score_at_words(&mut ana);
    enter(&mut ana, "Register", "Ana");

    ana.until("the other device's board", |_| {
        watcher.settle();
        watcher.texts().contains(&"Ana")
    });
    watcher
        .click("Ana")
        .sees("1 PLAYED, 1 WON")
        .click("Watch This Round")
        .hears(&format!("Move 1 of 2. Score {score}."));

    ana.open_page("Account").sees("Your games are synced.");
    let mut laptop = server.device(&third, &[]);
    enter(&mut laptop, "Log In", "ANA");
    laptop.hears("Words with Myself").open_page("Previous Games").sees("1 game.");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_new_heaviest_element_is_news_to_everyone_even_after_the_server_was_down() {
    let (mut server, ours, theirs) = (Server::start(), tempdir().unwrap(), tempdir().unwrap());
    let mut ana = server.device(&ours, &["--game", "elements"]);
    enter(&mut ana, "Register", "Ana");
    server.kill();
    discover_helium(&mut ana);
    ana.open_page("Account").sees("The server cannot be reached. Play is saved here");
    server.restart();
    let mut watcher = server.device(&theirs, &["--game", "elements"]);
    watcher.click("High Scores");
    ana.until("the other device's board", |_| {
        watcher.settle();
        watcher.shows("Helium (2)")
    });
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_city_follows_the_account_and_where_two_have_diverged_both_are_kept() {
    let (server, first, second) = (Server::start(), tempdir().unwrap(), tempdir().unwrap());
    let build_at = |game: &mut Game, east| {
        let place = plot(game, east, 2);
        game.click("Build").click("Burrow").drag(&[place]).click("Done");
    };
    let mut desk = server.device(&first, &["--game", "city"]);
    build_a_burrow(&mut desk);
    enter(&mut desk, "Register", "Ana");
    drop(desk);

    let mut laptop = server.device(&second, &[]);
    enter(&mut laptop, "Log In", "Ana");
    build_at(laptop.hears("1 building"), 0);
    laptop.hears("2 buildings").open_page("Account").sees("Your games are synced.");

    let mut offline = Game::launch(first.path(), &["--game", "city"]);
    build_at(offline.hears("1 building"), 2);
    build_at(&mut offline, 1);
    drop(offline);
    let mut desk = server.device(&first, &["--game", "city"]);
    desk.sees("Two Saves").click("Go On with This Device's").hears("3 buildings");
    desk.open_page("Account")
        .sees("1 unfinished round or spare save is on this device only")
        .open_page("Saved Games");
    assert_eq!(desk.texts().iter().filter(|text| text.starts_with("Critter City: ")).count(), 2);

    laptop.click("Close").set_focus(true).hears("3 buildings");
    laptop
        .click("High Scores")
        .sees("Each player's best")
        .click("Ana")
        .sees("Visit Their City")
        .click("Visit Their City")
        .hears("Visiting Critter City, by Ana.");
    laptop
        .sees("Ana's city")
        .click("High Scores")
        .click("This Device")
        .click("Ana")
        .hears("Welcome to");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn on_a_shared_device_one_accounts_city_never_becomes_anothers() {
    let (server, folder) = (Server::start(), tempdir().unwrap());
    let mut game = server.device(&folder, &["--game", "city"]);
    build_a_burrow(&mut game);
    for (button, name, buildings) in [
        ("Register", "Ana", "1 building"),
        ("Register", "Ben", "0 buildings"),
        ("Log In", "Ana", "1 building"),
    ] {
        enter(&mut game, button, name);
        game.hears(buildings)
            .open_page("Account")
            .click("Log Out")
            .sees("You are logged out.")
            .click("Close")
            .hears("0 buildings");
    }
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn an_account_is_looked_after_and_deleted() {
    let (server, folder) = (Server::start(), tempdir().unwrap());
    let mut game = server.device(&folder, &[]);
    enter(&mut game, "Register", "Ana");
    game.open_page("Account").click("Download My Data").sees("geo-vermonter-account-");
    game.click("Change Password")
        .types("maple-syrup")
        .press([Key::Tab])
        .types("apple-cider\napple-cidre\n")
        .sees("The two passwords differ");
    game.fill(Role::PasswordInput, "The new password again", "apple-cider")
        .click_on(Role::CheckBox, "Show password")
        .sees("apple-cider")
        .click("Change It")
        .sees("Your password is changed");
    game.click("Delete My Account")
        .types("apple-cider")
        .click("Delete for Good")
        .sees("Your account is deleted.")
        .click("Close");
    submit(&mut game, "Log In", "Ana", "apple-cider");
    game.sees("That name and password do not match.");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn logging_out_needs_no_server_and_a_guests_play_joins_no_account_unasked() {
    let (mut server, folder) = (Server::start(), tempdir().unwrap());
    let mut game = server.device(&folder, &["--game", "words"]);
    enter(&mut game, "Register", "Ana");
    server.kill();
    score_at_words(&mut game);
    game.open_page("Account").click("Log Out").sees("You are logged out.");
    drop(game);

    server.restart();
    let mut game = server.device(&folder, &["--game", "words"]);
    score_at_words(&mut game);
    submit(&mut game, "Register", "Ben", "maple-syrup");
    game.sees("Guest has 1 round").click("Leave Them").sees("Your games are synced.");
    game.click("High Scores").sees("No scores yet").open_page("Account").click("Log Out");
    enter(game.click("Close"), "Log In", "Ana");
    game.click("High Scores").ready(Role::Button, "Ana");
}

#[test]
fn a_password_does_not_follow_a_redirect() {
    let (folder, elsewhere) = (tempdir().unwrap(), StandIn::start(|_| Reply::ok("{}")));
    let target = elsewhere.url("/api/login");
    let server = StandIn::start(move |_| Reply::status(307).with("Location", &target));
    let mut game = Game::launch(folder.path(), &["--server", &server.url("/")]);
    submit(&mut game, "Log In", "Ana", "maple-syrup");
    game.sees("error 307");
    assert_eq!(elsewhere.requests(), []);
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn an_invitation_code_is_asked_for_once_the_server_wants_one() {
    let (server, folder) = (Server::with(&["--invitation", "sugarhouse"]), tempdir().unwrap());
    let mut game = server.device(&folder, &[]);
    submit(&mut game, "Register", "Ana", "maple-syrup");
    game.sees("needs an invitation code").fill(Role::TextInput, "Invitation code", "sugarhouse");
    game.click("Create Account").sees("You are logged in");
}
