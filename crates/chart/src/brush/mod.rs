//! Painting tiles: of Vermont, of the town plan, and of any other map.

mod boundaries;
mod glyphs;
mod ground;
mod lines;
pub mod map;
mod palette;
mod paper;
mod pen;
pub mod plan;
mod roads;
mod state;
mod terrain;
mod upsampler;
mod water;

pub use state::paint as paint_state;
