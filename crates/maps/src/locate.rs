//! The area at a position.

use geo_vermonter_atlas::{Atlas, Position};

use crate::map::{Map, Origin};
use crate::point::Point;

/// The ground round a place that the rough coast leaves in the sea.
const OFFSHORE_PLACE_METRES: u32 = 2_500;

impl Map {
    /// The area at a position. Where areas overlap, the smaller wins.
    ///
    /// Built-in coasts are rough, so the ground round a town that they leave in the sea counts as
    /// its area's, and on the world's map so do the first few kilometres of sea.
    pub fn area_at(&self, at: Position) -> Option<usize> {
        self.area_holding(at).or_else(|| match self.origin {
            Origin::Towns => self.area_titled(Atlas::vermont().locate(at, None)?.town),
            _ => self.area_of_offshore_place(at).or_else(|| self.area_of_shore(at)),
        })
    }

    pub(crate) fn smallest_first(&self) -> &[usize] {
        self.by_size.get_or_init(|| {
            let mut order: Vec<_> = (0..self.areas.len()).collect();
            order.sort_by_cached_key(|&index| {
                let sizes = self.areas[index].patches.iter().map(|patch| patch.size());
                sizes.fold(0, u64::saturating_add)
            });
            order
        })
    }

    fn area_holding(&self, at: Position) -> Option<usize> {
        let copies = Point::from(at).copies();
        self.smallest_first().iter().copied().find(|&index| {
            self.areas[index].patches.iter().any(|patch| copies.iter().any(|&at| patch.holds(at)))
        })
    }

    fn area_of_offshore_place(&self, at: Position) -> Option<usize> {
        let offshore = self.places.iter().filter(|place| place.is_offshore);
        let (metres, area) =
            offshore.map(|place| (at.great_circle_to(place.position), place.area)).min()?;
        area.filter(|_| metres <= OFFSHORE_PLACE_METRES)
    }

    fn area_of_shore(&self, at: Position) -> Option<usize> {
        let (at, limit) = (Point::from(at), f64::from(self.shore));
        let areas = self.areas.iter().enumerate().filter(|_| self.shore > 0);
        let patches =
            areas.flat_map(|(index, area)| area.patches.iter().map(move |it| (index, it)));
        let near = patches
            .filter_map(|(index, patch)| Some((patch.edge_within(limit, at)? as u32, index)));
        near.min().map(|(_, index)| index)
    }
}
