//! Elementary: from hydrogen to all 118 elements, by real nuclear reactions.
//!
//! [`Elementary`] is an [endless](crate::endless) game. Its methods answer what a screen asks, and
//! all of their text is Latin-1.

mod action;
mod burning;
mod capitals;
mod element;
mod game;
pub mod guide;
mod hint;
mod keys;
mod nuclide;
mod plan;
pub mod quotations;
mod reaction;
mod report;
mod snapshot;
mod state;
mod store;
mod tables;
mod term;
mod units;
mod upgrade;
mod view;

pub use action::{Action, Amount, Effect, Missing, Refused};
pub use burning::Rates;
pub use hint::{Hint, Place};
pub use keys::{Element, Nuclide, Reaction, Upgrade};
pub use report::{Report, Score};
pub use snapshot::Snapshot;
pub use state::Elementary;
pub use term::{Particle, Term};
pub use units::{Count, Energy, Rate};
pub use view::{Burner, Cell, Holding, Offer, Recipe, Status};
