//! A disk, a server, and a device that plays on the one and syncs with the other.

pub mod device;
pub mod disk;
pub mod server;
