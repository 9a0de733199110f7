//! Joins each folder of `messages/` into one file, so that a new language needs no line of Rust.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=messages");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = Path::new("messages/en");
    fs::write(out.join("en.ftl"), joined(english)?)?;
    let originals = joined(&english.join("from-english"))?;

    let (mut languages, mut files) = (String::new(), String::new());
    for folder in sorted(Path::new("messages"))? {
        let tag = folder.file_name().unwrap_or_default().display();
        let own = joined(&folder)?;
        let name = own.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or(format!("{} has no language-name", folder.display()))?;
        writeln!(languages, r#"Language {{ tag: "{tag}", name: "{name}" }},"#)?;
        if folder != english {
            let translated = joined(&folder.join("from-english"))?;
            fs::write(out.join(format!("{tag}.ftl")), format!("{own}{translated}\x0c{originals}"))?;
            let contents = format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/{tag}.ftl"))"#);
            writeln!(files, r#"("languages/{tag}.ftl", {contents}),"#)?;
        }
    }
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    Ok(fs::write(out.join("files.rs"), format!("&[{files}]"))?)
}

fn sorted(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// The folder's own messages, without the notes to translators.
fn joined(folder: &Path) -> Result<String> {
    let mut text = String::new();
    for path in sorted(folder)?.iter().filter(|path| path.extension() == Some("ftl".as_ref())) {
        for line in fs::read_to_string(path)?.lines().filter(|line| !line.starts_with('#')) {
            writeln!(text, "{line}")?;
        }
    }
    Ok(text)
}
