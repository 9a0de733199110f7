//! Painting one tile of any map but Vermont's, from real features alone.

pub mod backdrop;
mod edges;
mod ground;
mod owners;
mod tile;
mod ways;
mod window;

pub use tile::{is_drawn, paint};
