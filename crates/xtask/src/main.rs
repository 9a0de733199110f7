//! Build tasks that cargo cannot do alone. It has no Bevy in it, so it builds quickly.

mod bench;
mod dist;
mod icon;
mod notices;
mod serve;
mod site;
mod size;
mod tools;
mod wasm;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Parser, ValueEnum};

/// Geo Vermonter's build tasks
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Write the browser build to dist/web, and fail if it is over its size budget
    Web {
        /// The site's settings
        #[arg(long, value_name = "FILE", default_value = "web/config.json")]
        config: PathBuf,
        /// Build without link-time optimisation: larger, but much sooner after an edit
        #[arg(long)]
        quick: bool,
    },
    /// Run Clippy on the browser build, with warnings denied
    LintWeb,
    /// Serve dist/web on loopback
    Serve {
        /// The port; 0 takes any that is free
        #[arg(long, default_value_t = 8642)]
        port: u16,
        /// Have the game contact no built-in service, whatever config.json says
        #[arg(long)]
        offline: bool,
    },
    /// Measure the game beside its peers, on an otherwise idle machine
    Bench {
        /// What to measure [default: all]
        suites: Vec<bench::Suite>,
        /// Print each row as a line {"name","ours","peer","target","met"}
        #[arg(long)]
        json: bool,
    },
    /// Write the game and the server for this system, and the site as a zip, to dist
    Dist {
        /// Make only this one
        only: Option<Archive>,
        /// The site's settings
        #[arg(long, value_name = "FILE", default_value = "web/config.json")]
        config: PathBuf,
        /// Take the site from this folder, where it has been built already
        #[arg(long, value_name = "DIR", conflicts_with = "config")]
        site: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Archive {
    Native,
    Web,
    Server,
}

fn main() -> Result<()> {
    // Read at run time, since one target folder can serve several checkouts.
    let manifest =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let task = Task::parse();
    let root = Path::new(&manifest).join("../..");
    match task {
        Task::Web { config, quick } => build_site(&root, &config, quick),
        Task::LintWeb => wasm::lint(&root),
        Task::Serve { port, offline } => serve::serve(&root.join("dist/web"), port, offline),
        Task::Bench { suites, json } => bench::run(&root, &suites, json),
        Task::Dist { only, config, site } => {
            let wants = |archive| only.is_none_or(|only| only == archive);
            if wants(Archive::Native) {
                dist::native(&root)?;
            }
            if site.is_none() && only != Some(Archive::Native) {
                build_site(&root, &config, false)?;
            }
            let site = site.unwrap_or_else(|| root.join("dist/web"));
            if wants(Archive::Web) {
                dist::web(&root, &site)?;
            }
            if wants(Archive::Server) { dist::server(&root, &site) } else { Ok(()) }
        }
    }
}

fn build_site(root: &Path, config: &Path, quick: bool) -> Result<()> {
    let config =
        site::read_config(&if config.exists() { config.into() } else { root.join(config) })?;
    let game = wasm::build(root, quick)?;
    let first_load = site::write(root, &root.join("dist/web"), &game, &config, quick)?;
    eprintln!("The site is in dist/web.");
    if quick { Ok(()) } else { size::report_and_check(&first_load, &game.unstripped) }
}
