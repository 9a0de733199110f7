//! What the queue can be asked to do.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Count, Reaction, Upgrade};

/// Something for the queue to do. It displays as `Make 10 gold-197`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Runs a reaction so many times, all at once, as if by hand.
    Make(Reaction, u32),
    /// Buys an upgrade's levels, one at a time, up to this one.
    Buy(Upgrade, u8),
    /// Builds a burner.
    Build(Reaction),
    /// Buys collectors, core heat and density back to an earlier star's, the bottleneck first.
    Regrow,
}

impl Order {
    /// How many the queue holds.
    pub const MOST: usize = 12;
    /// How many runs one order may ask for.
    pub const MOST_RUNS: u32 = 1_000_000;
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Make(reaction, 1) => write!(f, "Make {}", reaction.product()),
            Self::Make(of, runs) => write!(f, "Make {} {}", Count(runs.into()), of.product()),
            Self::Buy(upgrade, level) => write!(f, "Buy {}", upgrade.title(level)),
            Self::Build(reaction) => write!(f, "Build a burner for {}", reaction.product()),
            Self::Regrow => f.write_str("Regrow the star"),
        }
    }
}
