//! Other programs: cargo, and those that `scripts/lib/setup.sh` installs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Runs functions of the set-up script. Windows has none, and its tools are installed by hand.
pub(crate) fn set_up(root: &Path, needs: &str) -> Result<()> {
    if cfg!(unix) {
        let script = format!("set -euo pipefail; source scripts/lib/setup.sh; {needs}");
        let mut bash = Command::new("bash");
        let status = bash.args(["-c", &script]).current_dir(root).stdout(io::stderr()).status()?;
        ensure!(status.success(), "the set-up failed");
    }
    Ok(())
}

/// A path in the folder where the set-up script puts its tools, if it is there.
pub(crate) fn installed(path: &str) -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty());
    let cache = cache.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join("geo-vermonter").join(path)).filter(|path| path.exists())
}

/// Without the variables that describe this package: build scripts watch them, and would run again.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new("cargo");
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// A command that builds a package's program, to which a profile can be added.
pub(crate) fn cargo_build(root: &Path, package: &str) -> Command {
    let mut cargo = cargo();
    cargo.args(["build", "--locked", "--package", package, "--bin", package]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.current_dir(root).stderr(Stdio::inherit());
    cargo
}

/// Runs such a command, and returns the program that it made.
pub(crate) fn built_by(cargo: &mut Command) -> Result<PathBuf> {
    let output = cargo.output().context("cargo could not be run")?;
    ensure!(output.status.success(), "the build failed");
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let built =
        messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from)).last();
    built.context("cargo named no program")
}
