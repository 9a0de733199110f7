//! The list of built-in maps.

use std::sync::LazyLock;

use geo_vermonter_data as data;

use crate::matching::ranked;

/// A built-in map, as a chooser lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// As `fr` or `us-oh`.
    pub id: &'static str,
    /// In English.
    pub name: &'static str,
    /// As "Europe" or "United States". Empty for the world and the continents.
    pub within: &'static str,
    /// How many areas it has.
    pub areas: usize,
}

/// The listings, and the other names of each.
static TABLE: LazyLock<(Vec<Listing>, Vec<&str>)> =
    LazyLock::new(|| data::MAP_CATALOGUE.lines().filter_map(from_row).unzip());

fn from_row(row: &'static str) -> Option<(Listing, &'static str)> {
    let [id, name, within, areas, others] = *row.split('\t').collect::<Vec<_>>() else {
        return None;
    };
    Some((Listing { id, name, within, areas: areas.parse().ok()? }, others))
}

/// The world, the continents, the countries by name, and the states of the US by name.
pub fn catalogue() -> &'static [Listing] {
    &TABLE.0
}

/// The maps that match by name, local name, alias or id, best first. An empty query gives all.
pub fn search_catalogue(typed: &str) -> Vec<&'static Listing> {
    let (listings, others) = &*TABLE;
    let names = listings.iter().zip(others).map(|(map, &others)| (map.name, [others, map.id]));
    ranked(typed, names).into_iter().map(|index| &listings[index]).collect()
}

/// The built-in map with this id.
pub fn listing(id: &str) -> Option<&'static Listing> {
    catalogue().iter().find(|listing| listing.id == id)
}

/// Where a built-in map's pack is, in the project and on the site.
pub fn pack_path(id: &str) -> String {
    format!("data/maps/{id}.bin")
}
