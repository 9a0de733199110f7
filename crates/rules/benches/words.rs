//! Races the word solver against the textbook one, and times a deal. `docs/developers/performance.md` has the method.

#[path = "../tests/words/plain.rs"]
mod plain;

use std::hint::black_box;
use std::time::Instant;

use geo_vermonter_data::{WORDS_DEFINITIONS, WORDS_DICTIONARY};
use geo_vermonter_rules::words::{Board, Definitions, Dictionary, Options, Setup};
use plain::PlainSolver;

const PASSES: usize = 7;
const DEALS: u64 = 2_000;
const SPEED_UP: f64 = 20.0;
const FRAME_MS: f64 = 16.0;

/// Times are in milliseconds. The target is a speed-up over the peer or, with no peer, a time.
struct Row {
    name: &'static str,
    ours: f64,
    peer: Option<f64>,
    target: f64,
}

impl Row {
    fn met(&self) -> bool {
        self.peer.map_or(self.ours < self.target, |peer| peer / self.ours >= self.target)
    }

    fn print(&self, json: bool) {
        let Self { name, ours, peer, target } = *self;
        let goal = if peer.is_some() { format!("{target}x") } else { format!("{target} ms") };
        if json {
            let met = self.met();
            let row = serde_json::json!({"name": name, "ours": ours, "peer": peer, "target": goal, "met": met});
            println!("{row}");
        } else {
            let against = |peer| format!(", plain {peer:.4} ms, {:.1}x", peer / ours);
            let verdict = if self.met() { "met" } else { "MISSED" };
            let against = peer.map(against).unwrap_or_default();
            println!("{name}: {ours:.4} ms{against} (target {goal}: {verdict})");
        }
    }
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100).saturating_sub(1)]
}

fn race(name: &'static str, ours: &Dictionary, plain: &PlainSolver, boards: &[Board]) -> Row {
    let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
    for (board, text) in boards.iter().zip(&texts) {
        let (found, expected) = (ours.solve(board), plain.solve(text));
        let agree = found.iter().all(|it| expected.contains(it.word.to_string().as_bytes()));
        assert!(agree && found.len() == expected.len(), "the solvers differ on {text}");
    }
    let (mut our_times, mut plain_times) = (Vec::new(), Vec::new());
    for _ in 0..PASSES {
        our_times.push(millis(|| boards.iter().for_each(|it| drop(black_box(ours.solve(it))))));
        plain_times.push(millis(|| texts.iter().for_each(|it| drop(black_box(plain.solve(it))))));
    }
    let each = |times| percentile(times, 50) / boards.len() as f64;
    Row { name, ours: each(our_times), peer: Some(each(plain_times)), target: SPEED_UP }
}

fn main() {
    let open = || Dictionary::from_bytes(WORDS_DICTIONARY.into()).expect("the file is sound");
    let (dictionary, words) = (open(), plain::words_in(WORDS_DICTIONARY));
    let plain = PlainSolver::new(&words);

    let drawn = || (0..).map(Board::drawn);
    let no_blank = |board: &Board| !board.tiles().iter().any(|tile| tile.is_blank());
    let without_blanks: Vec<_> = drawn().filter(no_blank).take(2_000).collect();
    let as_drawn: Vec<_> = drawn().take(500).collect();

    let deal = |seed| {
        let setup = Setup::deal(&dictionary, seed, Options::default()).expect("it always deals");
        dictionary.solve(&setup.board)
    };
    let deals: Vec<_> = (0..DEALS).map(|seed| millis(|| deal(seed))).collect();
    let open_both = || (open(), Definitions::from_bytes(WORDS_DEFINITIONS.into()));
    let openings = (0..PASSES).map(|_| millis(open_both)).collect();
    let timed = |name, ours| Row { name, ours, peer: None, target: FRAME_MS };

    let rows = [
        race("words: solve a board with no blank", &dictionary, &plain, &without_blanks),
        race("words: solve a board as drawn", &dictionary, &plain, &as_drawn),
        timed("words: deal and solve, median", percentile(deals.clone(), 50)),
        timed("words: deal and solve, p99", percentile(deals, 99)),
        Row { target: 50.0, ..timed("words: open both files", percentile(openings, 50)) },
    ];
    let json = std::env::args().any(|argument| argument == "--json");
    rows.iter().for_each(|row| row.print(json));
}
