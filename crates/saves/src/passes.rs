//! A player's ways back into rooms. Like a login, they stay on this device and are never exported.

use serde::{Serialize, de::DeserializeOwned};

use crate::device::{DEVICE, Saves};

impl Saves {
    /// What [`Self::keep_room_passes`] was last given for whoever is playing.
    pub fn room_passes<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(self.device.room_passes.get(&self.device.player)?).ok()
    }

    /// `None` if they are in no room.
    pub fn keep_room_passes(&mut self, passes: Option<&impl Serialize>) {
        let player = self.device.player.clone();
        match passes {
            Some(passes) => self.device.room_passes.insert(player, serde_json::json!(passes)),
            None => self.device.room_passes.remove(&player),
        };
        self.storage.set_document(DEVICE, &self.device);
    }
}
