//! Opening, keeping and deleting the saves of the games that never end.

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::endless::{Endless, Save};

use crate::device::Saves;
use crate::profile::SAVE;
use crate::profile_id::ProfileId;
use crate::sync::Synced;

/// An endless game that is being played. It knows whose it is, and is saved for nobody else.
pub struct OpenSave<G: Endless> {
    /// Change it, and then call [`Saves::keep_save`].
    pub save: Save<G>,
    owner: ProfileId,
    /// Its slot, and what was last read from it or written. A new game has none until it is played.
    stored: Option<(RoundId, String)>,
}

impl<G: Endless> OpenSave<G> {
    /// Whether it has been saved yet.
    pub fn is_stored(&self) -> bool {
        self.stored.is_some()
    }
}

impl Saves {
    /// The player's open save of `G`, or else this new game.
    pub fn open_save<G: Endless>(&self, new_game: Save<G>) -> OpenSave<G> {
        let owner = self.device.player.clone();
        let slot = self.player().open_slot(G::ID);
        match slot.and_then(|slot| Some((slot, Save::from_json(&slot.json).ok()?))) {
            Some((slot, save)) => {
                OpenSave { save, owner, stored: Some((slot.key, slot.json.clone())) }
            }
            None => OpenSave { save: new_game, owner, stored: None },
        }
    }

    /// Whether this is still what [`Self::open_save`] would give, but for play that is not yet kept.
    pub fn is_save_current<G: Endless>(&self, open: &OpenSave<G>) -> bool {
        let slot = self.player().open_slot(G::ID).map(|slot| (slot.key, &slot.json));
        open.owner == self.device.player
            && slot == open.stored.as_ref().map(|(key, json)| (*key, json))
    }

    /// Writes it, unless something else has taken its place since it was opened.
    pub fn keep_save<G: Endless>(&mut self, open: &mut OpenSave<G>) {
        if !self.is_save_current(open) {
            return;
        }
        let (json, summary) = (open.save.to_json(), open.save.summary());
        let key = self.edit_player(|profile, storage| {
            let known = open.stored.as_ref().map(|(key, _)| *key);
            let key = known.unwrap_or_else(|| profile.free_slot_key(storage, summary.id));
            profile.put_slot(storage, key, json.clone(), summary);
            profile.set_open(storage, G::ID, Some(key));
            key
        });
        open.stored = Some((key, json));
    }

    /// Opens another of the player's saves; `None` begins a new game. The others stay as they are.
    pub fn choose_slot(&mut self, game: &str, key: Option<RoundId>) {
        self.edit_player(|profile, storage| profile.set_open(storage, game, key));
        self.generation += 1;
    }

    /// Deletes one of the player's saves from this device.
    pub fn delete_slot(&mut self, key: RoundId) {
        self.edit_player(|profile, storage| {
            let Some(slot) = profile.slots.iter().find(|slot| slot.key == key) else { return };
            let game = slot.summary.game.clone();
            Synced::note_deletion(storage, &profile.id, &slot.summary);
            if profile.open_slot(&game).is_some_and(|open| open.key == key) {
                profile.set_open(storage, &game, None);
            }
            storage.remove(&profile.key(SAVE, key));
            profile.slots.retain(|slot| slot.key != key);
        });
        self.generation += 1;
    }
}
