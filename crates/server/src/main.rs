//! Geo Vermonter's server: accounts, cloud saves and checked leaderboards.
//!
//! A request passes through `net` and then `routes`, which has `check` play it through the rules
//! and `store` write it down. `live` tells every listener what changed.

mod admin;
mod app;
mod check;
mod cli;
mod clock;
mod live;
mod name;
mod net;
mod refusal;
mod routes;
mod secrets;
mod serve;
mod store;
mod throttle;
mod workers;

use std::process::ExitCode;

use clap::Parser;

#[tokio::main]
async fn main() -> ExitCode {
    let cli = cli::Cli::parse();
    let outcome = match cli.command {
        Some(command) => admin::run(command, &cli.database).await,
        None => serve::serve(cli.serving, &cli.database).await,
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
