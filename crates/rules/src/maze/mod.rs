//! The horror maze: reach the exit in the dark, while monsters take a step for each of yours.

mod action;
mod board;
mod carve;
mod dealer;
mod game;
mod grid;
mod options;
mod packing;
mod paths;
mod rng;
mod round;
mod search;
mod setup;
mod sight;
mod verify;

pub use action::{Action, Effect, Ending, Refused};
pub use board::{HEARING, MAX_TURNS};
pub use dealer::{Dealer, GENERATOR};
pub use game::Facts;
pub use grid::{Cell, Direction, Tile};
pub use options::{BadOptions, DAILY_MODE, Options, mode_label};
pub use round::Maze;
pub use setup::Setup;
pub use sight::SIGHT;
