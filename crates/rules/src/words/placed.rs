//! A word on a board.

use serde::{Deserialize, Serialize};

use super::{Path, Word};

/// A word and the tiles that spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    /// The word, with the letters that any blanks stand for.
    pub word: Word,
    /// Its tiles.
    pub path: Path,
}
