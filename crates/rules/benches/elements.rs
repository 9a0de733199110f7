//! Times Elementary's slowest jobs, in a finished game with every burner on. With `--json`, each
//! row is a line of JSON. Times are the median of several runs, in milliseconds.

#[path = "../tests/elements/player.rs"]
mod player;

use std::hint::black_box;
use std::time::Instant;

use geo_vermonter_rules::elements::{Action, Element, Elementary, Order, Reaction, StarKind};
use geo_vermonter_rules::endless::{Endless, Save};
use player::Player;

const YEAR: u64 = 365 * 24 * 3600;

fn main() {
    let halfway = Player::new(false).find(95);
    let frontier = halfway.save.game().clone();
    let Player { mut save, mut now, .. } = halfway.find(118);
    for fusion in Reaction::all().filter(|reaction| reaction.is_fusion()) {
        // Those that are built already are refused.
        let _ = save.apply(Action::Build(fusion));
    }
    for _ in 0..5000 {
        now += 1000;
        save.catch_up(now);
        save.apply(Action::Gather).expect("gathering is always allowed");
    }
    let (game, json) = (save.game(), save.to_json());
    let rates = game.rates();
    assert!(Reaction::all().all(|of| !of.is_fusion() || rates.runs(of).0 > 0), "a burner is idle");

    let year = median(|| {
        let mut away = game.clone();
        away.advance(game.tick() + YEAR);
        away
    });
    // The longest chains of ingredients, in amounts that are never afforded, are the most work.
    let mut queued = game.clone();
    queued.apply(&Action::Supernova(StarKind::Dwarf, None)).expect("the core is iron");
    queued.apply(&Action::Cancel(Order::Regrow)).expect("a new star has that order");
    let heaviest = (107..=118).filter_map(|number| Element::new(number)?.reactions().next());
    for reaction in heaviest {
        let order = Order::Make(reaction, Order::MOST_RUNS);
        queued.apply(&Action::Queue(order)).expect("the queue has room");
    }
    let queued_year = median(|| {
        let mut away = queued.clone();
        away.advance(queued.tick() + YEAR);
        away
    });
    let star = median(|| {
        let previews = StarKind::ALL.map(|kind| frontier.preview(kind, None));
        (previews, game.star(), game.production(&rates), queued.queue(), game.advances_since(game))
    });
    let table = median(|| Element::all().map(|element| frontier.cell(element)).collect::<Vec<_>>());
    let frame = |game: &Elementary| {
        let panel = |element| median(|| (game.recipes(element), game.holdings(element)));
        let rest = median(|| (game.workshop(), game.rates(), game.hint()));
        Element::all().map(panel).fold(0.0, f64::max) + rest
    };
    let rows = [
        ("elements: a year away", year, 100.0),
        ("elements: a year away, with a full queue", queued_year, 100.0),
        ("elements: star, previews, production and queue", star, 1.0),
        ("elements: all 118 cells", table, 0.25),
        (
            "elements: slowest panel, workshop, rates and hint",
            frame(game).max(frame(&frontier)),
            1.0,
        ),
        ("elements: write a full save", median(|| save.to_json()), 5.0),
        ("elements: open a full save", median(|| Save::<Elementary>::from_json(&json)), 10.0),
    ];
    let as_json = std::env::args().any(|argument| argument == "--json");
    for (name, ours, target) in rows {
        let met = ours < target;
        if as_json {
            println!(
                r#"{{"name":"{name} (ms)","ours":{ours:.4},"peer":null,"target":{target},"met":{met}}}"#
            );
        } else {
            let verdict = if met { "met" } else { "MISSED" };
            println!("{name:50} {ours:8.3} ms, under {target} ms: {verdict}");
        }
    }
}

fn median<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut times = [0.0; 9].map(|_: f64| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64() * 1000.0
    });
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
