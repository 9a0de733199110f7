//! The files in `maps/`, as `build.rs` lists them.

/// The path in the project of each file in `maps/` that a browser may fetch, in order.
pub const MAP_FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/maps_paths.rs"));

/// The built-in maps: id, name, what it lies within, count of areas, other names.
pub const MAP_CATALOGUE: &str = include_str!("../maps/catalogue.tsv");

/// The bytes of one of [`MAP_FILES`]. A program that calls this holds all of them.
pub fn map_file(path: &str) -> Option<&'static [u8]> {
    static CONTENTS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/maps_contents.rs"));
    CONTENTS.get(MAP_FILES.binary_search(&path).ok()?).copied()
}
