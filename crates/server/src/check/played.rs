//! Whether one version of a round goes on from another.

use serde::Deserialize;
use serde_json::value::RawValue;

/// The parts of a record that say what was played, left as text so that comparing is quick.
#[derive(Deserialize)]
pub(crate) struct PlayedRound<'a> {
    game: &'a str,
    began: i64,
    #[serde(borrow)]
    origin: &'a RawValue,
    #[serde(borrow)]
    setup: &'a RawValue,
    #[serde(borrow)]
    actions: &'a RawValue,
}

impl<'a> PlayedRound<'a> {
    /// The record must be as `Record::to_json` writes it, so that equal parts have equal text.
    pub(crate) fn of(json: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    /// Whether `later` is the same round with all of these actions, and perhaps more.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let start = |of: &Self| (of.game, of.began, of.origin.get(), of.setup.get());
        // Each action is in brackets of its own, so the text cannot end in the middle of one.
        let so_far = self.actions.get().strip_suffix(']');
        start(self) == start(later)
            && so_far.is_some_and(|text| later.actions.get().starts_with(text))
    }
}
