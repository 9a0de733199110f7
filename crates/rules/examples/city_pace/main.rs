//! Prints the pace of Critter City's reference player, as one line of JSON.
//!
//! With `--unlocks`, it prints the time of each unlock instead. With `--compare`, it prints
//! what the same buildings earn when placed with care and at random, in dollars a minute.

mod compare;
mod favours;
mod player;

use geo_vermonter_rules::city::{Category, Kind};

fn main() {
    let has = |flag| std::env::args().any(|argument| argument == flag);
    if has("--compare") {
        let valleys = [1, 2, 3, 4, 5].map(compare::incomes);
        let mean = |of: fn(&compare::Incomes) -> u64| {
            (valleys.iter().map(of).sum::<u64>() / valleys.len() as u64) as f64 / 100.0
        };
        println!(r#"{{"careful":{},"random":{}}}"#, mean(|it| it.careful), mean(|it| it.random));
        return;
    }
    let (pace, city) = player::play(1, 40 * player::DAY);
    if has("--unlocks") {
        for second in pace.unlocks {
            let (day, minute) = (second / player::DAY, second % player::DAY / 60);
            println!("day {day:2}, {:2}:{:02}", minute / 60, minute % 60);
        }
        let (buildings, population) = (city.buildings().len(), city.population());
        println!("{buildings} buildings, {population} citizens, worth {}", city.net_worth());
        return;
    }
    let days = |seconds| (seconds as f64 / player::DAY as f64 * 100.0).round() / 100.0;
    let count = |category| Kind::all().filter(|kind| kind.category == category).count();
    println!(
        r#"{{"first_collection_s": {}, "catalogue_days": {}, "houses": {}, "companies": {}, "decorations": {}, "opening_longest_wait_s": {}, "opening_deeds": {}}}"#,
        serde_json::json!(pace.first_collection),
        serde_json::json!(pace.whole_catalogue.map(days)),
        count(Category::House),
        count(Category::Company),
        count(Category::Decoration),
        pace.longest_wait_in_the_opening(),
        pace.opening_deeds.len(),
    );
}
