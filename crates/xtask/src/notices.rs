//! The licences and credits that the game must travel with.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Our own, and those of the data and the typefaces, by their names in an archive.
pub(crate) fn of_project(root: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut paths = vec![
        ("LICENSE-MIT".to_owned(), root.join("LICENSE-MIT")),
        ("LICENSE-APACHE".to_owned(), root.join("LICENSE-APACHE")),
        ("CREDITS.md".to_owned(), root.join("data/README.md")),
        ("licences/OFL.txt".to_owned(), root.join("assets/fonts/OFL.txt")),
        ("licences/Noto.txt".to_owned(), root.join("data/fonts/OFL.txt")),
    ];
    let of_data = fs::read_dir(root.join("data/licences"))?.flatten();
    let of_data =
        of_data.map(|file| (format!("licences/{}", file.file_name().display()), file.path()));
    paths.extend(of_data.collect::<BTreeSet<_>>());
    let read = |(name, path): (String, _)| Ok((name.clone(), fs::read(path).context(name)?));
    paths.into_iter().map(read).collect()
}

/// The packages that make the game.
pub(crate) const GAME: &[&str] = &["geo-vermonter", crate::wasm::IMPORTER, crate::wasm::DECODER];

/// Every crate that is compiled into `packages` for `target`, and then each licence text once.
pub(crate) fn of_crates(root: &Path, packages: &[&str], target: &str) -> Result<Vec<u8>> {
    let cargo = |arguments: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments).args(["--locked", "--all-features"]).current_dir(root);
        let output = cargo.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "cargo {} failed", arguments[0]);
        Ok(String::from_utf8(output.stdout)?)
    };
    // The metadata alone would list optional crates that are not built.
    let packages = packages.iter().flat_map(|&package| ["-p", package]).collect::<Vec<_>>();
    let tree = cargo(
        &[&["tree", "-enormal", "--prefix=none", "--target", target], &packages[..]].concat(),
    )?;
    let used: BTreeSet<_> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    let metadata: Value = serde_json::from_str(&cargo(&[
        "metadata",
        "--format-version=1",
        "--filter-platform",
        target,
    ])?)?;

    let mut list = String::from("Geo Vermonter is built with these Rust crates.\n\n");
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.contains(&*name) && !package["source"].is_null() {
            list += &format!("{name}: {}, {}\n", field("license"), field("repository"));
            for text in licence_texts(&Path::new(field("manifest_path")).with_file_name("")) {
                texts.entry(text).or_default().push(name.clone());
            }
        }
    }
    for (text, names) in texts {
        list += &format!("\n\n======== {}\n\n{text}", names.join(", "));
    }
    Ok(list.into_bytes())
}

fn licence_texts(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let is_licence = |file: &fs::DirEntry| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter(is_licence);
    files.filter_map(|file| Some(fs::read_to_string(file.path()).ok()?.trim().replace('\r', "")))
}
