//! A map as a page to print: black on white, in SVG.

mod layout;
mod marks;
mod page;
mod panels;

pub use page::{Lettering, printable};
