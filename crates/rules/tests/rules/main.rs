//! The rules, tested from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod challenges;
mod class;
mod classic;
mod games;
mod learning;
mod lessons;
mod maps;
mod pins;
mod quizzes;
mod records;
mod sharing;

use geo_vermonter_atlas::{Atlas, County};
use geo_vermonter_rules::vermonter::{
    Action, Answer, Challenge, Choices, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{Millis, Origin, Record, RoundId};
use proptest::test_runner::{Config, RngSeed};

type Round = Record<Vermonter>;

/// The challenges of the first release, which `Setup::deal` deals.
const CLASSIC: &[Challenge] =
    &[Challenge::County, Challenge::Town, Challenge::Burlington, Challenge::Daily, Challenge::Tour];

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn dealt(choices: impl Into<Choices>, seed: u64) -> Round {
    let setup = Setup::deal(Atlas::vermont(), choices.into(), Surface::Imagery, seed);
    Round::new(RoundId(1), Origin::Custom, 0, setup).unwrap()
}

fn play(round: &mut Round, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| _ = round.apply(Millis(0), action).unwrap());
}

/// Plays every spot that is left: this many wrong counties, and then the right one.
fn finish(round: &mut Round, wrong_guesses: &[usize]) {
    for &count in wrong_guesses {
        let _ = round.apply(Millis(0), Action::Next);
        let answer = round.game().leg().spot().answer.clone();
        let wrong = County::ALL.map(Answer::from).into_iter().filter(|county| *county != answer);
        play(round, wrong.take(count).chain([answer.clone()]).map(Action::Guess));
    }
}
