//! Vermont for Geo Vermonter: positions, counties, towns, look-up and starting spots.
//!
//! ```
//! use geo_vermonter_atlas::{Atlas, County, Position};
//!
//! let state_house = "44.2626 N, 72.5805 W".parse::<Position>()?;
//! assert_eq!(Atlas::vermont().county_at(state_house), Some(County::Washington));
//! # Ok::<(), geo_vermonter_atlas::BadPosition>(())
//! ```

mod area;
mod atlas;
mod burlington;
mod compass;
mod county;
mod county_facts;
mod excerpt;
mod globe;
mod ground;
mod imagery;
mod locate;
mod mercator;
mod paste;
mod place;
mod position;
mod search;
mod start;
mod table;
mod tile_template;
mod town_lines;
mod village;

pub use atlas::Atlas;
pub use burlington::{Burlington, Neighbourhood};
pub use compass::{Compass, Third};
pub use county::County;
pub use imagery::Service;
pub use locate::Location;
pub use mercator::{Mercator, TileId};
pub use paste::{BadLine, BadPosition, ListEntry, PositionList};
pub use place::{Place, Town, TownId};
pub use position::Position;
pub use start::Start;
pub use tile_template::TileTemplate;
pub use town_lines::{AfterPage, BadTownLines, TownLinePages, TownLines};
