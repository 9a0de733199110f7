//! Races the word solver against the textbook one, and times a deal. `docs/developers/performance.md` has the method.

#[path = "../../../benches/word-peers/cpu.rs"]
mod cpu;
#[path = "../tests/words/plain.rs"]
mod plain;
#[path = "words/race.rs"]
mod race;

use std::hint::black_box;
use std::time::Instant;

use cpu::cpu_millis;
use geo_vermonter_data::{WORDS_DEFINITIONS, WORDS_DICTIONARY, WORDS_FRENCH, WORDS_SPANISH};
use geo_vermonter_rules::words::{
    Board, Definitions, Dictionary, Language, Options, OwnList, Setup, Size, Variant, Vocabulary,
    Word,
};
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
        our_times.push(cpu_millis(|| boards.iter().for_each(|it| drop(black_box(ours.solve(it))))));
        plain_times
            .push(cpu_millis(|| texts.iter().for_each(|it| drop(black_box(plain.solve(it))))));
    }
    let each = |times| percentile(times, 50) / boards.len() as f64;
    Row { name, ours: each(our_times), peer: Some(each(plain_times)), target: SPEED_UP }
}

fn open(bytes: &'static [u8]) -> Dictionary {
    Dictionary::from_bytes(bytes.into()).expect("the file is sound")
}

/// The median time to deal, and on standard error what the boards hold.
fn dealing(name: &'static str, dictionary: &Dictionary, options: &Options, target: f64) -> Row {
    let (mut times, mut common, mut planted) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..40 {
        times.push(cpu_millis(|| {
            let setup = Setup::deal(dictionary, seed, options.clone()).expect("it always deals");
            common.push(setup.common.len() as f64);
            planted.push(setup.planted().len() as f64);
        }));
    }
    let spread = |counts: Vec<f64>| [0, 50, 100].map(|percent| percentile(counts.clone(), percent));
    eprintln!("{name}: common words {:?}, planted {:?}", spread(common), spread(planted));
    Row { name, ours: percentile(times, 50), peer: None, target }
}

fn other_deals(english: &Dictionary, words: &[String]) -> Vec<Row> {
    let with = |size, language| Options {
        variant: Variant { size, language, ..Variant::default() },
        ..Options::default()
    };
    let lesson = "glacier erosion sediment mineral volcano fossil magma crust";
    let vocabulary = Vocabulary::read(lesson, Language::English).expect("they are words");
    let taught = |size| Options { vocabulary: vocabulary.clone(), ..with(size, Language::English) };
    let is_common = |text: &&str| Word::new(text).is_some_and(|word| english.is_common(word));
    let common: Vec<_> = words.iter().map(String::as_str).filter(is_common).collect();
    let own = |count: usize| {
        let some: Vec<_> =
            common.iter().copied().step_by(common.len() / count).take(count).collect();
        english.with_own_list(&OwnList::read(some.join("\n").as_bytes()).expect("it is a list"))
    };
    let (french, spanish, usual) = (open(WORDS_FRENCH), open(WORDS_SPANISH), Options::default());
    let openings = (0..PASSES).map(|_| cpu_millis(|| open(WORDS_SPANISH))).collect();
    vec![
        dealing("words: deal 6x6", english, &with(Size::Six, Language::English), FRAME_MS),
        dealing("words: deal French", &french, &with(Size::Four, Language::French), FRAME_MS),
        dealing("words: deal Spanish 6x6", &spanish, &with(Size::Six, Language::Spanish), FRAME_MS),
        dealing("words: plant eight words, 4x4", english, &taught(Size::Four), 100.0),
        dealing("words: plant eight words, 5x5", english, &taught(Size::Five), 100.0),
        dealing("words: plant eight words, 6x6", english, &taught(Size::Six), 100.0),
        dealing("words: deal from 300 words", &own(300), &usual, 100.0),
        dealing("words: deal from 5,500 words", &own(5_500), &usual, 100.0),
        Row {
            name: "words: open Spanish",
            ours: percentile(openings, 50),
            peer: None,
            target: 100.0,
        },
    ]
}

fn main() {
    let (dictionary, words) = (open(WORDS_DICTIONARY), plain::words_in(WORDS_DICTIONARY));
    if std::env::args().any(|argument| argument == "--peers") {
        return race::against_peers(&dictionary, &words);
    }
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
    let open_both = || (open(WORDS_DICTIONARY), Definitions::from_bytes(WORDS_DEFINITIONS.into()));
    let openings = (0..PASSES).map(|_| cpu_millis(open_both)).collect();
    let timed = |name, ours| Row { name, ours, peer: None, target: FRAME_MS };

    let rows = [
        race("words: solve a board with no blank", &dictionary, &plain, &without_blanks),
        race("words: solve a board as drawn", &dictionary, &plain, &as_drawn),
        timed("words: deal and solve, median", percentile(deals.clone(), 50)),
        timed("words: deal and solve, p99", percentile(deals, 99)),
        Row { target: 50.0, ..timed("words: open both files", percentile(openings, 50)) },
    ];
    let json = std::env::args().any(|argument| argument == "--json");
    rows.iter().chain(&other_deals(&dictionary, &words)).for_each(|row| row.print(json));
}
