//! The body for browsers. What needs the DOM is done by the page, in `web/host.js`.

pub(crate) mod accessibility;
pub(crate) mod announce;
pub(crate) mod audio;
pub(crate) mod bundle;
pub(crate) mod calendar;
pub(crate) mod clipboard;
mod config;
mod elements;
pub(crate) mod files;
mod host;
pub(crate) mod http;
pub(crate) mod launch;
pub(crate) mod links;
pub(crate) mod picture;
pub(crate) mod shelf;
pub(crate) mod socket;
pub(crate) mod store;
pub(crate) mod tab;
pub(crate) mod tasks;
