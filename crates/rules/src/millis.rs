//! Time as the rules count it.

use serde::{Deserialize, Serialize};

/// Game time since the round began. It never runs backwards, whatever the wall clock does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);
