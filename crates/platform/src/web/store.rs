//! Saves in the browser. Most are in IndexedDB, through `web/store.js`. Small values are in
//! `localStorage`, through bevy_pkv, since only that can be written as a tab closes.

use std::collections::BTreeSet;

use bevy_pkv::PkvStore;
use geo_vermonter_saves::{Store, StoreState, is_small};

use super::host;

/// `web/store.js` knows the prefix that bevy_pkv makes of these.
const ORGANISATION: &str = "geo-vermonter";
const APPLICATION: &str = "saves/";

/// Asks the browser to keep the saves for good, and says whether it would not promise to.
pub async fn may_be_erased() -> bool {
    host::may_be_erased().await.is_truthy()
}

pub struct BrowserStore {
    /// `None` where it is blocked, since bevy_pkv would then panic.
    local: Option<PkvStore>,
    /// The keys whose value is there. The first release kept every value there.
    local_keys: BTreeSet<String>,
}

impl BrowserStore {
    pub fn open() -> Self {
        let keys = host::local_keys().ok();
        Self {
            local: keys.is_some().then(|| PkvStore::new(ORGANISATION, APPLICATION)),
            local_keys: keys.into_iter().flatten().collect(),
        }
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Vec<String> {
        let mut keys = self.local_keys.clone();
        keys.extend(host::stored_keys());
        keys.into_iter().collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        match &self.local {
            // What is not even a string goes to the caller as it is, to be set aside.
            Some(local) if self.local_keys.contains(key) => {
                Ok(local.get(key).ok().or_else(|| host::local_text(key)))
            }
            _ => Ok(host::stored(key)),
        }
    }

    /// A small value that `localStorage` has no room for goes with the large ones.
    fn set(&mut self, key: &str, value: Option<String>) {
        let local = self.local.as_mut().filter(|_| is_small(key) && host::is_writer());
        if local
            .zip(value.as_ref())
            .is_some_and(|(local, text)| local.set_string(key, text).is_ok())
        {
            self.local_keys.insert(key.to_owned());
            host::store_locally(key);
        } else {
            host::store(key, value.as_deref(), self.local_keys.remove(key));
        }
    }

    fn commit(&mut self) {
        host::commit_store();
    }

    fn state(&self) -> StoreState {
        if let Some(cause) = host::why_no_store() {
            return StoreState::Unavailable(cause);
        }
        if host::is_storing() {
            return StoreState::Writing;
        }
        host::store_failure().map_or(StoreState::Written, StoreState::Failing)
    }
}
