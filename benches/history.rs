//! What 10,000 saved games cost, as ratios to 10: `cargo xtask bench history`.
//!
//! The real plugins run with no GPU, so the times are the main thread's and the disk's.

#![allow(clippy::unwrap_used, dead_code, reason = "it borrows the tests' player")]

#[path = "../tests/app/headless/mod.rs"]
mod headless;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::{Action, Choices, Direction, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Millis, Origin, Record, RoundId};
use headless::Game;

const MEASURES: [&str; 5] = [
    "Launch",
    "Opening Previous Games",
    "A frame of scrolling it",
    "A frame with a move in it",
    "90 moves, until on disk",
];
const RUNS: usize = 5;

fn main() {
    let folders = [10, 10_000].map(|games| {
        let folder = tempfile::tempdir().unwrap();
        fill(folder.path(), games);
        folder
    });
    let runs: Vec<_> =
        (0..RUNS).map(|_| folders.each_ref().map(|folder| measure(folder.path()))).collect();
    for (index, name) in MEASURES.iter().enumerate() {
        let [few, many] = [0, 1].map(|size| median(runs.iter().map(|run| run[size][index])));
        let [few, many] = [few, many].map(|time| (time.as_secs_f64() * 1e4).round() / 10.0);
        let name = format!("{name}, with 10,000 saved rounds beside 10: ms");
        println!("{}", serde_json::json!({ "name": name, "ours": many, "peer": few }));
    }
}

fn fill(folder: &Path, games: u64) {
    let round = |seed| {
        let setup = Setup::deal(Atlas::vermont(), Choices::default(), Surface::Imagery, seed);
        let answer = setup.spots[0].answer.clone();
        let origin = Origin::Random { seed, generator: 1 };
        let mut record =
            Record::<Vermonter>::new(RoundId(seed), origin, seed as i64, setup).unwrap();
        for action in
            vec![Action::Step(Direction::North); 5].into_iter().chain([Action::Guess(answer)])
        {
            record.apply(Millis(seed), action).unwrap();
        }
        format!(r#"{{"name":"Ana","record":{}}}"#, record.to_json())
    };
    let rounds: Vec<_> = (0..games).map(round).collect();
    let settings = r#"{"name":"","dark":false,"motion":false,"imagery":"","games":{}}"#;
    let file = folder.join("games.json");
    std::fs::write(
        &file,
        format!(
            r#"{{"geo_vermonter_export":1,"settings":{settings},"rounds":[{}]}}"#,
            rounds.join(",")
        ),
    )
    .unwrap();
    let mut import = Command::new(env!("CARGO_BIN_EXE_geo-vermonter"));
    assert!(
        import
            .arg("import")
            .arg(file)
            .arg("--data-dir")
            .arg(folder)
            .output()
            .unwrap()
            .status
            .success()
    );
}

fn measure(folder: &Path) -> [Duration; 5] {
    let began = Instant::now();
    let mut game = Game::launch(folder, &[]);
    let launch = began.elapsed();
    let open = timed(|| _ = game.click("More").click("Previous Games"));
    let scroll = median((0..200).map(|_| frame_with(&mut game, Key::PageDown)));

    game.press([Key::Escape]).press([Key::Enter]).scores(100);
    let began = Instant::now();
    let step = median((0..90).map(|step| {
        frame_with(&mut game, if step % 2 == 0 { Key::ArrowUp } else { Key::ArrowDown })
    }));
    drop(game);
    let saved = began.elapsed();
    Game::launch(folder, &[]).scores(10).click("I Give Up!").click("Give Up");
    [launch, open, scroll, step, saved]
}

fn frame_with(game: &mut Game, key: Key) -> Duration {
    game.key_event(key.clone(), Pressed, false);
    game.key_event(key, Released, false);
    timed(|| game.until("a frame", |_| true))
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}
