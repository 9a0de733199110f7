//! The reference players. Each plays through the real rules.

use std::f64::consts::TAU;

use geo_vermonter_atlas::{Mercator, Position};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Action, Challenge, RUNG_SCORES, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Game, Millis, Origin};

const TOURS: u64 = 400;
const EXPERT_MISS_METRES: f64 = 3_000.0;
const METRES_PER_DEGREE: f64 = 111_195.0;

/// From 0 to 1, of one who pins the middle of the state; one who buys every rung and then pins
/// exactly; and one who knows the place at the second rung, and always misses it by 3 km.
pub fn shares() -> [f64; 3] {
    let [min, max] = Map::vermont().frame();
    let middle = Mercator { x: min.x.midpoint(max.x), y: min.y.midpoint(max.y) }.position();
    [share(0, |_, _| middle), share(RUNG_SCORES.len() as u8 - 1, |spot, _| spot), share(1, near)]
}

fn near(spot: Position, tour: u64) -> Position {
    let (north, east) = (tour as f64 * TAU / TOURS as f64).sin_cos();
    let microdegrees = EXPERT_MISS_METRES / METRES_PER_DEGREE * 1e6;
    spot.offset(
        (north * microdegrees) as i32,
        (east * microdegrees / spot.lat().to_radians().cos()) as i32,
    )
}

fn share(rungs: u8, pin: impl Fn(Position, u64) -> Position) -> f64 {
    let (mut earned, mut offered) = (0, 0);
    for tour in 0..TOURS {
        let seed = Origin::seed_in_series(1, tour);
        let setup = Setup::on_map(&Map::vermont(), Challenge::Pin.into(), Surface::Imagery, seed);
        let mut game = Vermonter::start(&setup).expect("a dealt setup is sound");
        for (round, spot) in setup.spots.iter().enumerate() {
            let next = (round > 0).then_some(Action::Next).into_iter();
            let guess = Action::Pin(pin(spot.position, tour));
            for action in next.chain((1..=rungs).map(Action::Zoom)).chain([guess]) {
                game.apply(Millis(0), &action).expect("the rules allow it");
            }
            offered += RUNG_SCORES[0];
        }
        earned += game.standing().score;
    }
    earned as f64 / offered as f64
}
