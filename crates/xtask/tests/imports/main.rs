//! The order of the parts, as `docs/architecture.md` draws it.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod source;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use source::{Crate, Names};

/// Each may use only those after it.
const PARTS: [&str; 8] =
    ["launch", "games", "shell", "online", "session", "map", "ui", "third_party"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn crates() -> impl Iterator<Item = PathBuf> {
    fs::read_dir(root().join("crates")).unwrap().map(|entry| entry.unwrap().path())
}

fn wrong_way(app: &Crate) -> Vec<String> {
    let place =
        |module: &Names| PARTS.iter().position(|part| module.first().is_some_and(|it| it == part));
    let mut faults = Vec::new();
    for (user, used) in app.uses() {
        for used in used {
            let is_upward = place(user).is_some() && place(&used) < place(user);
            let is_across = user.len() > 1
                && user[0] == "games"
                && used.first() == user.first()
                && used.get(1) != user.get(1);
            if is_upward || is_across {
                faults.push(format!("{} uses {}", user.join("::"), used.join("::")));
            }
        }
    }
    faults
}

/// The files that are left once all that lead to no circle, and that none leads to, are taken away.
fn in_circles(source: &Crate) -> Vec<String> {
    let mut uses = source.uses();
    loop {
        let left: BTreeSet<Names> = uses.keys().map(|&module| module.clone()).collect();
        let used: BTreeSet<Names> = uses.values().flatten().cloned().collect();
        uses.retain(|module, its| used.contains(*module) && !its.is_disjoint(&left));
        if uses.len() == left.len() {
            let line = |(module, its): (&Names, BTreeSet<Names>)| {
                let its: Vec<_> = its.intersection(&left).map(|it| it.join("::")).collect();
                format!("{} uses {}", module.join("::"), its.join(", "))
            };
            return uses.into_iter().map(line).collect();
        }
    }
}

#[test]
fn no_part_uses_one_above_it_and_no_game_uses_another() {
    assert_eq!(wrong_way(&Crate::read(&root().join("src"))), [""; 0]);
}

#[test]
fn no_files_form_a_circle() {
    for folder in crates().chain([root()]) {
        let circles = in_circles(&Crate::read(&folder.join("src")));
        assert!(circles.is_empty(), "in {}: {circles:#?}", folder.display());
    }
}

#[test]
fn the_shared_parts_know_no_game_and_the_lowest_know_no_save() {
    let app = Crate::read(&root().join("src"));
    let games: BTreeSet<_> = app
        .paths()
        .filter(|(it, _)| it.len() > 1 && it[0] == "games")
        .map(|(it, _)| &it[1])
        .collect();
    for (module, path) in app.paths().filter(|(module, path)| !module.is_empty() && path.len() > 1)
    {
        let names_game = path[0] == "geo_vermonter_rules" && games.contains(&path[1]);
        assert!(!names_game || PARTS[..2].contains(&&*module[0]), "{module:?} uses {path:?}");
        assert!(
            path[0] != "geo_vermonter_saves" || !PARTS[5..].contains(&&*module[0]),
            "{module:?} uses {path:?}"
        );
    }
}

#[test]
fn no_crate_knows_the_engine() {
    for folder in crates() {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let is_engine = |line: &str| line.starts_with("bevy") && !line.starts_with("bevy_pkv");
        assert!(!manifest.lines().any(is_engine), "{}", folder.display());
    }
}

#[test]
fn a_fault_is_found_through_an_export_or_a_path_in_the_code() {
    let files = [
        ("lib.rs", ""),
        ("shell/mod.rs", "mod nav; pub(crate) use nav::{Bar};"),
        ("shell/nav.rs", "use crate::ui::keys; pub struct Bar; fn show() { keys::read() }"),
        ("ui/mod.rs", "pub mod keys;"),
        ("ui/keys.rs", "pub fn read(_: crate::shell::Bar) {}"),
        ("games/mod.rs", ""),
        ("games/a.rs", "use super::b::{self, B};"),
        ("games/b.rs", "pub struct B;"),
    ];
    let app = Crate::of(files.map(|(name, text)| (name.to_owned(), text.to_owned())));
    assert_eq!(wrong_way(&app), ["games::a uses games::b", "ui::keys uses shell::nav"]);
    assert_eq!(in_circles(&app), ["shell::nav uses ui::keys", "ui::keys uses shell::nav"]);
}
