//! What there is to learn about a county: its seat, its neighbours, and how far off it lies.

use crate::ground::{self, Offset};
use crate::{Atlas, County, Position};

impl Atlas {
    /// A county's shire town. Bennington has two: "Bennington and Manchester".
    pub fn seat(&self, county: County) -> &'static str {
        self.facts[county as usize].seat
    }

    /// The names of a county's three most populous towns or cities, largest first.
    pub fn largest_places(&self, county: County) -> Vec<&'static str> {
        self.facts[county as usize].largest.to_vec()
    }

    /// The counties that share a line with this one, on land or in the lake, by name.
    pub fn neighbours(&self, county: County) -> Vec<County> {
        let undirected = |[a, b]: [Position; 2]| {
            let (a, b) = (<[i32; 2]>::from(a), <[i32; 2]>::from(b));
            (a.min(b), a.max(b))
        };
        let mut own: Vec<_> = self.edges(county).map(undirected).collect();
        own.sort_unstable();
        let shares_an_edge =
            |other| self.edges(other).any(|edge| own.binary_search(&undirected(edge)).is_ok());
        County::ALL.into_iter().filter(|&other| other != county && shares_an_edge(other)).collect()
    }

    /// The point of a county's line that is nearest to `from`, or `from` itself if it is inside.
    pub fn nearest_in(&self, county: County, from: Position) -> Position {
        if self.county_at(from) == Some(county) {
            return from;
        }
        self.edges(county)
            .map(|edge| ground::nearest_on(edge, from))
            .min_by_key(|&point| Offset::across(from, point).length_squared())
            .unwrap_or(from)
    }

    fn edges(&self, county: County) -> impl Iterator<Item = [Position; 2]> {
        let ring = self.outline(county);
        ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
    }
}
