//! How far a save has been played, which tells whether one copy goes on from another.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::chain::json;
use crate::{RoundId, Unreadable};

/// The actions of a stored save of any endless game. Time alone does not change it.
#[derive(Serialize, Deserialize)]
pub struct Stage {
    id: RoundId,
    chain: AnyChain,
}

#[derive(Serialize, Deserialize)]
struct AnyChain {
    base: Value,
    stretches: Vec<AnyStretch>,
}

#[derive(Serialize, Deserialize)]
struct AnyStretch {
    after: u32,
    actions: Vec<(u64, Value, u8)>,
}

impl Stage {
    /// Reads it from a save as it is stored.
    pub fn of(json: &str) -> Result<Self, Unreadable> {
        Ok(serde_json::from_str(json)?)
    }

    /// The id of its save.
    pub fn id(&self) -> RoundId {
        self.id
    }

    /// The same for two copies that have had the same actions.
    pub fn fingerprint(&self) -> u64 {
        let text = json(self);
        (text.len() as u64) << 32 | u64::from(crc32fast::hash(text.as_bytes()))
    }

    /// Whether this has had every action of `earlier`. Only the latest actions are kept, so a much
    /// earlier copy is not recognised.
    pub fn includes(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.chain, &earlier.chain);
        let begins_alike =
            ours.base == theirs.base && ours.stretches.first().is_none_or(|first| first.after == 0);
        let goes_on = match theirs.stretches.last() {
            None => begins_alike,
            // A stretch names the one before it, and so all that came earlier.
            Some(last) => {
                (last.after != 0 || begins_alike)
                    && ours.stretches.iter().any(|stretch| stretch.goes_on_from(last))
            }
        };
        self.id == earlier.id && goes_on
    }
}

impl AnyStretch {
    fn goes_on_from(&self, earlier: &Self) -> bool {
        let mut ours = self.each_action();
        self.after == earlier.after && earlier.each_action().all(|it| ours.next() == Some(it))
    }

    fn each_action(&self) -> impl Iterator<Item = (u64, &Value)> {
        self.actions.iter().flat_map(|(tick, action, repeats)| {
            std::iter::repeat_n((*tick, action), usize::from(*repeats))
        })
    }
}
