//! Reads positions as people paste them; `docs/developers/positions.md` lists the forms.
//!
//! Text becomes [`token`]s, tokens become [`coordinate`]s, and a [`pair`] of those a position.

mod axis;
mod coordinate;
mod error;
mod fields;
mod header;
mod list;
mod pair;
mod title;
mod token;

use std::str::FromStr;

use crate::Position;
pub use error::{BadLine, BadPosition};
pub use list::PositionList;

impl FromStr for Position {
    type Err = BadPosition;

    /// Reads one position, such as `44.26,-72.58` or `44°15'36"N 72°34'48"W`.
    fn from_str(text: &str) -> Result<Self, BadPosition> {
        pair::read(text, None).map_err(|cause| BadPosition::new(text, cause))
    }
}
