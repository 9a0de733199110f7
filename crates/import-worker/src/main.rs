//! The importer for browsers, which `web/import-worker.js` calls. It is apart from the game so that
//! only a player who imports a map downloads it. Natively it is empty.

// `proj4wkt` exports a `main` of its own to JavaScript, and there can be only one.
#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
