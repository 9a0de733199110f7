//! Other maps than Vermont's: choosing one, playing on it, learning it, and bringing one's own.

use std::path::Path;

use bevy::input::keyboard::Key::{ArrowRight, Enter, Escape};
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::accesskit::Role;
use geo_vermonter_maps::{Map, built_in};
use geo_vermonter_rules::vermonter::{Challenge, Setup, Surface};
use tempfile::tempdir;

use crate::headless::Game;

/// Two wards side by side, and a road that is no area.
pub const WARDS: &str = r#"{"type":"FeatureCollection","features":[
{"type":"Feature","properties":{"name":"Eastside","code":"E1"},"geometry":{"type":"Polygon","coordinates":[[[-82.9,40],[-82.8,40],[-82.8,40.1],[-82.9,40.1],[-82.9,40]]]}},
{"type":"Feature","properties":{"name":"Westside","code":"W2"},"geometry":{"type":"Polygon","coordinates":[[[-83,40],[-82.9,40],[-82.9,40.1],[-83,40.1],[-83,40]]]}},
{"type":"Feature","properties":{"name":"High Street","code":"R3"},"geometry":{"type":"LineString","coordinates":[[-83,40],[-82.8,40.1]]}}]}"#;

/// What `--seed 1` deals.
fn answers(map: &str, challenge: Challenge) -> Vec<String> {
    let setup = Setup::on_map(&built_in(map).unwrap(), challenge.into(), Surface::Chart, 1);
    setup.spots.iter().map(|spot| spot.answer.to_string()).collect()
}

impl Game {
    pub fn drop_file(&mut self, path: &Path, text: &str) -> &mut Self {
        std::fs::write(path, text).unwrap();
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile {
            window: self.window,
            path_buf: path.into(),
        });
        self.settle()
    }

    /// Starts a round, and names the ward by trying both.
    fn win_in_the_wards(&mut self) -> &mut Self {
        self.press([Enter]).scores(100).guess("Eastside");
        if !self.title().contains("You win") {
            self.guess("Westside");
        }
        self.hears("You win!")
    }
}

#[test]
fn a_map_is_found_by_its_local_name_is_remembered_and_has_its_own_scores() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    game.click("Choose a Map")
        .types("deutschland\n")
        .sees("Where in Germany are you?")
        .click("Drop a Pin");
    for _ in 0..5 {
        game.hears("Up to").pin_the_middle().press([Enter]);
    }
    drop(game);
    let mut game = Game::launch(folder.path(), &[]);
    game.hears("Round 1 of 5").click("High Scores").sees("GERMANY").sees("MOVES").press([Escape]);
    game.open_page("Choose a Map")
        .sees("Recent")
        .click("Vermont")
        .sees("Where in Vermont are you?");
    game.click("High Scores").click("Pins").sees("No scores yet");
}

#[test]
fn an_area_is_named_on_a_chart_that_hides_its_name_and_progress_counts_it() {
    let (folder, answer) = (tempdir().unwrap(), &answers("us-oh", Challenge::County)[0]);
    let mut game = Game::launch(folder.path(), &["--map", "US-OH", "--seed", "1"]);
    game.sees("Where in Ohio are you?")
        .click_on(Role::CheckBox, "Clues")
        .press([Enter])
        .scores(100);
    let wrong = if answer == "Lucas County" { "Adams County" } else { "Lucas County" };
    game.press([ArrowRight]).guess(wrong).scores(89).sees(&format!("of {wrong}"));
    game.types("g")
        .sees("What county are we in?")
        .click(answer)
        .click("Guess")
        .hears(&format!("It was {answer}"));
    assert_eq!(format!("{} County", game.figure("County")), *answer);
    game.open_page("Progress")
        .sees(&format!("taken for {wrong}"))
        .click("Practice: My Weak Counties")
        .scores(100);
}

#[test]
fn a_streak_goes_on_until_the_first_miss() {
    let (folder, answers) = (tempdir().unwrap(), answers("europe", Challenge::Streak));
    let mut game =
        Game::launch(folder.path(), &["--map", "europe", "--mode", "streak", "--seed", "1"]);
    for (count, answer) in answers[..2].iter().enumerate() {
        game.press([Enter])
            .hears(&format!("Streak: {count}. Score 100."))
            .guess(answer)
            .sees("Correct!");
    }
    let wrong = if answers[2] == "Malta" { "Iceland" } else { "Malta" };
    game.press([Enter]).scores(100).guess(wrong).sees("Your streak ends at 2");
}

