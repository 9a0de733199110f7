//! Challenge stars, which start with nothing and must grow an iron core under a handicap.

use serde::{Deserialize, Serialize};

use super::{Reward, Upgrade};
use crate::Millis;
use crate::endless::Span;

pub(super) const RUNAWAY_COLLECTORS: u8 = 10;
pub(super) const SHORT_LIFE_SECONDS: u64 = 240;

/// A handicap for the next star. It is beaten by buying the last level of core heat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    /// Metals do nothing.
    FirstLight,
    /// Collectors stop at a low level.
    Runaway,
    /// There is a time limit.
    ShortLife,
}

impl Challenge {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::FirstLight, Self::Runaway, Self::ShortLife];
    /// What each adds to its reward, the first time that it is beaten.
    pub const PERCENT: u64 = 25;

    /// Such as `First Light`.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstLight => "First Light",
            Self::Runaway => "Runaway Star",
            Self::ShortLife => "Short Life",
        }
    }

    /// What beats it, as a sentence.
    pub fn task(self) -> String {
        let handicap = match self {
            Self::FirstLight => "with no help from metals".to_owned(),
            Self::Runaway => format!("with {RUNAWAY_COLLECTORS} levels of collectors at most"),
            Self::ShortLife => format!("within {}", Span(Millis(SHORT_LIFE_SECONDS * 1000))),
        };
        format!("Reach {} {handicap}.", Upgrade::Core.title(Upgrade::Core.highest()))
    }

    /// A model-written line about the real thing.
    pub fn fact(self) -> &'static str {
        match self {
            Self::FirstLight => {
                "The first stars were made of hydrogen, helium and almost nothing else."
            }
            Self::Runaway => "A star can be flung from its cloud when its partner explodes.",
            Self::ShortLife => "The heaviest stars live for only about three million years.",
        }
    }

    /// What it improves.
    pub fn reward(self) -> Reward {
        match self {
            Self::FirstLight => Reward::Burners,
            Self::Runaway => Reward::Collectors,
            Self::ShortLife => Reward::Machines,
        }
    }
}
