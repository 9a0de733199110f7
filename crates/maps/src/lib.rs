//! Maps for Geo Vermonter: named areas anywhere on Earth, their packs, and fair starts.
//!
//! ```
//! use geo_vermonter_atlas::Position;
//! use geo_vermonter_maps::Map;
//!
//! let map = Map::vermont();
//! let state_house = map.area_at(Position::from_micro(44_262_600, -72_580_500));
//! assert_eq!(state_house, map.area_titled("Washington County"));
//! ```

mod area;
mod built_in;
mod catalogue;
mod dice;
mod error;
mod features;
mod imported;
mod locate;
mod map;
mod matching;
mod outline;
mod own;
mod pack;
mod patch;
mod place;
mod point;
mod seam;
mod search;
mod start;
mod thumbnails;
mod vermont;

pub use area::Area;
pub use built_in::built_in;
pub use catalogue::{Listing, catalogue, listing, pack_path, search_catalogue};
pub use error::{BadMap, BadPack};
pub use features::{Features, Shape, Summit};
pub use imported::Imported;
pub use map::Map;
pub use matching::words as plain_words;
pub use outline::Polygon;
pub use place::Place;
pub use start::{Start, Terrain};
pub use thumbnails::{THUMBNAILS, Thumbnails};
