//! Compiles the game to WebAssembly, and makes its JavaScript bindings.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::tools;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Game {
    pub wasm: Vec<u8>,
    pub script: String,
    /// As the compiler left it, with its functions' names.
    pub unstripped: Vec<u8>,
}

pub(crate) fn build(root: &Path, quick: bool) -> Result<Game> {
    let path = compile(root, if quick { "web-quick" } else { "web" })?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&path).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    let script = output.js().to_owned();
    Ok(Game { wasm: output.wasm_mut().emit_wasm(), script, unstripped: fs::read(path)? })
}

/// It has the build's own profile and flags, and so shares its macros and build scripts.
pub(crate) fn lint(root: &Path) -> Result<()> {
    let mut cargo = tools::cargo();
    cargo.args(["clippy", "--locked", "--package", "geo-vermonter"]).current_dir(root);
    aim_at_browsers(&mut cargo, root, "web")?;
    ensure!(cargo.args(["--", "-D", "warnings"]).status()?.success(), "Clippy found faults");
    Ok(())
}

fn compile(root: &Path, profile: &str) -> Result<PathBuf> {
    let mut cargo = tools::cargo_build(root);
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
