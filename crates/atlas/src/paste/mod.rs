//! Reads positions as people paste them; `docs/developers/positions.md` lists the forms.
//!
//! Text becomes [`token`]s, tokens become [`coordinate`]s, and a [`pair`] of those a position.

mod address;
mod axis;
mod coordinate;
mod entry;
mod error;
mod fields;
mod header;
mod json_places;
mod json_text;
mod link;
mod list;
mod pair;
mod rows;
mod title;
mod token;

use std::str::FromStr;

use crate::Position;
pub use entry::ListEntry;
pub use error::{BadLine, BadPosition};
pub use list::PositionList;

impl FromStr for Position {
    type Err = BadPosition;

    /// Reads one position, such as `44.26,-72.58`, `44°15'36"N 72°34'48"W` or a map link.
    fn from_str(text: &str) -> Result<Self, BadPosition> {
        let link = (text.len() <= PositionList::MAX_LINE_BYTES).then(|| link::read(text)).flatten();
        let position = link.map_or_else(|| pair::read(text, None), |link| Ok(link?.position));
        position.map_err(|cause| BadPosition::new(text, cause))
    }
}