#[test]
fn a_map_that_is_unknown_or_does_not_suit_the_mode_is_refused() {
    let folder = tempdir().unwrap();
    let refusal = |arguments| Game::try_launch(folder.path(), arguments).err().unwrap();
    assert!(refusal(&["--map", "ohio"]).contains("Ohio is us-oh"));
    assert!(refusal(&["--map", "fr", "--mode", "town"]).contains("for Vermont's map"));
    assert!(refusal(&["--map", "missing.kml"]).contains("could not be read"));
}

#[test]
fn a_missed_county_comes_back_and_is_still_due_after_a_restart() {
    let (folder, map) = (tempdir().unwrap(), Map::vermont());
    let mut from_north: Vec<_> = map.areas().iter().collect();
    from_north.sort_by_key(|area| -area.label_point().lat_micro());
    let asked = |game: &Game| {
        game.texts().iter().find_map(|text| {
            from_north.iter().position(|it| *text == format!("Find {}", it.title()))
        })
    };
    let mut game = Game::launch(folder.path(), &[]);
    game.click("Learn").sees("You know 0 of 14").click("Start the Quiz");
    let missed = asked(&game).unwrap();
    game.click(&format!("Number {} from the north", (missed + 1) % 14 + 1))
        .sees("This is the one")
        .press([Enter]);
    let mut rest = Vec::new();
    while let Some(area) = asked(&game) {
        rest.push(area);
        game.click(&format!("Number {} from the north", area + 1));
    }
    assert_eq!((rest.len(), rest[3]), (14, missed));
    game.sees("13 of 14 right the first time");
    drop(game);

    let mut game = Game::launch(folder.path(), &[]);
    game.click("Learn")
        .sees("You know 13 of 14 counties. Due again today: 1.")
        .click("Lettered")
        .sees("Saved as");
    assert!(
        std::fs::read_to_string(folder.path().join("exports/us-vt-lettered.svg"))
            .unwrap()
            .contains("Addison")
    );
    game.click("Seats").click("Start the Quiz").sees("What is the seat of").press([Escape]);
    game.click("Learn")
        .click("Towns")
        .sees("of 256 towns")
        .click("Name It")
        .click("Start the Quiz")
        .sees("What is this one called?");
}

#[test]
fn a_dropped_file_is_previewed_kept_played_and_exported_with_its_player() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = Game::launch(folder.path(), &[]);
    game.drop_file(&folder.path().join("wards.geojson"), WARDS)
        .sees("2 areas")
        .sees("Eastside, Westside")
        .sees("High Street");
    game.click("code")
        .sees("E1, W2")
        .click("name")
        .sees("Eastside, Westside")
        .click("Keep and Play")
        .sees("Where in wards");
    game.win_in_the_wards().give_name("Ana");
    game.open_page("Settings")
        .click("Export or Import")
        .click("Export")
        .sees("Saved as")
        .press([Escape]);
    game.add_player("Ben").sees("Where in Vermont").click("Choose a Map").sees("Vermont");
    assert!(!game.shows("Your own map"));

    let export =
        std::fs::read_dir(folder.path().join("exports")).unwrap().next().unwrap().unwrap().path();
    let mut game = Game::launch(other.path(), &[]);
    game.drop_file(&other.path().join("export.json"), &std::fs::read_to_string(export).unwrap());
    game.click("Import")
        .sees("1 round")
        .press([Escape])
        .click("Choose a Map")
        .click("wards")
        .sees("Where in wards")
        .win_in_the_wards();
    game.open_page("Choose a Map")
        .click("Delete This Map")
        .click("Delete for Good")
        .sees("Vermont");
    assert!(!game.shows("Your own map"));
}

#[test]
fn pasted_links_are_a_map_of_places_and_a_bad_file_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    let mut game = Game::launch(folder.path(), &[]);
    let in_metres = WARDS.replace("-8", "48000").replace(",40", ",440000");
    game.drop_file(&folder.path().join("metres.geojson"), &in_metres)
        .sees("Nothing was added")
        .sees("projection");
    let links = "geo:39.47,-77.74\nhttps://www.openstreetmap.org/#map=15/35.14/-88.34";
    game.fill(Role::MultilineTextInput, "Map links or positions", links)
        .click("Read These")
        .sees("2 places");
    game.click("Keep and Play")
        .sees("Where in Pasted places")
        .press([Enter])
        .hears("Round 1 of 2. Up to")
        .pin_the_middle();
}

#[test]
fn a_file_given_by_flag_is_played_and_its_round_is_resumed_without_it() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("wards.geojson");
    std::fs::write(&file, WARDS).unwrap();
    Game::launch(folder.path(), &["--map", file.to_str().unwrap(), "--name-field", "code"])
        .sees("Where in wards")
        .press([Enter])
        .scores(100);
    std::fs::remove_file(file).unwrap();
    Game::launch(folder.path(), &[]).scores(100).types("g").sees("What area are we in?").sees("W2");
}
