//! What the reader and the writer of packs agree on.

use crate::map::OWN_PREFIX;

pub(super) const MAGIC: &[u8; 3] = b"GVM";
pub(super) const VERSION: u8 = 1;

// The flags of a place.
pub(super) const SETTLEMENT: u8 = 1;
pub(super) const CAPITAL: u8 = 2;
pub(super) const OFFSHORE: u8 = 4;

/// Distances round a start are stored in steps of this many metres.
pub(super) const SCATTER_STEP: u32 = 50;

/// The id of a player's own map: the 64-bit FNV-1a hash of its pack, which holds no id.
pub(crate) fn own_id(pack: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{OWN_PREFIX}{:016x}", pack.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
