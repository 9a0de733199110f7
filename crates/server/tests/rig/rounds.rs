//! Rounds of Geo Vermonter, played as the game plays them.

use std::sync::atomic::{AtomicU64, Ordering};

use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::{
    Action, Choices, Direction, GENERATOR, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{Day, Game, Millis, Origin, Record, RoundId};

use super::now;

pub type Round = Record<Vermonter>;

pub fn begin<G: Game>(origin: Origin, began: i64, setup: G::Setup) -> Record<G> {
    static ID: AtomicU64 = AtomicU64::new(1);
    Record::new(RoundId(ID.fetch_add(1, Ordering::Relaxed)), origin, began, setup).unwrap()
}

pub fn random(seed: u64) -> Origin {
    Origin::Random { seed, generator: GENERATOR }
}

pub fn county(seed: u64) -> Setup {
    Setup::deal(Atlas::vermont(), Choices::default(), Surface::Imagery, seed)
}

/// A classic round that begins now.
pub fn dealt(seed: u64) -> Round {
    begin(random(seed), now(), county(seed))
}

pub fn daily(day: Day, began: i64) -> Round {
    begin(Origin::Daily { day }, began, Setup::daily(Atlas::vermont(), day, Surface::Imagery))
}

/// Each step costs a point.
pub fn walked(mut round: Round, steps: usize) -> Round {
    for _ in 0..steps {
        round.apply(Millis(1_000), Action::Step(Direction::North)).unwrap();
    }
    round
}

pub fn won_at(mut round: Round, time: Millis) -> Round {
    round.apply(time, Action::Guess(round.setup().spots[0].answer.clone())).unwrap();
    round
}

/// With 100 points less its steps.
pub fn won(round: Round, steps: usize) -> Round {
    won_at(walked(round, steps), Millis(2_000))
}
