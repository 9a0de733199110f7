//! Words with Myself, tested from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod files;
mod languages;
mod lists;
mod plain;
mod playing;
mod reviewing;
mod sharing;
mod solving;
mod variants;
mod vocabulary;

use std::sync::LazyLock;

use geo_vermonter_data::{WORDS_DEFINITIONS, WORDS_DICTIONARY, WORDS_FRENCH, WORDS_SPANISH};
use geo_vermonter_rules::words::{
    Definitions, Dictionary, Effect, Language, Options, Path, Setup, Variant, Word, Words,
};
use geo_vermonter_rules::{Millis, Origin, Record, RoundId};
use proptest::test_runner::{Config, RngSeed};

type Round = Record<Words>;

static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_bytes(WORDS_DICTIONARY.into()).unwrap());
static FRENCH: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_bytes(WORDS_FRENCH.into()).unwrap());
static SPANISH: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::from_bytes(WORDS_SPANISH.into()).unwrap());
static DEFINITIONS: LazyLock<Definitions> =
    LazyLock::new(|| Definitions::from_bytes(WORDS_DEFINITIONS.into()).unwrap());

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn word(text: &str) -> Word {
    Word::new(text).unwrap()
}

fn path<const N: usize>(cells: [u8; N]) -> Path {
    Path::through(cells).unwrap()
}

fn begin(setup: Setup) -> Round {
    Round::new(RoundId(1), Origin::Custom, 0, setup).unwrap()
}

fn on(board: &str) -> Round {
    begin(Setup::on(&DICTIONARY, board.parse().unwrap(), Options::default()))
}

fn dictionary(language: Language) -> &'static Dictionary {
    [&DICTIONARY, &FRENCH, &SPANISH][language as usize]
}

fn options(variant: Variant) -> Options {
    Options { variant, ..Options::default() }
}

fn on_with(board: &str, variant: Variant) -> Round {
    begin(Setup::on(dictionary(variant.language), board.parse().unwrap(), options(variant)))
}

fn type_in(round: &mut Round, at: u64, text: &str) -> Effect {
    let action =
        dictionary(round.setup().variant.language).judge_typed(round.game(), text).unwrap();
    round.apply(Millis(at), action).unwrap()
}

fn drag(round: &mut Round, path: Path) -> Effect {
    let action = dictionary(round.setup().variant.language).judge(round.game(), path);
    round.apply(Millis(0), action).unwrap()
}
