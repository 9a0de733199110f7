//! Compiles the game and its workers to WebAssembly, and makes their JavaScript bindings.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::tools;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// Modules of their own, which a first visit does not download.
pub(crate) const IMPORTER: &str = "geo-vermonter-import-worker";
pub(crate) const DECODER: &str = "geo-vermonter-picture-worker";
const GAME: &str = "geo-vermonter";

pub(crate) struct Game {
    pub wasm: Vec<u8>,
    pub script: String,
    /// As the compiler left it, with its functions' names.
    pub unstripped: Vec<u8>,
    /// The workers' files, by the names that `web/download.js` asks for.
    pub workers: Vec<(&'static str, Vec<u8>)>,
}

pub(crate) fn build(root: &Path, quick: bool) -> Result<Game> {
    let profile = if quick { "web-quick" } else { "web" };
    let path = compile(root, GAME, profile)?;
    let (wasm, script) = bind(Bindgen::new().web(true)?, &path)?;
    let (importer, importer_script) = worker(root, IMPORTER, "web/import-worker.js", profile)?;
    let (decoder, decoder_script) = worker(root, DECODER, "web/picture-worker.js", profile)?;
    let workers = vec![
        ("importer.wasm", importer),
        ("importer.js", importer_script.into_bytes()),
        ("decoder.wasm", decoder),
        ("decoder.js", decoder_script.into_bytes()),
    ];
    Ok(Game { wasm, script, unstripped: fs::read(path)?, workers })
}

/// It is compiled apart, so that its crates turn on no features in the game's.
fn worker(root: &Path, package: &str, script: &str, profile: &str) -> Result<(Vec<u8>, String)> {
    let path = compile(root, package, profile)?;
    // Not every browser runs a module as a worker.
    let (wasm, bindings) = bind(Bindgen::new().no_modules(true)?, &path)?;
    Ok((wasm, bindings + "\n" + &fs::read_to_string(root.join(script))?))
}

fn bind(bindgen: &mut Bindgen, path: &Path) -> Result<(Vec<u8>, String)> {
    bindgen.input_path(path).remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok((output.wasm_mut().emit_wasm(), output.js().to_owned()))
}

/// It has the build's own profile and flags, and so shares its macros and build scripts.
pub(crate) fn lint(root: &Path) -> Result<()> {
    for package in [GAME, IMPORTER, DECODER] {
        let mut cargo = tools::cargo();
        cargo.args(["clippy", "--locked", "--package", package]).current_dir(root);
        aim_at_browsers(&mut cargo, root, "web")?;
        ensure!(cargo.args(["--", "-D", "warnings"]).status()?.success(), "Clippy found faults");
    }
    Ok(())
}

fn compile(root: &Path, package: &str, profile: &str) -> Result<PathBuf> {
    let mut cargo = tools::cargo_build(root, package);
    aim_at_browsers(&mut cargo, root, profile)?;
    tools::built_by(&mut cargo)
}

fn aim_at_browsers(cargo: &mut Command, root: &Path, profile: &str) -> Result<()> {
    tools::set_up(root, "need_wasm_target")?;
    cargo.args(["--target", TARGET, "--profile", profile]);
    if let Some(toolchain) = second_toolchain() {
        let path = env::var_os("PATH").unwrap_or_default();
        let first = [toolchain.join("bin")];
        cargo.env("PATH", env::join_paths(first.into_iter().chain(env::split_paths(&path)))?);
    }
    if let Some(home) = env::home_dir() {
        // Panic messages would otherwise tell every player the builder's user name.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=~", home.display()));
    }
    Ok(())
}

/// The set-up script installs one where rustup cannot add the target.
fn second_toolchain() -> Option<PathBuf> {
    let named = env::var_os("GEO_VERMONTER_WASM_TOOLCHAIN").map(PathBuf::from);
    named.or_else(|| Some(tools::installed("wasm-toolchain/.complete")?.parent()?.to_owned()))
}
