//! The charts, as a caller sees them.

mod labels;
mod map_labels;
mod map_tiles;
mod nearby;
mod pictures;
mod print;
mod tiles;
mod vermont;
