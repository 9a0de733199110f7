//! A score is never taken on trust: all that is uploaded is played through the rules again.
//!
//! Nothing here reads the database, and all of it blocks.

mod games;
mod played;
mod round;
mod save;

pub(crate) use games::{check_round, no_such_game, save_checker, usual_mode};
pub(crate) use played::PlayedRound;
pub(crate) use round::CheckedRound;
pub(crate) use save::{CheckedSave, SnapshotDigests};
