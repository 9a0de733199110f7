//! How a round stands, and how rounds rank.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::Millis;

/// Whether a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It takes more actions.
    UnderWay,
    /// It ended well.
    Won,
    /// It was given up or lost.
    Lost,
}

/// How a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Whether it is over.
    pub outcome: Outcome,
    /// More is better.
    pub score: i64,
    /// Fewer is better.
    pub moves: u32,
    /// When the last action was taken.
    pub time: Millis,
}

impl Standing {
    /// A standing with these figures.
    pub fn new(outcome: Outcome, score: i64, moves: u32, time: Millis) -> Self {
        Self { outcome, score, moves, time }
    }

    /// Sorts best first: by score, then fewer moves, then less time.
    pub(crate) fn best_first(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }

    /// A key for that order.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.moves, self.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_go_to_fewer_moves_and_then_to_less_time() {
        let won = |score, moves, time| Standing::new(Outcome::Won, score, moves, Millis(time));
        let best_first = [won(99, 1, 900), won(90, 0, 50), won(90, 0, 60), won(90, 10, 10)];
        let mut sorted = best_first;
        sorted.reverse();
        sorted.sort_by(Standing::best_first);
        assert_eq!(sorted, best_first);
    }
}
