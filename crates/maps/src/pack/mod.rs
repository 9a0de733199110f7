//! A map as bytes. `docs/developers/maps.md` gives the format.

mod format;
mod read;
mod read_features;
mod reader;
mod write;

pub(crate) use format::own_id;
pub(crate) use reader::Reader;
