//! Elementary's guide and quotations, tested from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers should fail where the fault is")]

mod facts;
mod file;
mod quotations;
mod search;

use std::sync::LazyLock;

use geo_vermonter_data::ELEMENT_GUIDE;
use geo_vermonter_rules::elements::guide::{Entry, Guide};
use proptest::test_runner::{Config, RngSeed};

const SIGN_IN_PAGE: &[u8] = b"<!DOCTYPE html>\n<html><body>Please sign in</body></html>\n";

static GUIDE: LazyLock<Guide> = LazyLock::new(|| Guide::from_bytes(ELEMENT_GUIDE).unwrap());

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn element(symbol: &str) -> &'static Entry {
    entries().find(|entry| entry.symbol == symbol).unwrap()
}

/// The symbols, with spaces between them.
fn symbols<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    entries.into_iter().map(|entry| entry.symbol.as_str()).collect::<Vec<_>>().join(" ")
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    (1..=118).map(|number| GUIDE.entry(number).expect("each has an entry"))
}
