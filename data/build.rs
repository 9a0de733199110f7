//! Lists the files in `maps/`, so that a new pack or picture needs no line of Rust.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=maps");
    let mut names = Vec::new();
    for entry in fs::read_dir("maps")? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.ends_with(".bin") || name.ends_with(".jpg"));
    names.sort();

    let (mut paths, mut contents) = (String::new(), String::new());
    for name in names {
        writeln!(paths, r#""data/maps/{name}","#)?;
        writeln!(
            contents,
            r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/{name}")),"#
        )?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("map_paths.rs"), format!("&[{paths}]"))?;
    fs::write(Path::new(&out).join("map_contents.rs"), format!("&[{contents}]"))?;
    Ok(())
}
