//! Finds a map's areas and places by what a player types.

use crate::map::Map;
use crate::matching::{ranked, words};

impl Map {
    /// The areas that match: by a whole name, then its beginning, then a word's beginning, then
    /// any part. An empty query gives all, in order.
    ///
    /// Case, accents, spaces and punctuation are ignored, local names match, and "Saint" is "St."
    pub fn search_areas(&self, typed: &str) -> Vec<usize> {
        // Every title in Ohio holds "County", so titles count only when no name matches.
        let by = |with_title: bool| {
            let names = self.areas.iter().map(|area| {
                (
                    area.name(),
                    [area.other_names.as_str(), if with_title { area.title() } else { "" }],
                )
            });
            ranked(typed, names)
        };
        Some(by(false)).filter(|found| !found.is_empty()).unwrap_or_else(|| by(true))
    }

    /// At most so many places, matched as areas are. An empty query gives none.
    pub fn search_places(&self, typed: &str, most: usize) -> Vec<usize> {
        if words(typed).is_empty() {
            return Vec::new();
        }
        let names = self.places.iter().map(|place| (place.name(), [&*place.other_names, ""]));
        let mut found = ranked(typed, names);
        found.truncate(most);
        found
    }
}
