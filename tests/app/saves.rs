//! Saving, resuming, and what happens when that goes wrong.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use bevy::input::keyboard::Key::{ArrowRight, ArrowUp, Enter};
use bevy_pkv::PkvStore;
use flate2::read::GzDecoder;
use geo_vermonter_stand_in::{Reply, StandIn};
use tempfile::tempdir;

use crate::headless::Game;
use crate::playing::in_montpelier;
use crate::{MONTPELIER, archive};

const UNFINISHED_ROUND: &str = "round/00000000000000cd";

fn store(folder: &Path) -> PkvStore {
    PkvStore::new_in_dir_with_filename(folder, "saves.redb")
}

/// Fills the folder with Geo Vermonter's documents in format 1.
fn write_format_1(folder: &Path) {
    write_documents(folder, include_str!("../saves/format-1.json"));
}

fn write_documents(folder: &Path, json: &str) {
    let documents: BTreeMap<String, serde_json::Value> = serde_json::from_str(json).unwrap();
    let mut store = store(folder);
    for (key, document) in documents {
        store.set_string(key, &document.to_string()).unwrap();
    }
}

#[test]
fn reopening_the_game_resumes_the_round() {
    let (folder, mut game) = in_montpelier();
    game.press([ArrowUp, ArrowRight]).guess("essex").scores(88);
    drop(game);
    for flags in [&[][..], &["--spot", MONTPELIER]] {
        let mut game = Game::launch(folder.path(), flags);
        game.scores(88).sees("2 steps").types("g");
        assert!(!game.can_press("Essex"));
    }
    let mut game = Game::launch(folder.path(), &[]);
    assert_eq!(game.guess("wash").sees("You win!").figure("Latitude"), "44.26010");
}

#[test]
fn a_round_left_for_a_chosen_spot_waits_and_can_be_resumed() {
    let (folder, mut game) = in_montpelier();
    game.press([ArrowUp]).scores(99);
    drop(game);
    let mut game = Game::launch(folder.path(), &["--spot", "44.4654,-72.6874"]);
    game.scores(100).guess("lam").click("Resume Your Earlier Round").scores(99);
}

#[test]
fn format_1_opens_whole() {
    let folder = tempdir().unwrap();
    write_format_1(folder.path());
    let mut game = Game::launch(folder.path(), &[]);
    game.scores(89).sees("Chart round").guess("wash").sees("as Zoë");
    game.click("High Scores").click("Imagery").sees("Wren").sees("88");
    assert!(!game.shows("Dismiss"));
}

#[test]
fn the_other_games_and_a_login_open_whole_in_format_1() {
    let (folder, server) = (tempdir().unwrap(), StandIn::start(|_| Reply::status(503)));
    write_documents(
        folder.path(),
        &include_str!("../saves/five-games-1.json").replace("{server}", &server.url("")),
    );
    let mut game = Game::launch(folder.path(), &["--game", "words", "--server", &server.url("")]);
    assert_eq!(game.hears("Paused.").figure("Time"), "0:42");
    game.open_page("Account").sees("Zoë").open_page("Previous Games").sees("2 games").sees("160");
    game.open_game("The Horror Maze")
        .hears("Press Enter")
        .press([Enter])
        .sees("SIZE: 31 BY 31")
        .sees("Unmute");
    game.open_game("Elementary").hears("40 of 118");
    game.open_game("Critter City").hears("Welcome to Fern Hollow.");
    assert!(!game.shows("Dismiss"));
}

#[test]
fn a_format_1_export_of_the_other_games_comes_back_whole() {
    let (folder, file) = (tempdir().unwrap(), "tests/saves/export-five-games-1.json");
    crate::fixtures::command(folder.path(), "import", file.as_ref());
    let [now, then] = [archive::export(folder.path()), fs::read_to_string(file).unwrap()]
        .map(|text| text.parse::<serde_json::Value>().unwrap());
    archive::assert_holds(&now, &then);
}

#[test]
fn a_format_1_save_file_with_every_kind_of_round_opens_whole() {
    let folder = tempdir().unwrap();
    let mut packed = GzDecoder::new(&include_bytes!("../saves/saves-1.redb.gz")[..]);
    io::copy(&mut packed, &mut fs::File::create(folder.path().join("saves.redb")).unwrap())
        .unwrap();
    archive::assert_holds_format_1(&archive::export(folder.path()));
    let mut game = Game::launch(folder.path(), &[]);
    game.scores(99).click("High Scores").click("Tour").sees("178");
    assert!(!game.shows("Dismiss"));
}

#[test]
fn a_second_copy_on_the_same_folder_is_refused() {
    let (folder, mut first) = in_montpelier();
    let error = Game::try_launch(folder.path(), &[]).err().unwrap();
    assert!(error.contains("another copy of the game"), "{error}");
    first.press([ArrowUp]).scores(99);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Game::launch(&file.path().join("under-a-file"), &[]);
    game.sees("nothing will be kept").click("Dismiss");
    assert!(!game.shows("nothing will be kept"));
    game.press([Enter]).scores(100).press([ArrowUp]).scores(99).give_up().sees("You gave up");
}

#[test]
fn a_damaged_save_file_is_set_aside_and_never_overwritten() {
    let folder = tempdir().unwrap();
    write_format_1(folder.path());
    let path = folder.path().join("saves.redb");
    let sound = fs::read(&path).unwrap();
    let scribbled = [&sound[..4096], &vec![0x55; sound.len() - 4096]].concat();
    let damages = [b"not a database".to_vec(), sound[..sound.len() / 3].to_vec(), scribbled];
    for damaged in &damages {
        fs::write(&path, damaged).unwrap();
        Game::launch(folder.path(), &[]).sees("was damaged").press([Enter]).sees("Chart round");
    }
    for (count, damaged) in (1..).zip(damages) {
        let aside = fs::read(folder.path().join(format!("saves.damaged-{count}.redb"))).unwrap();
        assert!(aside == damaged, "file {count} was changed");
    }
}

#[test]
fn a_damaged_document_is_told_of_once_and_the_rest_still_opens() {
    let folder = tempdir().unwrap();
    write_format_1(folder.path());
    store(folder.path()).set_string(UNFINISHED_ROUND, r#"{"format":1,"na"#).unwrap();
    Game::launch(folder.path(), &[]).sees("set aside").click("High Scores").sees("Wren");
    assert!(!Game::launch(folder.path(), &[]).shows("Dismiss"));
}

#[test]
fn what_a_newer_version_saved_is_told_of_and_kept() {
    let (folder, newer) = (tempdir().unwrap(), r#"{"format":99,"wholly":"new"}"#);
    write_format_1(folder.path());
    store(folder.path()).set_string(UNFINISHED_ROUND, newer).unwrap();
    Game::launch(folder.path(), &[]).sees("newer version").press([Enter]).scores(100).give_up();
    assert!(archive::export(folder.path()).contains("wholly"));
}
