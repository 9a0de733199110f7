//! Elementary: from hydrogen to all 118 elements, by real nuclear reactions.
//!
//! [`Elementary`] is an [endless](crate::endless) game. Its methods answer what a screen asks, and
//! all of their text is Latin-1.

mod achievement;
mod action;
mod bonuses;
mod burning;
mod capitals;
mod challenge;
mod element;
mod game;
pub mod guide;
mod handicap;
mod hint;
mod keys;
mod kind;
mod legacy;
mod nuclide;
mod order;
mod plan;
mod production;
mod progress;
mod queue;
pub mod quotations;
mod reaction;
mod report;
mod snapshot;
mod star;
mod state;
mod store;
mod supernova;
mod tables;
mod term;
mod units;
mod upgrade;
mod view;

pub use achievement::{Achievement, Reward};
pub use action::{Action, Amount, Effect, Missing, Refused};
pub use burning::Rates;
pub use challenge::Challenge;
pub use hint::{Hint, Place};
pub use keys::{Element, Nuclide, Reaction, Upgrade};
pub use kind::StarKind;
pub use order::Order;
pub use production::{Activity, Bottleneck, Line, Production};
pub use progress::Progress;
pub use queue::Queued;
pub use report::{Advance, Report, Score};
pub use snapshot::Snapshot;
pub use star::{Shell, Star};
pub use state::Elementary;
pub use supernova::Preview;
pub use term::{Particle, Term};
pub use units::{Count, Energy, Rate};
pub use view::{Burner, Cell, Holding, Offer, Recipe, Status};
