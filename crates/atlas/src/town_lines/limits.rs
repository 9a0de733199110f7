//! How much a file of town lines may hold.

/// The State's file is under 2 MB.
pub(super) const MAX_BYTES: usize = 50_000_000;
/// The State's file has 257 polygons.
pub(super) const MAX_POLYGONS: usize = 10_000;
/// Some ten times the State's. The index grows with the length of the lines.
pub(super) const MAX_LENGTH_KM: i64 = 100_000;
/// Enough for a service that sends four towns at a time.
pub(super) const MAX_PAGES: usize = 64;
