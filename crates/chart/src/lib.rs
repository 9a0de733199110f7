//! Geo Vermonter's drawn charts, painted as map tiles or printed as pages.
//!
//! A [`Chart`] gives the picture of a map, the names to set on top of it, and what lies near a
//! place. Outside Vermont it draws public data alone. In Vermont the lines, roads, large lakes and
//! places are public data; summits, rivers and named lakes are model-drawn and approximate; relief
//! and woods are an artist's impression. The town plan of Burlington is model-drawn and
//! approximate, and its side streets and houses are invented.

mod brush;
mod chart;
mod curve;
mod grid;
mod label;
mod labels;
mod land;
mod map_labels;
mod nearby;
mod noise;
mod plan;
mod print;
mod scene;
mod sheet;
mod tables;
mod tints;

pub use chart::Chart;
pub use label::{Label, LabelKind};
pub use nearby::{Near, Nearby};
pub use print::{Lettering, printable};
pub use sheet::PAPER;
