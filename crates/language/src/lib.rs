//! The game's messages, numbers and dates in each of its languages, with Fluent.
//!
//! English is compiled in. Another language is one of [`FILES`], which becomes a [`Translation`];
//! [`speak`] then puts it in use.

mod current;
mod forms;
mod language;
mod message;
mod original;
mod translation;

pub use current::{country, format, speak, translated};
pub use forms::{date, decimal, month, number};
pub use language::{FILES, Language};
pub use message::Message;
pub use translation::Translation;
