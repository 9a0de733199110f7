//! The names on the chart of a map other than Vermont, and the zooms at which each has room.

mod fit;
mod lines;
mod order;
mod places;
mod shapes;

pub use order::all;
