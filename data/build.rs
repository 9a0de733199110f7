//! Lists the files in `maps/` and `fonts/`, so that a new one needs no line of Rust.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    list("maps", [".bin", ".jpg"])?;
    let fonts = list("fonts", [".otf", ".ttf"])?;
    write_font_runs(&fonts)
}

/// Writes the paths and the contents of a folder's files, in the order of the names returned.
fn list(folder: &str, endings: [&str; 2]) -> Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| endings.iter().any(|ending| name.ends_with(ending)));
    names.sort();

    let (mut paths, mut contents) = (String::new(), String::new());
    for name in &names {
        writeln!(paths, r#""data/{folder}/{name}","#)?;
        writeln!(
            contents,
            r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/{name}")),"#
        )?;
    }
    write_slice(&format!("{folder}_paths.rs"), &paths)?;
    write_slice(&format!("{folder}_contents.rs"), &contents)?;
    Ok(names)
}

/// Turns `fonts/ranges.tsv` into the runs that `font_for` reads.
fn write_font_runs(fonts: &[String]) -> Result<()> {
    let (mut runs, mut next) = (String::new(), 0);
    for row in fs::read_to_string("fonts/ranges.tsv")?.lines() {
        let [first, last, name] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("fonts/ranges.tsv: {row:?} does not have three fields").into());
        };
        let (first, end) = (u32::from_str_radix(first, 16)?, u32::from_str_radix(last, 16)? + 1);
        let file = fonts.iter().position(|font| font == name).ok_or(format!("no font {name}"))?;
        writeln!(runs, "({}, {}, {file}),", first - next, end - first)?;
        next = end;
    }
    write_slice("fonts_runs.rs", &runs)
}

fn write_slice(name: &str, items: &str) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), format!("&[{items}]"))?)
}
