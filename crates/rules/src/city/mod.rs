//! Critter City: build a town for woodland creatures, and become its richest owner.
//!
//! A [`City`] is played through a [`Save`](crate::endless::Save). Its queries change nothing, and
//! each costs at most one pass over the buildings or the citizens, unless it says otherwise.
//! `docs/developers/city.md` gives the rules.

mod action;
mod area;
mod asking;
mod best_jobs;
mod building;
mod catalogue;
mod cell;
mod citizen;
mod collecting;
mod commute;
mod game;
mod hint;
mod history;
mod income;
mod jobs;
mod land;
mod level;
mod map;
mod matching;
mod milestone;
mod money;
mod name;
mod neighbour;
mod overlay;
mod picture;
mod place;
mod population;
mod preview;
mod request;
mod scenery;
mod season;
mod showcase;
mod snapshot;
mod sprite;
mod state;
mod stored;
mod terrain;
mod time;
mod totals;
mod undo;
mod valley;
mod wish;
mod works;

pub use action::{Action, Deed, Effect, MAX_NAME_CHARS, Refused};
pub use area::Area;
pub use building::{Building, BuildingId};
pub use catalogue::{Category, Entry, Kind, Trade};
pub use cell::{Cell, MAP_SIDE, MAX_DRAG};
pub use citizen::{Citizen, CitizenId, Species, Stat};
pub use history::Sample;
pub use income::{Breakdown, Factor};
pub use land::Plot;
pub use level::Level;
pub use milestone::Milestone;
pub use money::Cents;
pub use name::FIRST_NAME;
pub use neighbour::{Liking, MOST_COUNTED, Neighbour};
pub use overlay::{Overlay, Site};
pub use picture::{BadSheet, Picture};
pub use place::Reason;
pub use preview::{Change, Placing, Preview};
pub use request::{Asked, RequestId};
pub use scenery::{Layer, Placed, TILE_PIXELS, WOOD_DEPTH};
pub use season::Season;
pub use snapshot::Snapshot;
pub use sprite::Sprite;
pub use state::{City, Tile};
pub use time::Report;
pub use totals::Income;
pub use valley::{BadValley, Valley};
pub use wish::Wish;
