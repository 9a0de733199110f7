//! Critter City: build a town for woodland creatures, and become its richest owner.
//!
//! A [`City`] is played through a [`Save`](crate::endless::Save). Its queries change nothing, and
//! each costs at most one pass over the buildings or the citizens, unless it says otherwise.
//! `docs/developers/city.md` gives the rules.

mod action;
mod building;
mod catalogue;
mod cell;
mod citizen;
mod collecting;
mod game;
mod hint;
mod history;
mod income;
mod jobs;
mod level;
mod map;
mod matching;
mod money;
mod name;
mod population;
mod showcase;
mod snapshot;
mod state;
mod time;
mod totals;
mod undo;
mod works;

pub use action::{Action, Deed, Effect, MAX_NAME_CHARS, Refused};
pub use building::{Building, BuildingId};
pub use catalogue::{Category, Entry, Kind, Trade};
pub use cell::{Cell, MAP_SIDE, MAX_DRAG};
pub use citizen::{Citizen, CitizenId, Species, Stat};
pub use history::Sample;
pub use income::{Breakdown, Factor};
pub use level::Level;
pub use money::Cents;
pub use name::FIRST_NAME;
pub use snapshot::Snapshot;
pub use state::{City, Tile};
pub use time::Report;
pub use totals::Income;
