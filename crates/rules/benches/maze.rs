//! The maze's generator: its speed, and how hard its mazes are. `-- --json` prints a line a row.

#[allow(dead_code, reason = "the Descent's table is an example's")]
#[path = "../tests/maze/players/mod.rs"]
mod players;

use std::hint::black_box;
use std::time::Instant;

use geo_vermonter_rules::maze::{Action, Dealer, Direction, Maze, Options, Setup, Tile};
use geo_vermonter_rules::{Game, Millis};
use serde::Serialize;

/// The tests, and the tuning of the generator and the players, use only seeds below these.
const SEEDS: std::ops::Range<u64> = 10_000..11_000;
const LONG_ROUND: u32 = 3_000;

#[derive(Serialize)]
struct Row {
    name: String,
    ours: f64,
    peer: Option<f64>,
    target: f64,
    met: bool,
}

fn at_most(name: &str, ours: f64, target: f64) -> Row {
    let rounded = (ours * 100.0).round() / 100.0;
    Row { name: format!("maze: {name}"), ours: rounded, peer: None, target, met: ours <= target }
}

fn at_least(name: &str, ours: f64, target: f64) -> Row {
    Row { met: ours >= target, ..at_most(name, ours, target) }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (black_box(work()), began.elapsed().as_secs_f64() * 1e3)
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn slices(mut dealer: Dealer) -> Vec<f64> {
    let mut times = Vec::new();
    loop {
        let (setup, time) = timed(|| dealer.work());
        times.push(time);
        if setup.is_some() {
            return times;
        }
    }
}

/// Each maze is dealt twice and each slice counts at its quicker, to leave out other programs.
fn dealing(name: &str, dealer: impl Fn(u64) -> Dealer) -> [Row; 2] {
    let (mut totals, mut longest) = (Vec::new(), 0.0_f64);
    for seed in SEEDS {
        let twice = slices(dealer(seed)).into_iter().zip(slices(dealer(seed)));
        let times: Vec<_> = twice.map(|(first, second)| first.min(second)).collect();
        longest = times.iter().copied().fold(longest, f64::max);
        totals.push(times.iter().sum());
    }
    [
        at_most(&format!("{name} with its proof, p99 (ms)"), percentile(totals, 99), 100.0),
        at_most(&format!("{name}, longest slice (ms)"), longest, 8.0),
    ]
}

/// The route up to its last safe spot, and back and forth at that spot's door for the rest.
fn replaying(options: Options) -> Row {
    let replay = |seed| {
        let setup = Setup::deal(seed, options);
        let begin = || Maze::start(&setup).expect("it was dealt");
        let mut maze = begin();
        let last_safe = maze.route().iter().rposition(|&cell| maze.tile(cell) == Tile::Safe)?;
        let mut actions: Vec<_> =
            setup.route().chars().take(last_safe).filter_map(Action::from_letter).collect();
        let play = |maze: &mut Maze, actions: &[Action]| {
            actions.iter().all(|action| maze.apply(Millis(0), action).is_ok())
        };
        play(&mut maze, &actions);
        let Action::Step(way_in) = *actions.last()? else { return None };
        let way_out = Direction::ALL[(way_in as usize + 2) % 4];
        while maze.turns() < LONG_ROUND {
            let clear = maze.nearest_monster().is_none_or(|steps| steps > 2);
            let next: &[_] =
                if clear { &[way_out, way_in].map(Action::Step) } else { &[Action::Wait] };
            play(&mut maze, next).then(|| actions.extend(next))?;
        }
        Some(timed(|| play(&mut begin(), &actions)).1)
    };
    let times = SEEDS.take(100).filter_map(replay).collect();
    at_most("size 100, replay of 3,000 turns, median (ms)", percentile(times, 50), 50.0)
}

fn hardness() -> [Row; 4] {
    let dealt = |options| SEEDS.map(|seed| Setup::deal(seed, options)).collect::<Vec<_>>();
    let (usual, easy) = (dealt(Options::default()), dealt(Options::default().with_easy(true)));
    let escapes = |setups: &[Setup], play: fn(&Setup) -> Maze| {
        let count = setups.iter().filter(|setup| players::escaped(&play(setup))).count();
        100.0 * count as f64 / setups.len() as f64
    };
    let route: usize = usual.iter().map(|setup| setup.route().len()).sum();
    let shortest: usize = usual.iter().map(|setup| players::shortest_path(setup).len()).sum();
    [
        at_least("fair player escapes (%)", escapes(&usual, players::play_fairly), 55.0),
        at_least("fair player escapes, easy (%)", escapes(&easy, players::play_fairly), 75.0),
        at_least(
            "shortest path is caught (%)",
            100.0 - escapes(&usual, players::walk_blindly),
            80.0,
        ),
        at_most("route over shortest path (ratio)", route as f64 / shortest as f64, 1.1),
    ]
}

fn main() {
    let json = std::env::args_os().any(|word| word == "--json");
    let largest = Options::new(100).expect("it is a size");
    let rows = (dealing("size 100", |seed| Dealer::new(seed, largest)).into_iter())
        .chain(dealing("size 100, easy", |seed| Dealer::new(seed, largest.with_easy(true))))
        .chain(dealing("the Descent", Dealer::descent))
        .chain([replaying(largest)])
        .chain(hardness());
    for row in rows {
        if json {
            println!("{}", serde_json::to_string(&row).expect("it is plain data"));
        } else {
            let verdict = if row.met { "met" } else { "MISSED" };
            println!("{:<54}{:>8}  target {:>4}  {verdict}", row.name, row.ours, row.target);
        }
    }
}
