//! The county and town at a position.

use crate::area::Bounds;
use crate::atlas::LINE_DOUBT_METRES;
use crate::ground::{self, Offset};
use crate::{Atlas, County, Position, Town, TownId, TownLines};

/// Nearer than this to the built-in border, which cuts the bends of rivers, only town lines can
/// say which side a position is on.
const BORDER_DOUBT_METRES: i32 = 500;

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
    /// Whether it is so near the state's border that it may be on either side. Never with town lines.
    pub on_border: bool,
}

impl Location {
    fn of(town: &Town, exact: bool, on_border: bool) -> Self {
        Self { county: town.county(), town: town.name(), town_id: town.id(), exact, on_border }
    }
}

impl Atlas {
    /// The county and town at a position, or `None` outside Vermont.
    ///
    /// With `lines`, they decide. Without them, or in a gap that they leave well inside the state,
    /// the town is the one in that county whose point is nearest. Without them, a position just
    /// beyond the built-in border gets the nearest county, and [`Location::on_border`].
    pub fn locate(&self, at: Position, lines: Option<&TownLines>) -> Option<Location> {
        if let Some(town) = lines.and_then(|lines| lines.town_at(at)) {
            return Some(Location::of(town, true, false));
        }
        let on_border = lines.is_none()
            && Bounds::VERMONT.holds(at)
            && self.state.has_edge_within(BORDER_DOUBT_METRES, at);
        let county =
            self.county_at(at).or_else(|| on_border.then(|| self.nearest_county(at))?)?;
        if lines.is_some() && self.state.has_edge_within(LINE_DOUBT_METRES, at) {
            return None;
        }
        let distance = |town: &&Town| Offset::between(at, town.point()).length_squared();
        let nearest = self.towns(county).min_by_key(distance)?;
        Some(Location::of(nearest, false, on_border))
    }

    fn nearest_county(&self, at: Position) -> Option<County> {
        County::ALL.into_iter().min_by_key(|&county| {
            let ring = self.outline(county);
            let edges = ring.iter().zip(ring.iter().cycle().skip(1));
            let nearest = edges.map(|(&a, &b)| ground::nearest_on([a, b], at));
            nearest.map(|point| Offset::between(at, point).length_squared()).min()
        })
    }
}
