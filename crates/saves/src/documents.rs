//! Whatever else a player keeps, such as their settings or a word list, each under a name.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::device::Saves;
use crate::profile::{DOCUMENT, SETTINGS};

#[derive(Serialize, Deserialize)]
pub(crate) struct Document<T> {
    pub value: T,
}

impl Saves {
    /// The name of the document that an export also gives as its `settings`.
    pub const SETTINGS: &str = SETTINGS;

    /// One of the player's documents.
    pub fn document<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let part = format!("{DOCUMENT}{name}");
        self.storage.document(&self.device.player, &part).map(|it: Document<T>| it.value)
    }

    /// Keeps a document for the player.
    pub fn set_document(&mut self, name: &str, value: &impl Serialize) {
        let key = self.device.player.key(&format!("{DOCUMENT}{name}"));
        self.storage.set_document(&key, &Document { value });
    }

    /// What follows `beginning` in the name of each of the player's documents that has it.
    pub fn documents_under(&self, beginning: &str) -> Vec<String> {
        self.storage.under(&self.device.player.key(&format!("{DOCUMENT}{beginning}")))
    }

    /// Deletes one of the player's documents.
    pub fn remove_document(&mut self, name: &str) {
        self.storage.remove(&self.device.player.key(&format!("{DOCUMENT}{name}")));
    }

    /// Whether any profile has a document of this name.
    pub fn anyone_has_document(&self, name: &str) -> bool {
        self.profiles.keys().any(|id| self.storage.has(&id.key(&format!("{DOCUMENT}{name}"))))
    }
}
