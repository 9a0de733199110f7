//! Prints how often the fair player clears each floor of the Descent: `descent RUNS [FIRST_SEED]`.

#[allow(dead_code, reason = "the tests and the benchmark use the other players")]
#[path = "../tests/maze/players/mod.rs"]
mod players;

use std::io::{self, Write};
use std::process::ExitCode;

use geo_vermonter_rules::maze::{Ending, FLOORS, Setup};

const MOST_RUNS: u64 = 100_000;
/// The tests, and the tuning of the floors, use only seeds below this.
const FIRST_SEED: u64 = 10_000;

fn main() -> ExitCode {
    let number = |word: std::ffi::OsString| word.to_str()?.trim().parse().ok();
    let numbers: Option<Vec<u64>> = std::env::args_os().skip(1).map(number).collect();
    let (runs, first) = match numbers.as_deref() {
        Some(&[runs @ 1..=MOST_RUNS]) => (runs, FIRST_SEED),
        Some(&[runs @ 1..=MOST_RUNS, first]) => (runs, first),
        _ => {
            eprintln!("error: expected RUNS from 1 to {MOST_RUNS}, and perhaps a first seed: 1000");
            return ExitCode::from(2);
        }
    };
    match io::stdout().write_all(table(runs, first).as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn table(runs: u64, first: u64) -> String {
    let mut counts = [[0_u32; 4]; 10];
    let mut route_turns = [0; 10];
    for run in 0..runs {
        let (setup, mut alive) = (Setup::descent(first.wrapping_add(run)), true);
        for (counts, ending) in counts.iter_mut().zip(players::try_each_floor(&setup)) {
            alive &= ending == Ending::Escaped;
            let [cleared, caught, gave_up] =
                [Ending::Escaped, Ending::Caught, Ending::GaveUp].map(|it| it == ending);
            for (count, happened) in counts.iter_mut().zip([cleared, caught, gave_up, alive]) {
                *count += u32::from(happened);
            }
        }
        for (turns, (_, route)) in route_turns.iter_mut().zip(setup.floors()) {
            *turns += route.len() as u64;
        }
    }
    let mut table =
        "| Floor | Clears it | Is caught | Gives up | Clears all so far | Route's turns |\n\
        |---|---|---|---|---|---|\n"
            .to_owned();
    for (place, floor) in FLOORS.iter().enumerate() {
        let percent = |count| format!("{:.1}%", 100.0 * f64::from(count) / runs as f64);
        let (shares, turns) = (counts[place].map(percent).join(" | "), route_turns[place] / runs);
        table += &format!("| {}. {} | {shares} | {turns} |\n", place + 1, floor.name);
    }
    table
}
