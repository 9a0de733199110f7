//! What others see of a play.

use serde::{Deserialize, Serialize};

/// One player's play of one round, as the rules scored it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// What it earned.
    pub score: i64,
    /// Where the pin fell: latitude and longitude, in millionths of a degree.
    pub pin: Option<[i32; 2]>,
    /// How far off the pin was.
    pub metres: Option<u32>,
    /// The first wrong name, or else the right one; or "7 words". Empty for a pin or a give-up.
    pub text: String,
}
