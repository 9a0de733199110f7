//! Puts the page, the game and their compressed copies together as a static site.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::wasm::{self, Game};
use crate::{icon, notices};

const DESCRIPTION: &str = "You are dropped somewhere in Vermont. Look around, and name the county.";
/// The page's modules, each after those that it needs.
const SCRIPTS: [&str; 22] = [
    "wording.js",
    "cover.js",
    "tab.js",
    "early-card.js",
    "canvas.js",
    "scene.js",
    "textures.js",
    "painter.js",
    "download.js",
    "import.js",
    "pictures.js",
    "sound.js",
    "elements.js",
    "gestures.js",
    "keys.js",
    "pointer.js",
    "mirror.js",
    "missing.js",
    "store.js",
    "writer.js",
    "host.js",
    "main.js",
];
pub(crate) fn read_config(path: &Path) -> Result<Value> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let config: Value = serde_json::from_str(&geo_vermonter_text::decode(&bytes).text)
        .with_context(|| format!("{} is not JSON", path.display()))?;
    ensure!(config.is_object(), "{} must hold one JSON object", path.display());
    Ok(config)
}

/// Returns each file that a first visit downloads, with its size under brotli.
pub(crate) fn write(
    root: &Path,
    out: &Path,
    game: &Game,
    config: &Value,
    quick: bool,
) -> Result<Vec<(String, usize)>> {
    let source =
        |name: &str| fs::read_to_string(root.join("web").join(name)).context(name.to_owned());
    let mut files = BTreeMap::new();
    let mut blanks = BTreeMap::new();
    for (name, bytes) in [
        ("game.wasm", game.wasm.clone()),
        ("game.js", game.script.clone().into_bytes()),
        ("icon-192.png", icon::png(192)?),
        ("icon-512.png", icon::png(512)?),
        ("preview.png", fs::read(root.join("docs/chart-round.png"))?),
    ] {
        let hashed = hashed_name(name, &bytes);
        files.insert(hashed.clone(), bytes);
        blanks.insert(name, hashed);
    }
    let mut later = vec![blanks["preview.png"].clone(), "licences.txt".to_owned()];
    let mut bundled = BTreeMap::new();
    let read = |path: &'static str| Ok((path, fs::read(root.join(path)).context(path)?));
    let fonts = geo_vermonter_data::FONT_FILES.iter().copied();
    let on_disk = geo_vermonter_rules::bundled_files().into_iter().chain(fonts).map(read);
    let languages = geo_vermonter_language::FILES.iter().map(|&(path, bytes)| (path, bytes.into()));
    let made = languages.chain(game.workers.clone());
    for (path, bytes) in on_disk.collect::<Result<Vec<_>>>()?.into_iter().chain(made) {
        let hashed = hashed_name(path.rsplit('/').next().unwrap_or(path), &bytes);
        bundled.insert(path, json!({ "name": hashed, "bytes": bytes.len() }));
        later.push(hashed.clone());
        files.insert(hashed, bytes);
    }
    let scripts = SCRIPTS.into_iter().map(source).collect::<Result<Vec<_>>>()?;
    blanks.extend([
        ("description", DESCRIPTION.to_owned()),
        ("site_url", site_url(config)),
        ("outline", icon::svg_path()),
        ("page.css", source("page.css")?),
        ("early-card.css", source("early-card.css")?),
        ("scripts", join_modules(&scripts)),
    ]);

    let templates = ["index.html", "manifest.webmanifest", "service-worker.js"];
    let texts = templates.into_iter().map(source).collect::<Result<Vec<_>>>()?;
    let release = json!({
        "cache": fingerprint(format!("{blanks:?}{texts:?}{bundled:?}").as_bytes()),
        "script": blanks["game.js"],
        "wasm": blanks["game.wasm"],
        "wasmBytes": game.wasm.len(),
        "bundled": bundled,
        "hashed": (["game.wasm", "game.js", "icon-192.png", "icon-512.png"].map(|name| &blanks[name])),
    });
    blanks.insert("release", release.to_string());
    for (name, text) in templates.into_iter().zip(texts) {
        files.insert(name.to_owned(), fill(&text, &blanks)?.into_bytes());
    }
    files.insert("config.json".to_owned(), serde_json::to_vec_pretty(config)?);
    files.insert("licences.txt".to_owned(), licences(root)?);

    let mut sizes = replace_folder(out, &files, quick)?;
    sizes.retain(|(name, _)| !later.contains(name));
    Ok(sizes)
}

