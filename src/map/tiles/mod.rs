//! From a list of wanted tiles to their pixels: memory, then disk, then the network.

pub(crate) mod health;
pub(crate) mod loader;
mod pixels;
pub(crate) mod provider;
pub(crate) mod scheduler;
#[cfg(test)]
mod scheduler_tests;
