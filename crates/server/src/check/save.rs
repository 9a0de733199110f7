//! The check of an endless game's save.

use std::time::{Duration, Instant};

use geo_vermonter_rules::Summary;
use geo_vermonter_rules::endless::{Endless, Save};

use crate::clock::CLOCK_TOLERANCE;
use crate::refusal::{Refusal, Result};
use crate::secrets::digest;

/// Some actions are slow, and a stranger may repeat them thousands of times.
const LONGEST_REPLAY: Duration = Duration::from_secs(10);

/// A save that opens.
pub(crate) struct CheckedSave {
    pub(crate) summary: Summary,
    /// As the rules write it, with nothing else that was sent.
    pub(crate) json: String,
    pub(crate) digest: String,
    /// Or else why it cannot be ranked.
    pub(crate) snapshots: Result<SnapshotDigests, &'static str>,
    news: fn(&str, i64, Option<i64>) -> Option<String>,
}

/// Digests of the snapshots that a save's actions lead through.
pub(crate) struct SnapshotDigests {
    /// What they begin from, which the server must know already; `None` for a new game.
    pub(crate) start: Option<String>,
    /// Where later saves of this game will begin, as its oldest actions are dropped.
    pub(crate) passed: Vec<String>,
    /// Where one begins after a change of rules.
    pub(crate) end: String,
}

impl CheckedSave {
    pub(super) fn of<G: Endless>(json: &str, now: i64) -> Result<Self> {
        let save =
            Save::<G>::from_json(json).map_err(|cause| Refusal::unreadable("save", &cause))?;
        let json = save.to_json();
        Ok(Self {
            summary: save.summary(),
            digest: digest(&json),
            json,
            snapshots: snapshots(&save, now),
            news: G::news,
        })
    }

    /// See [`Endless::news`].
    pub(crate) fn news(&self, player: &str, best: Option<i64>) -> Option<String> {
        (self.news)(player, self.summary.standing.score, best)
    }
}

fn snapshots<G: Endless>(save: &Save<G>, now: i64) -> Result<SnapshotDigests, &'static str> {
    if !save.is_ranked() {
        return Err("This save was changed outside the game.");
    }
    let age = now.saturating_sub(save.began());
    // A game gains a little each time that it moves to a device whose clock is ahead.
    let allowed = age.saturating_add(CLOCK_TOLERANCE + age / 100);
    if i64::try_from(save.time().0).unwrap_or(i64::MAX) > allowed {
        return Err("More time has passed in this game than on the server's clock.");
    }
    let began = Instant::now();
    let has_time = || began.elapsed() < LONGEST_REPLAY;
    let Some(retraced) = save.retrace(has_time) else {
        return Err(match has_time() {
            true => "This save does not follow from its actions.",
            false => "This save took too long to check.",
        });
    };
    let name = |snapshot: &String| digest(&format!("{} {snapshot}", save.id()));
    Ok(SnapshotDigests {
        start: retraced.start.as_ref().map(name),
        passed: retraced.passed.iter().map(name).collect(),
        end: name(&retraced.end),
    })
}
