//! Words with Myself: sixty seconds to find words in a grid of sixteen tiles.
//!
//! A [`Dictionary`] deals a [`Setup`] and turns the player's [`Path`] into an [`Action`]. The round
//! itself, [`Words`], needs no dictionary, so neither does a replay.

mod action;
mod board;
mod definitions;
mod dictionary;
mod file;
mod in_room;
mod judge;
mod own_list;
mod packing;
mod path;
mod review;
mod round;
mod setup;
mod solver;
mod trie;
mod verify;
mod word;

pub use action::{Action, Effect, Refused};
pub use board::{BadBoard, Board, Tile};
pub use definitions::Definitions;
pub use dictionary::Dictionary;
pub use file::BadFile;
pub use own_list::{BadList, OwnList};
pub use path::Path;
pub use review::Review;
pub use round::{Facts, Scored, Words};
pub use setup::{CannotDeal, GENERATOR, Mode, Options, Setup};
pub use solver::Solution;
pub use word::{Placed, Word};
