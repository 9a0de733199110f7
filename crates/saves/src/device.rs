//! Everything that is saved on one device, and who is playing on it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::profile::{Identity, PROFILE, Profile};
use crate::profile_id::{ProfileId, name_key};
use crate::storage::Storage;
use crate::store::{Store, StoreState};

pub(crate) const DEVICE: &str = "device";

/// One document, so that a single write logs out.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Device {
    pub player: ProfileId,
    /// The login of the account that is playing, until it ends.
    pub token: Option<String>,
    /// Whether the player has been told that a browser may erase its storage.
    #[serde(default)]
    pub warned: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub room_passes: BTreeMap<ProfileId, serde_json::Value>,
}

/// The saves of every profile. Play goes to the one that is playing.
pub struct Saves {
    pub(crate) storage: Storage,
    pub(crate) device: Device,
    pub(crate) profiles: BTreeMap<ProfileId, Profile>,
    /// Their ids are not used again in this run, or a new name could become lasting on old play.
    pub(crate) removed: BTreeSet<ProfileId>,
    pub(crate) generation: u64,
}

impl Saves {
    /// Reads a store, and brings what an earlier release left in it up to date.
    pub fn open(store: impl Store + 'static) -> Self {
        let mut storage = Storage::new(Box::new(store));
        let stored: Option<Device> = storage.derived(DEVICE);
        let nobody = Device {
            player: ProfileId::of_guest("", 0),
            token: None,
            warned: false,
            room_passes: BTreeMap::new(),
        };
        let device = stored.clone().unwrap_or(nobody);
        let (profiles, removed) = (BTreeMap::new(), BTreeSet::new());
        let mut saves = Self { storage, device, profiles, removed, generation: 0 };
        saves.read_profiles();
        saves.migrate(stored.is_none());
        saves.name_the_nameless();
        saves.settle_accounts();
        saves.find_a_player(stored.is_some());
        saves
    }

    /// Who is playing.
    pub fn player(&self) -> &Profile {
        &self.profiles[&self.device.player]
    }

    /// The profiles whose play can be seen: every guest, and the account that is playing.
    pub fn players(&self) -> impl Iterator<Item = &Profile> {
        let is_open = |it: &&Profile| !it.id.is_account() || it.id == self.device.player;
        self.profiles.values().filter(is_open)
    }

    /// Goes up with each change that is not the open game's own play. What is open must then be
    /// looked at again.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// See [`Store::commit`].
    pub fn commit(&mut self) {
        self.storage.store.commit();
    }

    /// See [`Store::state`].
    pub fn store_state(&self) -> StoreState {
        self.storage.store.state()
    }

    /// Sentences about what could not be read since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.storage.take_warnings()
    }

    /// True only the first time that it is asked on this device.
    pub fn take_first_warning(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.device.warned, true);
        if is_first {
            self.storage.set_document(DEVICE, &self.device);
        }
        is_first
    }

    /// Changes a profile, and then writes its index.
    pub(crate) fn edit<T>(
        &mut self,
        id: &ProfileId,
        change: impl FnOnce(&mut Profile, &mut Storage) -> T,
    ) -> T {
        let profile = self.profiles.get_mut(id).expect("ids come from the list of profiles");
        let result = change(profile, &mut self.storage);
        profile.history.write(&mut self.storage, id);
        result
    }

    pub(crate) fn edit_player<T>(
        &mut self,
        change: impl FnOnce(&mut Profile, &mut Storage) -> T,
    ) -> T {
        self.edit(&self.device.player.clone(), change)
    }

    pub(crate) fn set_player(&mut self, player: ProfileId, token: Option<String>) {
        (self.device.player, self.device.token) = (player, token);
        self.storage.set_document(DEVICE, &self.device);
        self.generation += 1;
    }

    pub(crate) fn guest_named(&self, name: &str) -> Option<ProfileId> {
        let name = name_key(name);
        let mut guests = self.profiles.values().filter(|profile| !profile.id.is_account());
        let has_it = |guest: &&Profile| {
            let key = guest.id.key(PROFILE);
            name_key(guest.name()) == name
                && self.storage.has(&key)
                && !self.storage.is_left_alone(&key)
        };
        guests.find(has_it).map(|guest| guest.id.clone())
    }

    /// The guest with this name, who is added if there is none.
    pub(crate) fn guest(&mut self, name: &str) -> ProfileId {
        if let Some(id) = self.guest_named(name) {
            return id;
        }
        let mut ids = (0..).map(|attempt| ProfileId::of_guest(name, attempt));
        let is_free =
            |id: &ProfileId| !self.storage.has(&id.key(PROFILE)) && !self.removed.contains(id);
        let id = ids.find(is_free).expect("they never run out");
        self.add_profile(&id, Identity { name: name.to_owned(), ..Identity::default() });
        id
    }

    /// Adds a profile, or gives one that is here already this identity.
    pub(crate) fn add_profile(&mut self, id: &ProfileId, identity: Identity) {
        let storage = &mut self.storage;
        let profile =
            self.profiles.entry(id.clone()).or_insert_with(|| Profile::read(storage, id.clone()));
        profile.set_identity(storage, identity);
    }

    /// The name, with a number if a guest has it already.
    pub(crate) fn free_name(&self, name: &str) -> String {
        let numbered = (2..).map(|count| format!("{name:.20} {count}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        names.find(|name| self.guest_named(name).is_none()).expect("they never run out")
    }

    pub(crate) fn read_profiles(&mut self) {
        let keys = self.storage.under("");
        let ids: BTreeSet<_> = keys.iter().filter_map(|key| ProfileId::of_key(key)).collect();
        let read = |id: ProfileId| (id.clone(), Profile::read(&mut self.storage, id));
        self.profiles = ids.into_iter().map(read).collect();
        self.generation += 1;
    }

    /// Damage may have taken a guest's name. An account gets its own back at its next login.
    fn name_the_nameless(&mut self) {
        let is_nameless = |id: &&ProfileId| !id.is_account() && !self.storage.has(&id.key(PROFILE));
        for id in self.profiles.keys().filter(is_nameless).cloned().collect::<Vec<_>>() {
            let name = self.free_name("Unknown player");
            self.add_profile(&id, Identity { name, ..Identity::default() });
        }
    }

    pub(crate) fn find_a_player(&mut self, was_chosen: bool) {
        let player = &self.device.player;
        let is_known = self.profiles.contains_key(player) && self.storage.has(&player.key(PROFILE));
        if !is_known || !(was_chosen || self.storage.has(DEVICE)) {
            let mut guests = self.profiles.keys().filter(|id| !id.is_account());
            // Of several, none is guessed at: what is played next would be theirs.
            let only = guests.next().filter(|_| guests.next().is_none() && !was_chosen).cloned();
            let guest = only.unwrap_or_else(|| self.guest(""));
            self.set_player(guest, None);
        }
    }
}
