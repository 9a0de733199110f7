//! The body for Linux, macOS and Windows.

pub(crate) mod accessibility;
pub(crate) mod announce;
pub(crate) mod audio;
pub(crate) mod bundle;
pub(crate) mod calendar;
mod cli;
pub(crate) mod clipboard;
pub(crate) mod files;
pub(crate) mod http;
pub(crate) mod launch;
pub(crate) mod links;
mod panics;
pub(crate) mod picture;
mod save_file;
pub(crate) mod shelf;
pub(crate) mod socket;
pub(crate) mod store;
pub(crate) mod tab;
pub(crate) mod tasks;
mod tile_folder;
