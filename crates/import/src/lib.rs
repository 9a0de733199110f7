//! Makes a map of a player's file: GeoJSON, TopoJSON, KML, KMZ, a zipped shapefile, or a list of
//! places. `docs/developers/import.md` says what is read, and how.
//!
//! ```
//! let csv = b"name,lat,lon\nFerry dock,44.4759,-73.2121";
//! let imported = geo_vermonter_import::read("Field trip.csv", csv, None, &mut |_share| ())?;
//! assert_eq!(imported.name_field.as_deref(), Some("name"));
//! # Ok::<(), geo_vermonter_import::BadFile>(())
//! ```

mod areas;
mod error;
mod formats;
mod layer;
mod left_out;
mod limits;
mod mend;
mod naming;
mod progress;
mod projection;
mod read;
mod ring;
mod text;
mod thin;

pub use error::BadFile;
pub use limits::{MAX_AREAS, MAX_PLACES};
pub use read::read;
