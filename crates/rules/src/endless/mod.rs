//! Games that never end, and go on while they are closed.
//!
//! An [`Endless`] game is a snapshot and the actions since. A [`Save`] plays one, turns readings
//! of the wall clock into its time, and writes it all down.

mod chain;
mod clock;
mod game;
mod save;
mod span;
mod stage;

pub use chain::Trace;
pub use game::Endless;
pub use save::{Absence, MODE, Save};
pub use span::Span;
pub use stage::Stage;
