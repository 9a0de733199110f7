//! How far a profile has synced. Losing it costs only some requests.

use std::collections::BTreeMap;

use geo_vermonter_rules::{RoundId, Summary};
use serde::{Deserialize, Serialize};

use crate::profile_id::ProfileId;
use crate::storage::{SYNC, Storage};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Synced {
    /// Where the download of rounds goes on.
    pub cursor: i64,
    /// By game.
    pub saves: BTreeMap<String, ServerSave>,
}

/// The server's save, as it was last seen.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct ServerSave {
    pub revision: i64,
    pub id: RoundId,
    pub fingerprint: u64,
    /// Whether the player has deleted this game here, so that it must not come back by itself.
    pub deleted: bool,
}

impl Synced {
    pub(crate) fn read(storage: &mut Storage, of: &ProfileId) -> Self {
        storage.derived(&of.key(SYNC)).unwrap_or_default()
    }

    pub(crate) fn edit(storage: &mut Storage, of: &ProfileId, change: impl FnOnce(&mut Self)) {
        let mut synced = Self::read(storage, of);
        let before = (synced.cursor, synced.saves.clone());
        change(&mut synced);
        if (synced.cursor, &synced.saves) != (before.0, &before.1) {
            storage.set_document(&of.key(SYNC), &synced);
        }
    }

    pub(crate) fn note_deletion(storage: &mut Storage, of: &ProfileId, save: &Summary) {
        Self::edit(storage, of, |synced| {
            let known = synced.saves.get_mut(&save.game).filter(|known| known.id == save.id);
            known.into_iter().for_each(|known| known.deleted = true);
        });
    }
}
