//! Geo Vermonter's server: accounts, cloud saves and checked leaderboards.
//!
//! A request passes through `net` and then `routes`, which has `check` play it through the rules
//! and `store` write it down. `live` tells every listener what changed.

mod admin;
mod app;
mod check;
mod cli;
mod clock;
mod lan;
mod live;
mod live_socket;
mod name;
mod net;
mod obscenity;
mod refusal;
mod registration;
mod rooms;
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
    run(cli::Cli::parse()).await.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn run(cli: cli::Cli) -> anyhow::Result<()> {
    let database = cli.database()?;
    match cli.command {
        Some(command) => admin::run(command, &database).await,
        None => serve::serve(cli.serving, &database).await,
    }
}
