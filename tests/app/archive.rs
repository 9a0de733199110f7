//! Export and import, by command and on screen.

use std::fs;
use std::path::Path;

use bevy::input::keyboard::Key::{ArrowLeft, ArrowUp, Escape};
use bevy_egui::egui::accesskit::Role;
use serde_json::Value;
use tempfile::tempdir;

use crate::command_line::{Ran, run};
use crate::headless::Game;
use crate::playing::in_montpelier;

const EXPORT_1: &str = include_str!("../saves/export-1.json");

fn command(name: &str, folder: &Path, file: &Path) -> Ran {
    run(&[name, file.to_str().unwrap(), "--data-dir", folder.to_str().unwrap()], b"")
}

pub fn export(folder: &Path) -> String {
    let file = folder.join("export.json");
    assert!(command("export", folder, &file).ok);
    fs::read_to_string(file).unwrap()
}

fn import(folder: &Path, bytes: impl AsRef<[u8]>) -> Ran {
    fs::write(folder.join("in.json"), bytes).unwrap();
    command("import", folder, &folder.join("in.json"))
}

/// Later formats may differ in their spelling, but not in what they hold.
pub fn assert_holds_format_1(export: &str) {
    let [now, then] = [export, EXPORT_1].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(now["rounds"], then["rounds"]);
    for (name, setting) in then["settings"].as_object().unwrap() {
        assert_eq!(now["settings"][name], *setting, "{name}");
    }
}

#[test]
fn a_format_1_export_comes_back_whole_however_it_was_saved_and_however_often() {
    let windows = format!("\u{feff}{}", EXPORT_1.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [EXPORT_1.as_bytes(), windows.as_bytes(), &utf16] {
        let folder = tempdir().unwrap();
        assert!(import(folder.path(), bytes).out.ends_with("; 0 were already here.\n"));
        assert!(import(folder.path(), bytes).out.starts_with("Imported 0 rounds;"));
        assert_holds_format_1(&export(folder.path()));
    }
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let folder = tempdir().unwrap();
    let before = export(folder.path());
    let last_score = EXPORT_1.rfind("\"score\":").unwrap() + 8;
    for (text, cause) in [
        (String::new(), "is empty"),
        ("Chapter 1".to_owned(), "not an export"),
        (EXPORT_1.replacen(':', ";", 1), "damaged at line 1"),
        (EXPORT_1[..EXPORT_1.len() - 40].to_owned(), "cut short"),
        ("[1, 2]".to_owned(), "not an export"),
        (EXPORT_1.replace("export\":1", "export\":2"), "newer version"),
        (format!("{}1{}", &EXPORT_1[..last_score], &EXPORT_1[last_score..]), "does not follow"),
    ] {
        let ran = import(folder.path(), text);
        assert!(!ran.ok && ran.err.contains(cause), "{}", ran.err);
    }
    fs::File::create(folder.path().join("huge")).unwrap().set_len(100_000_001).unwrap();
    assert!(command("import", folder.path(), &folder.path().join("huge")).err.contains("100 MB"));
    assert_eq!(export(folder.path()), before);
}

#[test]
fn export_replaces_only_an_earlier_export() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("thesis.txt");
    fs::write(&file, "Chapter 1").unwrap();
    assert!(!command("export", folder.path(), &file).ok);
    assert_eq!(fs::read_to_string(file).unwrap(), "Chapter 1");
}

#[test]
fn a_round_played_on_elsewhere_is_caught_up_and_one_played_on_in_both_places_is_kept_twice() {
    let (here, game) = in_montpelier();
    drop(game);
    let (there, behind, begun) = (tempdir().unwrap(), tempdir().unwrap(), export(here.path()));
    assert!(import(there.path(), &begun).ok && import(behind.path(), &begun).ok);
    Game::launch(there.path(), &[]).press([ArrowUp]).guess("wash").sees("You win!");
    Game::launch(here.path(), &[]).press([ArrowLeft]).click("I Give Up!");

    let won = export(there.path());
    for (folder, games) in [(&behind, "1 game."), (&here, "2 games.")] {
        assert!(import(folder.path(), &won).out.starts_with("Imported 1 round;"));
        assert!(import(folder.path(), &won).out.starts_with("Imported 0"));
        assert!(import(folder.path(), &begun).out.starts_with("Imported 0"));
        Game::launch(folder.path(), &[])
            .sees("Where in Vermont")
            .click("Previous Games")
            .sees(games);
    }
}

#[test]
fn the_screen_exports_and_imports_the_same_file() {
    let (from, mut game) = in_montpelier();
    game.guess("wash")
        .click("Settings")
        .click("Export or Import")
        .click("Export")
        .sees("Exported 1 round.");
    let file = fs::read_dir(from.path().join("exports")).unwrap().next().unwrap().unwrap().path();

    let (_to, mut game) = in_montpelier();
    game.click("Previous Games")
        .click("Export or Import")
        .click_on(Role::TextInput, "The file's path");
    game.types(&format!("\"{}\"", file.display())).click("Import").sees("Imported 1 round;");
    game.press([Escape]).scores(100).click("Previous Games").sees("Washington County");
}
