//! Export and import, by command and on screen.

use std::collections::BTreeSet;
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
    assert_holds(&now, &then);
}

pub fn assert_holds(now: &Value, then: &Value) {
    // Where only one name was ever given, play with no name is that player's.
    let name = |line: &Value| {
        let name = if line["name"] == "" { &then["settings"]["name"] } else { &line["name"] };
        name.to_string()
    };
    for (list, part) in [("rounds", "record"), ("saves", "save")] {
        let [now, then] = [now, then].map(|export| {
            let lines = export[list].as_array().into_iter().flatten();
            lines.map(|line| (name(line), line[part].to_string())).collect::<BTreeSet<_>>()
        });
        assert_eq!(now, then);
    }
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
        assert!(import(folder.path(), bytes).out.contains("; 0 were already here."));
        assert!(import(folder.path(), bytes).out.starts_with("Imported 0 rounds;"));
        assert_holds_format_1(&export(folder.path()));
    }
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let folder = tempdir().unwrap();
    let before = export(folder.path());

    for (text, cause) in [
        (String::new(), "is empty"),
        ("Chapter 1".to_owned(), "not an export"),
        (EXPORT_1.replacen(':', ";", 1), "damaged at line 1"),
        (EXPORT_1[..EXPORT_1.len() - 40].to_owned(), "cut short"),
        ("[1, 2]".to_owned(), "not an export"),
        (EXPORT_1.replace("export\":1", "export\":99"), "newer version"),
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
fn one_flipped_bit_costs_one_round_and_never_the_backup() {
    let folder = tempdir().unwrap();
    assert!(import(folder.path(), EXPORT_1).ok);
    let (backup, path) = (export(folder.path()), folder.path().join("saves.redb"));
    let rounds = |json: &str| json.parse::<Value>().unwrap()["rounds"].as_array().unwrap().len();
    let mut bytes = fs::read(&path).unwrap();
    let at = bytes.windows(10).position(|window| window == b"\"actions\":").unwrap();
    bytes[at] ^= 1;
    fs::write(&path, bytes).unwrap();

    let file = folder.path().join("export.json");
    let ran = command("export", folder.path(), &file);
    assert!(!ran.ok && ran.err.contains("left as it is"), "{}", ran.err);
    assert_eq!(fs::read_to_string(&file).unwrap(), backup);
    let rescued = fs::read_to_string(folder.path().join("export.new-1.json")).unwrap();
    assert_eq!(rounds(&rescued), rounds(&backup) - 1);

    assert!(command("import", folder.path(), &file).out.starts_with("Imported 1 round;"));
    assert_eq!(rounds(&export(folder.path())), rounds(&backup));
}

#[test]
fn an_earlier_export_with_more_in_it_is_kept() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("backup.json");
    fs::write(&file, EXPORT_1).unwrap();
    let ran = command("export", folder.path(), &file);
    assert!(ran.ok && ran.err.contains("backup.earlier-1.json"), "{}", ran.err);
    assert_eq!(fs::read_to_string(folder.path().join("backup.earlier-1.json")).unwrap(), EXPORT_1);
}

#[test]
fn a_round_played_on_elsewhere_is_caught_up_and_one_played_on_in_both_places_is_kept_twice() {
    let (here, game) = in_montpelier();
    drop(game);
    let (there, behind, begun) = (tempdir().unwrap(), tempdir().unwrap(), export(here.path()));
    assert!(import(there.path(), &begun).ok && import(behind.path(), &begun).ok);
    Game::launch(there.path(), &[]).press([ArrowUp]).guess("wash").sees("You win!");
    Game::launch(here.path(), &[]).press([ArrowLeft]).give_up();

    let won = export(there.path());
    for (folder, games) in [(&behind, "1 game."), (&here, "2 games.")] {
        assert!(import(folder.path(), &won).out.starts_with("Imported 1 round;"));
        assert!(import(folder.path(), &won).out.starts_with("Imported 0"));
        assert!(import(folder.path(), &begun).out.starts_with("Imported 0"));
        Game::launch(folder.path(), &[])
            .sees("Where in Vermont")
            .open_page("Previous Games")
            .sees(games);
    }
}

#[test]
fn the_screen_exports_and_imports_the_same_file() {
    let (from, mut game) = in_montpelier();
    game.guess("wash")
        .open_page("Settings")
        .click("Export or Import")
        .click("Export")
        .sees("Exported 1 round.");
    let file = fs::read_dir(from.path().join("exports")).unwrap().next().unwrap().unwrap().path();

    let (_to, mut game) = in_montpelier();
    game.open_page("Previous Games")
        .click("Export or Import")
        .click_on(Role::TextInput, "The file's path");
    game.types(&format!("\"{}\"", file.display())).click("Import").sees("Imported 1 round;");
    game.press([Escape]).scores(100).open_page("Previous Games").sees("Washington County");
}
