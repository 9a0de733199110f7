//! How much a file may hold.

use geo_vermonter_maps::Imported;

pub(crate) const MAX_BYTES: usize = Imported::MAX_BYTES;
/// The most areas in a map, once features of one name have been joined.
pub const MAX_AREAS: usize = 5_000;
/// The most places in a list.
pub const MAX_PLACES: usize = 50_000;
/// Reading stops here, whatever the features would be joined into.
pub(crate) const MAX_FEATURES: usize = 100_000;
/// TopoJSON can use one line many times, so its size does not limit this.
pub(crate) const MAX_VERTICES: usize = 8_000_000;
