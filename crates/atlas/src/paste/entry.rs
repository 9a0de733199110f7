//! One item of a list of positions.

use crate::Position;

/// A position in a [`PositionList`](crate::PositionList), and what the list says of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListEntry {
    /// Where it is.
    pub position: Position,
    /// The names and values of its other columns or members. A link's name is called `name`.
    pub fields: Vec<(String, String)>,
}

impl From<Position> for ListEntry {
    fn from(position: Position) -> Self {
        Self { position, fields: Vec::new() }
    }
}
