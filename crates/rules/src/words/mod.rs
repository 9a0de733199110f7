//! Words with Myself: find words in a square of tiles.
//!
//! A [`Dictionary`] deals a [`Setup`] and turns the player's [`Path`] into an [`Action`]. The round
//! itself, [`Words`], needs no dictionary, so neither does a replay.

mod action;
mod all_words;
mod board;
mod deal;
mod definitions;
mod dictionary;
mod file;
mod game;
mod in_room;
mod judge;
mod language;
mod list_file;
mod mode;
mod own_list;
mod packing;
mod path;
mod placed;
mod planting;
mod review;
mod round;
mod setup;
mod size;
mod solver;
mod spelling;
mod statistics;
mod tile;
mod trie;
mod variant;
mod verify;
mod vocabulary;
mod word;

pub use action::{Action, Effect, Refused};
pub use all_words::{AllWords, Filter, Listed, Order, Show};
pub use board::{BadBoard, Board};
pub use deal::{CannotDeal, GENERATOR, Options};
pub use definitions::Definitions;
pub use dictionary::Dictionary;
pub use file::BadFile;
pub use game::Facts;
pub use language::Language;
pub use list_file::BadList;
pub use mode::{Mode, mode_name};
pub use own_list::OwnList;
pub use path::Path;
pub use placed::Placed;
pub use review::{Review, WordsLeft};
pub use round::{Scored, Words};
pub use setup::Setup;
pub use size::{Size, Turn};
pub use solver::{Solution, TooManyPaths};
pub use statistics::{Statistics, Totals};
pub use tile::Tile;
pub use variant::{Clock, Scoring, Variant};
pub use vocabulary::{BadVocabulary, Vocabulary};
pub use word::Word;
