//! A teacher's lesson, from making it to reading its results.

use std::path::Path;

use bevy::input::keyboard::Key::{Enter, Escape};
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::Code;
use geo_vermonter_rules::vermonter::{Challenge, Choices, Setup, Surface, Vermonter};
use tempfile::tempdir;

use crate::headless::Game;
use crate::maps::WARDS;

fn setup_of(code: &str) -> Setup {
    code.parse::<Code>().unwrap().open::<Vermonter>().unwrap().0
}

pub fn saved_file(folder: &Path, ending: &str) -> String {
    let mut files =
        std::fs::read_dir(folder.join("exports")).unwrap().map(|file| file.unwrap().path());
    std::fs::read_to_string(files.find(|path| path.to_str().unwrap().ends_with(ending)).unwrap())
        .unwrap()
}

impl Game {
    fn begin_lesson_as(&mut self, name: &str) -> &mut Self {
        self.fill(Role::TextInput, "Your name", name).click("Begin")
    }

    /// With no imagery, it is on the chart.
    pub fn new_lesson(&mut self) -> &mut Self {
        self.open_page("Lessons").click("New Lesson").sees("Pick on Map")
    }
}

#[test]
fn a_teacher_makes_a_lesson_hands_it_out_and_keeps_the_results() {
    let folder = tempdir().unwrap();
    let mut teacher = Game::launch(folder.path(), &[]);
    teacher.new_lesson().click("Remove").click("Remove").click("Remove").click("Swap for another");
    teacher.fill(Role::TextInput, "Note after place 1", "Mind the river.").click("Later");
    teacher
        .click("Setup")
        .fill(Role::TextInput, "Title", "Two Stops")
        .click("Hand Out")
        .click("Answer Key")
        .sees("Saved as");
    let lesson = teacher.click("Copy Code").copied();
    let spots = setup_of(&lesson).spots;
    assert!(saved_file(folder.path(), "two-stops-key.html").contains(&spots[1].answer.to_string()));

    // Two pupils take turns at one computer.
    let shared = tempdir().unwrap();
    let mut pupil = Game::launch(shared.path(), &[]);
    let results = [("Ben", true), ("Ana", false)].map(|(name, gives_up)| {
        pupil.play_code(&lesson).sees("Two Stops").begin_lesson_as(name).scores(100);
        assert!(
            ["More Games", "Today", "High Scores"]
                .iter()
                .all(|it| pupil.find(Role::Button, it).is_none())
        );
        assert!(!pupil.open_page("Settings").sees("THEME").shows("IMAGERY"));
        pupil.press([Escape]);
        if gives_up {
            pupil.give_up()
        } else {
            pupil.guess(spots[0].answer.name())
        };
        pupil
            .press([Escape])
            .press([Enter])
            .scores(100)
            .guess(spots[1].answer.name())
            .sees("Mind the river.");
        let code = pupil.press([Escape]).click("Hand In").click("Copy Code").copied();
        pupil.click("Leave the Lesson").sees("Where in Vermont");
        code
    });
    teacher
        .click("Results")
        .fill(Role::MultilineTextInput, "Result codes", &results.join(" "))
        .sees("1 of 2");
    drop(teacher);
    let mut teacher = Game::launch(folder.path(), &[]);
    teacher
        .open_page("Lessons")
        .click("Two Stops")
        .click("Results")
        .click("Save as CSV")
        .sees("Saved as");
    let table = saved_file(folder.path(), "results.csv");
    let rows: Vec<_> =
        table.lines().skip(1).map(|row| row.split(',').take(3).collect::<Vec<_>>()).collect();
    assert_eq!(rows, [["Ana (chart)", "200", "100"], ["Ben (chart)", "100", "0"]]);
    teacher.click("All Lessons").click("Copy").click("Results").sees("Class 1");
    assert!(!teacher.shows("Ana (chart)"));
}

#[test]
fn places_are_picked_on_the_map_or_imported_and_the_lesson_is_previewed() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    game.new_lesson().click("Pick on Map").sees("Pick the places");
    game.click_at([30.0, 400.0].into(), 1)
        .sees("outside Vermont")
        .click_at([630.0, 330.0].into(), 1)
        .click("Done")
        .sees("6. ");
    let places = "name,lat,lon\nState House,44.2626,-72.5805\nBoston,42.36,-71.06\n";
    game.click("Import")
        .drop_file(&folder.path().join("places.csv"), places)
        .click("Add to the Lesson");
    game.sees("1 place was left out, beginning with Boston")
        .click("Setup")
        .click("Drop a pin")
        .click("Hand Out");
    let setup = setup_of(&game.click("Copy Code").copied());
    assert_eq!((setup.spots.len(), &*setup.lesson().unwrap().notes[6]), (7, "State House"));
    game.click("Preview")
        .hears("Round 1 of 7. Up to")
        .pin_the_middle()
        .click("Back to the Lesson")
        .sees("Answer Key");
}

#[test]
fn a_lesson_on_an_own_map_travels_as_a_file_to_whichever_pupil_opens_it() {
    let (folder, pupils) = (tempdir().unwrap(), tempdir().unwrap());
    let mut teacher = Game::launch(folder.path(), &[]);
    teacher
        .drop_file(&folder.path().join("wards.geojson"), WARDS)
        .click("Keep and Play")
        .sees("Where in wards");
    teacher
        .new_lesson()
        .click("Hand Out")
        .sees("too large for a link")
        .click("Save as a File")
        .sees("Saved as");

    let mut pupil = Game::launch(pupils.path(), &[]);
    pupil
        .add_player("Ana")
        .drop_file(&pupils.path().join("lesson.json"), &saved_file(folder.path(), "lesson.json"));
    pupil.begin_lesson_as("Ben").scores(100);
    drop(pupil);
    let mut pupil = Game::launch(pupils.path(), &[]);
    pupil.scores(100).sees("Ben").types("g").sees("Westside");
    assert!(pupil.find(Role::Button, "More Games").is_none());
}

#[test]
fn the_class_tour_of_an_earlier_release_becomes_a_lesson_with_its_results() {
    let folder = tempdir().unwrap();
    let export = r#"{"geo_vermonter_export":1,"settings":{},"rounds":[],"saves":[],"players":[{"name":"","documents":{"class":
        {"choices":{"challenge":"tour","villages":true,"clues":false},"on_chart":true,"seed":7,"pasted":"Ana: GV1XX"}}}]}"#;
    let mut game = Game::launch(folder.path(), &[]);
    game.drop_file(&folder.path().join("export.json"), export)
        .click("Import")
        .sees("mported")
        .press([Escape]);
    let code =
        game.open_page("Lessons").click("Class tour").click("Hand Out").click("Copy Code").copied();
    let mut choices = Choices::from(Challenge::Tour);
    choices.villages = true;
    assert_eq!(
        setup_of(&code).spots,
        Setup::deal(Atlas::vermont(), choices, Surface::Chart, 7).spots
    );
    game.click("Results").sees("Ana: GV1XX");
}
