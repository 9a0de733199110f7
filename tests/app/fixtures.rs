//! Saves and moves to begin from.

use std::path::Path;
use std::process::Command;
use std::time::UNIX_EPOCH;

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::{Action, Cell, City, Kind};
use geo_vermonter_rules::endless::Save;
use serde_json::{Value, json};

/// For the first maze of `--seed 0` at size 25, as keys.
pub const WAY_OUT: &str = "ssssddssssssddddssddddddssddssddssddddssssdd";
pub const WAY_TO_A_MONSTER: &str = "ddsssssy";

pub fn now() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// A burrow and a berry stall, left an hour ago.
pub fn hamlet() -> Value {
    let mut save = Save::<City>::new(RoundId(7), now() - 3_600_000);
    for (id, x) in [("burrow", 15), ("berry-stall", 16)] {
        save.apply(Action::Build(Kind::with_id(id).unwrap(), Cell::new(x, 15))).unwrap();
    }
    json!({ "name": "Ana", "open": true, "save": save.to_json().parse::<Value>().unwrap() })
}

/// Runs a command on a data folder, and returns what it printed.
pub fn command(folder: &Path, name: &str, file: &Path) -> String {
    let mut game = Command::new(env!("CARGO_BIN_EXE_geo-vermonter"));
    let output = game.arg("--data-dir").arg(folder).arg(name).arg(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn import(folder: &Path, rounds: &[Value], saves: &[Value]) {
    let file = folder.join("fixture.json");
    let settings = json!({ "name": rounds.iter().chain(saves).next().map(|line| &line["name"]) });
    let export = json!({ "geo_vermonter_export": 1, "settings": settings, "rounds": rounds, "saves": saves });
    std::fs::write(&file, export.to_string()).unwrap();
    command(folder, "import", &file);
}
