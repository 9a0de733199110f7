//! The body for Linux, macOS and Windows.

pub mod announce;
pub mod audio;
pub mod bundle;
pub mod calendar;
pub mod download_cache;
pub mod files;
pub mod http;
pub mod import;
pub mod links;
pub mod locale;
pub mod panics;
pub mod picture;
mod save_file;
pub mod socket;
pub mod store;
pub mod tab;
pub mod tasks;
mod tile_folder;
