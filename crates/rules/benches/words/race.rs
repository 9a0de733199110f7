//! Races the solver against those in `benches/word-peers`, on the same words and boards.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};

use geo_vermonter_rules::words::{Board, Dictionary, Language, Size};

use crate::cpu::cpu_millis;
use crate::percentile;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/word-peers");
const PEERS: [(&str, &[&str]); 2] = [
    ("boggle-maker", &["cargo", "run", "--quiet", "--release", "--locked"]),
    ("boggle-game-solver", &["node", "solve.js"]),
];
const BOARDS: [(Size, usize); 3] = [(Size::Four, 200), (Size::Five, 60), (Size::Six, 20)];
/// The peers make as many, and give the median too.
const PASSES: usize = 3;

/// Sends a line of words and a line for each set of boards. Each set gets a line back: the
/// milliseconds that it took, and how many words were found.
fn run(command: &[&str], input: &str) -> Vec<(f64, usize)> {
    let mut peer = Command::new(command[0]);
    peer.args(&command[1..]).current_dir(FOLDER).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut peer = peer.spawn().expect("the peer should be installed");
    let sent = peer.stdin.take().expect("it is piped").write_all(input.as_bytes());
    let output = peer.wait_with_output().expect("it was started");
    assert!(sent.is_ok() && output.status.success(), "{command:?} failed");
    let figures = |line: &str| {
        let (time, found) = line.split_once(' ')?;
        Some((time.parse().ok()?, found.parse().ok()?))
    };
    let lines = String::from_utf8_lossy(&output.stdout);
    lines.lines().map(|line| figures(line).expect("a peer prints two figures")).collect()
}

pub fn against_peers(ours: &Dictionary, words: &[String]) {
    // No peer has blanks or a Qu tile.
    let sets = BOARDS.map(|(size, count)| {
        let drawn = (0..).map(|seed| Board::drawn_for(seed, size, Language::English));
        drawn.filter(|it| !it.to_string().contains(['?', 'q'])).take(count).collect::<Vec<_>>()
    });
    let line = |set: &Vec<Board>| set.iter().map(Board::to_string).collect::<Vec<_>>().join(" ");
    let input = format!("{}\n{}", words.join(" "), sets.each_ref().map(line).join("\n"));
    for (name, command) in PEERS {
        let results = run(command, &input);
        assert_eq!(results.len(), sets.len(), "{name} gave too few results");
        for (set, (peer, their_words)) in sets.iter().zip(results) {
            let solve = || set.iter().map(|it| black_box(ours.solve(it)).len()).sum::<usize>();
            let time = percentile((0..PASSES).map(|_| cpu_millis(solve)).collect(), 50);
            let (size, each) = (set[0].size().name(), |time: f64| time / set.len() as f64);
            println!(
                "{size}: {:.3} ms, {name} {:.3} ms, {:.1}x; {} words against {their_words}",
                each(time),
                each(peer),
                peer / time,
                solve(),
            );
        }
    }
}
