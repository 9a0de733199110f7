//! The body for browsers. What needs the DOM is done by the page, in `web/host.js`.

pub mod announce;
pub mod audio;
pub mod bundle;
pub mod calendar;
pub mod download_cache;
pub mod files;
pub mod host;
pub mod http;
pub mod import;
pub mod links;
pub mod locale;
pub mod picture;
pub mod socket;
pub mod store;
pub mod tab;
pub mod tasks;
