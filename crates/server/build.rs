//! Lists the files of the site in `GEO_VERMONTER_SITE`, if it is set, to be compiled in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=GEO_VERMONTER_SITE");
    let mut entries = Vec::new();
    if let Some(site) = env::var_os("GEO_VERMONTER_SITE").filter(|site| !site.is_empty()) {
        let site = Path::new(&site);
        if !site.is_absolute() || !site.join("index.html").is_file() {
            return Err("GEO_VERMONTER_SITE must be the whole path of a built site".into());
        }
        println!("cargo::rerun-if-changed={}", site.display());
        for file in fs::read_dir(site)? {
            let (name, path) = file.map(|file| (file.file_name(), file.path()))?;
            if path.is_file() {
                entries.push(format!("({name:?}, include_bytes!({path:?})),"));
            }
        }
    }
    entries.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("site.rs");
    Ok(fs::write(list, format!("&[{}]", entries.concat()))?)
}