fn replace_folder(
    out: &Path,
    files: &BTreeMap<String, Vec<u8>>,
    quick: bool,
) -> Result<Vec<(String, usize)>> {
    let mut all = files.clone();
    let mut sizes = Vec::new();
    for (name, bytes) in files {
        // A site's owner edits config.json, and a packed copy would hide the change.
        if !(quick || name.ends_with(".png") || name.ends_with(".jpg") || name == "config.json") {
            for (ending, pack) in [("br", brotli as fn(&[u8]) -> Result<Vec<u8>>), ("gz", gzip)] {
                let packed = format!("{name}.{ending}");
                // Packing the game takes a minute, and its name says whether it has changed.
                let earlier = fs::read(out.join(&packed)).ok().filter(|_| name.ends_with(".wasm"));
                all.insert(packed, earlier.map_or_else(|| pack(bytes), Ok)?);
            }
        }
        sizes.push((name.clone(), all.get(&format!("{name}.br")).unwrap_or(bytes).len()));
    }
    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    fs::create_dir_all(out)?;
    all.iter().try_for_each(|(name, bytes)| fs::write(out.join(name), bytes))?;
    Ok(sizes)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    let best = brotli::enc::BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &best)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn hashed_name(name: &str, bytes: &[u8]) -> String {
    name.replacen('.', &format!("-{}.", fingerprint(bytes)), 1)
}

fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn licences(root: &Path) -> Result<Vec<u8>> {
    let mut texts: Vec<_> = notices::of_project(root)?.into_iter().map(|(_, text)| text).collect();
    texts.push(notices::of_crates(root, notices::GAME, wasm::TARGET)?);
    Ok(texts.join(&b"\n\n"[..]))
}

/// Link previews need a whole address. It is made safe for an attribute, and ends in a slash.
fn site_url(config: &Value) -> String {
    let url = config["site_url"].as_str().unwrap_or_default().trim().trim_end_matches("index.html");
    let escaped = url.trim_end_matches('/').replace('&', "&amp;").replace('"', "&quot;");
    if escaped.is_empty() { escaped } else { escaped + "/" }
}

/// The modules import only each other, one import a line, so they can share one scope.
fn join_modules(modules: &[String]) -> String {
    let lines = modules
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// Replaces each `{{name}}`. What is put in is not searched again.
fn fill(template: &str, blanks: &BTreeMap<&str, String>) -> Result<String> {
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("}}").map(|(name, rest)| (blanks.get(name), name, rest)) {
            Some((Some(value), _, rest)) => filled.extend([value, rest]),
            Some((None, name, _)) if !name.contains(':') => {
                bail!("nothing to put in {{{{{name}}}}}")
            }
            // A JSDoc type looks much the same.
            _ => filled.extend(["{{", piece]),
        }
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_are_filled_once_and_an_unknown_one_is_an_error() {
        let blanks = BTreeMap::from([("a", "{{a}}!".to_owned())]);
        assert_eq!(fill("<{{a}}> {{b: 1}}", &blanks).unwrap(), "<{{a}}!> {{b: 1}}");
        assert!(fill("{{b}}", &blanks).is_err());
    }

    #[test]
    fn the_sites_address_stays_inside_its_attribute() {
        let config = json!({ "site_url": "https://example.org/\"onload=\"x/index.html" });
        assert_eq!(site_url(&config), "https://example.org/&quot;onload=&quot;x/");
    }
}
