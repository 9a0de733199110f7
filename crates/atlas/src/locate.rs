//! The county and town at a position.

use crate::atlas::LINE_DOUBT_METRES;
use crate::ground::Offset;
use crate::{Atlas, County, Position, Town, TownId, TownLines};

/// The county and town at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The county.
    pub county: County,
    /// The town's name.
    pub town: &'static str,
    /// The town's id.
    pub town_id: TownId,
    /// Whether town lines gave the answer. If not, `town` is only the nearest: say "near Stowe".
    pub exact: bool,
}

impl Location {
    fn of(town: &Town, exact: bool) -> Self {
        Self { county: town.county(), town: town.name(), town_id: town.id(), exact }
    }
}

impl Atlas {
    /// The county and town at a position, or `None` outside Vermont.
    ///
    /// With `lines`, they decide. Without them, or in a gap that they leave well inside the state,
    /// the town is the one in that county whose point is nearest.
    pub fn locate(&self, at: Position, lines: Option<&TownLines>) -> Option<Location> {
        if let Some(town) = lines.and_then(|lines| lines.town_at(at)) {
            return Some(Location::of(town, true));
        }
        let county = self.county_at(at)?;
        if lines.is_some() && self.state.has_edge_within(LINE_DOUBT_METRES, at) {
            return None;
        }
        let distance = |town: &&Town| Offset::between(at, town.point()).length_squared();
        let nearest = self.towns(county).min_by_key(distance)?;
        Some(Location::of(nearest, false))
    }
}
