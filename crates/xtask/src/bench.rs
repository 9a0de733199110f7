//! Runs the benchmarks, each of which prints its rows as JSON, and shows them as one table.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::Value;

use crate::tools;

/// A promise: programs read these.
const FIELDS: [&str; 5] = ["name", "ours", "peer", "target", "met"];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Suite {
    /// The browser build, beside Leaflet
    Browser,
    /// Frames, memory and rest in the native build
    Native,
    /// What 10,000 saved rounds cost, beside 10
    History,
    /// The town look-up, beside Shapely
    Towns,
    /// Opening the largest maps
    Opening,
    /// The other games' solvers, generators and clocks
    Rules,
    /// What ten times the vertices cost the importer
    Import,
    /// The server under load
    Server,
}

pub(crate) fn run(root: &Path, suites: &[Suite], json: bool) -> Result<()> {
    if !json {
        println!(
            "| Measure | Ours | Peer | Target | Met | Range of runs |\n|---|---|---|---|---|---|"
        );
    }
    for suite in if suites.is_empty() { Suite::value_variants() } else { suites } {
        let mut command = suite.prepare(root)?;
        let mut child = command.current_dir(root).stdout(Stdio::piped()).spawn()?;
        for line in BufReader::new(child.stdout.take().context("it has no output")?).lines() {
            let line = line?;
            match serde_json::from_str::<Value>(&line) {
                Ok(row) if json => println!("{}", as_json(&row)),
                Ok(row) => println!("{}", as_markdown(&row)),
                Err(_) => eprintln!("{line}"),
            }
        }
        ensure!(child.wait()?.success(), "a benchmark failed: {command:?}");
    }
    Ok(())
}

impl Suite {
    /// Sets up and builds what it needs, and returns the command that measures.
    fn prepare(self, root: &Path) -> Result<Command> {
        let bench = |arguments: &[&str]| {
            let mut cargo = tools::cargo();
            cargo.args(["bench", "--locked", "--package"]).args(arguments);
            cargo
        };
        Ok(match self {
            Self::Browser => {
                tools::set_up(root, "need_packages chromium; need_node; need_wasm_target")?;
                let mut node =
                    Command::new(tools::installed("node/bin/node").unwrap_or("node".into()));
                node.arg("benches/browser/run.js");
                if let Some(site) = std::env::var_os("BENCH_SITE") {
                    node.env("BENCH_SITE", std::path::absolute(site)?);
                } else {
                    crate::build_site(root, &root.join("web/config.json"), false)?;
                }
                node
            }
            Self::Native => {
                tools::set_up(root, "need_desktop; need_sound; need_packages xvfb")?;
                bench(&["geo-vermonter", "--features", "sound", "--bench", "frames"])
            }
            Self::History => {
                tools::set_up(root, "need_sound")?;
                bench(&["geo-vermonter", "--features", "sound", "--bench", "history"])
            }
            Self::Towns => {
                tools::set_up(root, "need_python shapely data/requirements.txt")?;
                let mut cargo = bench(&["geo-vermonter-atlas", "--bench", "towns"]);
                cargo.envs(tools::installed("shapely/bin/python").map(|path| ("PYTHON", path)));
                if let Some(folder) = std::env::var_os("GEO_VERMONTER_REFERENCE") {
                    cargo.env("GEO_VERMONTER_REFERENCE", std::path::absolute(folder)?);
                }
                cargo
            }
            Self::Opening => bench(&["geo-vermonter-maps", "--bench", "opening"]),
            Self::Import => bench(&["geo-vermonter-import", "--bench", "vertices"]),
            Self::Server => bench(&["geo-vermonter-server", "--bench", "load", "--", "--json"]),
            Self::Rules => bench(&["geo-vermonter-rules", "--bench", "*", "--", "--json"]),
        })
    }
}

fn as_json(row: &Value) -> String {
    format!("{{{}}}", FIELDS.map(|field| format!("\"{field}\":{}", row[field])).join(","))
}

fn as_markdown(row: &Value) -> String {
    let cell = |field: &&str| match &row[field] {
        Value::Null => String::new(),
        Value::Bool(met) => if *met { "yes" } else { "**no**" }.to_owned(),
        Value::String(text) => text.clone(),
        figure => figure.to_string().trim_end_matches(".0").to_owned(),
    };
    format!("| {} |", FIELDS.iter().chain(&["spread"]).map(cell).collect::<Vec<_>>().join(" | "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_has_exactly_the_promised_fields_and_a_miss_stands_out() {
        let row = serde_json::json!({
            "name": "Wait", "ours": 30.0, "target": "under 4", "met": false, "spread": "28 to 31",
        });
        assert_eq!(
            as_json(&row),
            r#"{"name":"Wait","ours":30.0,"peer":null,"target":"under 4","met":false}"#
        );
        assert_eq!(as_markdown(&row), "| Wait | 30 |  | under 4 | **no** | 28 to 31 |");
    }
}
