//! Rooms, with each device a whole game and the real server between them.

use bevy::input::keyboard::Key::{Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use tempfile::{TempDir, tempdir};

use crate::headless::Game;
use crate::lessons::saved_file;
use crate::maps::WARDS;
use crate::online::best_word;
use crate::pins::GUESSING_MAP;
use crate::server::Server;

fn folders<const COUNT: usize>() -> [TempDir; COUNT] {
    std::array::from_fn(|_| tempdir().unwrap())
}

impl Game {
    fn begin_hosting(&mut self) -> &mut Self {
        self.open_page("Play Together").click("Host")
    }

    /// Returns the room's number.
    fn open_the_room(&mut self) -> String {
        self.click("Open the Room").sees("Copy Link").figure("Room number").to_owned()
    }

    fn join(&mut self, number: &str, name: &str) -> &mut Self {
        self.open_page("Play Together").fill(Role::TextInput, "Room number", number);
        self.fill(Role::TextInput, "Your name", name).click("Join the Room")
    }

    fn answer_with_a_pin(&mut self) -> &mut Self {
        self.hears("Up to").click_on(Role::Image, GUESSING_MAP).click("Guess")
    }
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_room_is_played_to_its_report_across_a_relaunch_and_a_killed_server() {
    let (mut server, [hosts, anas, bens]) = (Server::start(), folders());
    let mut host = server.device(&hosts, &[]);
    let number = host.begin_hosting().slide("Rounds", 2.0).click("5 min").open_the_room();
    let mut ana = server.device(&anas, &[]);
    ana.open_page("Play Together").fill(Role::TextInput, "Room number", "12o 4-5");
    assert_eq!(ana.control(Role::TextInput, "Room number").value(), "12 45");
    ana.press([Escape]).join(&number, "=Ana").hears("You are in, =Ana");
    assert!(ana.find(Role::Button, "More Games").is_none());
    host.sees("=Ana").click("Start").hears("0 of 1 have answered");

    let mut ben = server.device(&bens, &["--game", "maze"]);
    ben.join(&number, "Ben").hears("Up to");
    ana.answer_with_a_pin().hears("Your answer is in. 1 of 2");
    // So that the reveal waits for the test.
    host.hears("1 of 2 have answered").click("Pause").sees("Paused by the host");
    assert!(!host.shows("County") && !ana.shows("County"), "{:?}", host.texts());
    drop(ana);
    server.kill();
    ben.answer_with_a_pin().hears("Your answer is saved");
    drop(ben);
    server.restart();
    let mut ben = server.device(&bens, &[]);
    ben.hears("Round 1 of 2: the answer");
    host.hears("Round 1 of 2: the answer").sees("County").sees("Ben");
    let mut ana = server.device(&anas, &[]);
    ana.hears("Round 1 of 2: the answer").sees("Paused by the host");

    host.press([Enter]).hears("Get ready").click("Resume");
    ana.answer_with_a_pin().hears("Your answer is in. 1 of 2");
    host.click("Pause")
        .sees("Paused")
        .click("Reveal")
        .hears("Round 2 of 2: the answer")
        .click("Next")
        .hears("=Ana wins");
    ben.hears("in place 2");
    host.click("Report").click("By Place").sees("MEDIAN MISS").click("Save as CSV").sees("Saved");
    assert!(saved_file(hosts.path(), "report.csv").contains("'=Ana"));

    host.press([Escape]).click("Rematch");
    ben.hears("Up to").click("Room").click("Leave the Room").click("High Scores").click("Pins");
    ben.sees("No scores yet");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_host_renames_removes_locks_and_deletes() {
    let (server, [hosts, anas]) = (Server::start(), folders());
    let (mut host, mut ana) = (server.device(&hosts, &[]), server.device(&anas, &[]));
    let number = host.begin_hosting().click("Teams").open_the_room();
    ana.join(&number, "Banana").sees("You are in Team Maple");
    host.click("Manage").click("Edit").fill(Role::TextInput, "Their name", "Ana").click("Rename");
    ana.hears("You are in, Ana");
    host.click("Edit").click("Remove");
    ana.sees("removed you");
    host.click_on(Role::CheckBox, "Locked")
        .until("the lock", |it| it.control(Role::CheckBox, "Locked").is_on());
    ana.join(&number, "Ana").sees("locked").press([Escape]);
    host.click("Delete the Room").click("Delete for Good").sees("Where in Vermont are you?");
    ana.join(&number, "Ana").sees("no room");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_lesson_on_an_own_map_is_played_as_homework() {
    let (server, [teachers, pupils]) = (Server::start(), folders());
    let mut teacher = server.device(&teachers, &[]);
    teacher.drop_file(&teachers.path().join("wards.geojson"), WARDS).click("Keep and Play");
    teacher.sees("Where in wards").new_lesson().click("Remove").click("Remove").click("Remove");
    teacher.fill(Role::TextInput, "Note after place 1", "Mind the river.");
    let number = teacher
        .click("Hand Out")
        .click("Play It Live, in a Room")
        .click("Own Pace")
        .open_the_room();

    let mut pupil = server.device(&pupils, &[]);
    pupil.join(&number, "Ana").scores(100).types("g").sees("Westside").press([Escape]).give_up();
    pupil.hears("Round 1 of 2: the answer").sees("Mind the river.").click("Go On");
    // Another pupil takes a turn at the same device.
    pupil.scores(100).click("Room").click("Leave the Room").join(&number, "Ben").scores(100);
    pupil.give_up().hears("Round 1 of 2: the answer").click("Room").click("Leave the Room");
    pupil.join(&number, "ana").scores(100).click("Room").click("Leave the Room");
    pupil
        .open_page("Play Together")
        .fill(Role::TextInput, "Room number", &number)
        .click("Go On as Ana");
    pupil.scores(100).give_up().hears("Round 2 of 2: the answer").press([Enter]).hears("All done");
    teacher.click("Report").sees("Ana").click("By Place").sees("side").press([Escape]);
    teacher.click("Manage").click("Close Now").click("Close It").press([Escape]).hears("Game over");
    pupil.click("Leave the Room").join(&number, "Ben").hears("Closed: you did 1 of 2");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn a_host_who_plays_has_a_duel() {
    let (server, [hosts, bens]) = (Server::start(), folders());
    let (mut host, mut ben) = (server.device(&hosts, &[]), server.device(&bens, &[]));
    host.begin_hosting().click("Duel").click_on(Role::CheckBox, "I play too").fill(
        Role::TextInput,
        "Your name",
        "Ana",
    );
    ben.join(&host.open_the_room(), "Ben").hears("You are in");
    host.sees("Ben").click("Start").hears("Up to").click("Room").click("Pause").sees("Resume");
    host.press([Escape]).answer_with_a_pin();
    ben.hears("Up to").sees("0:15, paused").give_up().hears("health, in place 2");
    host.hears("You have 6,000 health, in place 1");
}

#[test]
#[ignore = "needs the server built; scripts/test runs it"]
fn words_has_one_board_and_counts_a_round_that_was_not_ended() {
    let (server, [hosts, anas]) = (Server::start(), folders());
    let (mut host, mut ana) =
        (server.device(&hosts, &["--game", "words"]), server.device(&anas, &[]));
    ana.join(&host.begin_hosting().slide("Rounds", 1.0).open_the_room(), "Ana").hears("You are in");
    host.sees("Ana").click("Start");
    let (word, points) = best_word(ana.hears("The board"));
    ana.types(&format!("{word}\n"))
        .until("the word to be sent", |_| host.settle().title().contains("1 of 1"));
    host.click("Reveal").sees("1 word");
    ana.hears(&format!("You have {points} points"));
}
