//! The reference player, who knows only what the screen shows and acts through the real rules.
//!
//! It plays for 50 minutes, and from then on makes three visits of 5 minutes a day, at the same
//! hour as the first and 5 and 10 hours later. It acts at most once in 5 seconds.

use geo_vermonter_rules::city::{Action, Category, Cents, City, Effect, Kind, Refused};
use geo_vermonter_rules::endless::Endless;

use super::favours;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;
const SECONDS_TO_ACT: usize = 5;
const SECONDS_BETWEEN_COLLECTIONS: u64 = 30;
const OPENING: u64 = 10 * MINUTE;
pub const FIRST_VISIT: u64 = 50 * MINUTE;
/// It ignores what would add less than this share of its income, for each tile of side.
const LEAST_GAIN: f64 = 0.01;

/// When things happened, in seconds after the founding.
#[derive(Debug, Default)]
pub struct Pace {
    pub first_collection: Option<u64>,
    /// Each time that a level unlocked something, or it built a landmark.
    pub unlocks: Vec<u64>,
    /// When it had built one of every kind.
    pub whole_catalogue: Option<u64>,
    /// Each action of the first ten minutes, other than collecting and declining.
    pub opening_deeds: Vec<u64>,
}

impl Pace {
    /// The longest time in the first ten minutes with nothing to do but collect.
    pub fn longest_wait_in_the_opening(&self) -> u64 {
        let times = [&[0], &self.opening_deeds[..], &[OPENING]].concat();
        times.windows(2).map(|two| two[1] - two[0]).max().unwrap_or(OPENING)
    }
}

/// Plays until it has built one of every kind, or for so many seconds.
pub fn play(seed: u64, seconds: u64) -> (Pace, City) {
    let visits = (0..)
        .flat_map(|day| [0, 5, 10].map(|hour| day * DAY + hour * HOUR))
        .map(|start| start..start + if start == 0 { FIRST_VISIT } else { 5 * MINUTE });
    let turns = visits.flat_map(|visit| visit.step_by(SECONDS_TO_ACT));
    let (mut pace, mut city) = (Pace::default(), City::founded(seed));
    let (mut collected_at, mut jobs_changed) = (0, false);
    for second in turns.take_while(|&second| second < seconds) {
        city.advance(second * 1000 / City::TICK.0);
        let action = if second >= collected_at + SECONDS_BETWEEN_COLLECTIONS {
            collected_at = second;
            Some(Action::CollectAll)
        } else {
            (favours::next(&city).or_else(|| purchase(&city)))
                .or_else(|| std::mem::take(&mut jobs_changed).then_some(Action::AssignBest))
        };
        let Some(Ok(effect)) = action.map(|action| city.apply(&action)) else { continue };
        if second < OPENING && !matches!(effect, Effect::Collected(_) | Effect::Declined) {
            pace.opening_deeds.push(second);
        }
        match effect {
            Effect::Collected(_) => _ = pace.first_collection.get_or_insert(second),
            Effect::Built { id, unlocked, .. } => {
                let is_landmark =
                    city.building(id).is_some_and(|b| b.kind.category == Category::Landmark);
                jobs_changed = true;
                pace.unlocks.extend((is_landmark || !unlocked.is_empty()).then_some(second));
                if Kind::all().all(|kind| city.count(kind) > 0) {
                    pace.whole_catalogue = Some(second);
                    break;
                }
            }
            _ => {}
        }
    }
    (pace, city)
}

/// Anything new that it can pay for; or else the best return, for which it will save up.
fn purchase(city: &City) -> Option<Action> {
    let mut wanted: Vec<_> = Kind::all()
        .filter_map(|kind| match city.check_buy(kind) {
            Ok(()) if city.count(kind) == 0 => Some((f64::INFINITY, kind)),
            Ok(()) | Err(Refused::ShortBy(_)) => {
                let gain = gain(city, kind);
                let least = amount(city.income().total()) * LEAST_GAIN * f64::from(kind.side);
                (gain > least).then(|| (gain / amount(city.price(kind)), kind))
            }
            Err(_) => None,
        })
        .collect();
    wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
    let &(_, kind) = wanted.first().filter(|&&(_, kind)| city.price(kind) <= city.cash())?;
    let is_full = city.plots_for_sale().next().is_none();
    favours::build_or_buy_land(city, kind)
        .or_else(|| is_full.then(|| favours::make_room(city, kind)).flatten())
}

/// A player's estimate of what one more would add to the income, in cents a minute.
fn gain(city: &City, kind: Kind) -> f64 {
    let factor = f64::from(city.satisfaction_factor().0) / 1000.0;
    let (income, customers) = (city.income(), f64::from(100 + city.population()));
    let staff = f64::from(kind.jobs.min(city.population()));
    match kind.category {
        Category::House => {
            amount(kind.rate) * factor + amount(income.profit) * f64::from(kind.room) / customers
        }
        Category::Company => amount(kind.rate) * customers / 100.0 * (1.0 + 0.5 * staff) * factor,
        Category::Decoration => {
            let points = f64::from(kind.satisfaction.min(100 - city.satisfaction()));
            amount(income.total()) * 0.02 * points / factor
        }
        Category::Landmark => 0.0,
    }
}

fn amount(cents: Cents) -> f64 {
    cents.0 as f64
}
