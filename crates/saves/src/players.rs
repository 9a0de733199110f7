//! Changing who is playing. Nothing passes from one profile to another unless the player says so.

use crate::device::{DEVICE, Saves};
use crate::merge::{ProfileContents, Source};
use crate::profile::{DOCUMENT, Identity, OWNER, PROFILE, Profile, SETTINGS};
use crate::profile_id::{ProfileId, name_key, tidy_name};

/// Far more than a school has.
pub(crate) const MAX_PLAYERS: usize = 1000;

/// Why a guest cannot have a name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    /// There is nothing in it.
    #[error("type a name first")]
    Empty,
    /// Another guest has it.
    #[error("{0} plays on this device already")]
    Taken(String),
    /// There is no room for another.
    #[error("a device has at most 1,000 players")]
    TooMany,
}

impl Saves {
    /// Adds a guest, who is then the one playing.
    pub fn add_guest(&mut self, typed: &str) -> Result<(), BadName> {
        let name = self.check_name(typed, None)?;
        if self.profiles.len() >= MAX_PLAYERS {
            return Err(BadName::TooMany);
        }
        let guest = self.guest(&name);
        self.hand_over(guest, None);
        Ok(())
    }

    /// Changes the name of the guest who is playing, on all their scores.
    pub fn rename_guest(&mut self, typed: &str) -> Result<(), BadName> {
        let name = self.check_name(typed, Some(&self.device.player))?;
        if !self.device.player.is_account() {
            let identity = Identity { name, ..Identity::default() };
            self.edit_player(|guest, storage| guest.set_identity(storage, identity));
        }
        Ok(())
    }

    /// Lets another guest play. An account that was playing is logged out.
    pub fn choose_guest(&mut self, guest: &ProfileId) {
        if self.is_another_guest(guest) {
            self.hand_over(guest.clone(), None);
        }
    }

    /// Makes whoever has this name the one playing: the player, another guest, or a new one. A guest
    /// with no name and nothing of their own takes it.
    pub fn play_as(&mut self, typed: &str) -> Result<(), BadName> {
        let (name, player) = (tidy_name(typed), self.player());
        match self.guest_named(&name) {
            _ if name_key(&name).is_empty() => return Err(BadName::Empty),
            _ if name_key(&name) == name_key(player.name()) => {}
            Some(guest) => self.choose_guest(&guest),
            None if player.name().is_empty()
                && !player.has_play(&self.storage)
                && !self.device.room_passes.contains_key(player.id()) =>
            {
                self.rename_guest(typed)?
            }
            None => self.add_guest(typed)?,
        }
        Ok(())
    }

    /// Deletes another guest, with all their play.
    pub fn delete_guest(&mut self, guest: &ProfileId) {
        if self.is_another_guest(guest) {
            self.remove_profile(guest);
        }
    }

    /// Makes another guest's play that of whoever is playing, and removes that guest. A guest with
    /// a document, other than settings, that differs from the player's stays, with that alone.
    pub fn take_over_guest(&mut self, guest: &ProfileId) {
        if self.is_another_guest(guest) {
            self.move_play(guest, &self.device.player.clone());
            self.remove_if_empty(guest);
        }
    }

    fn is_another_guest(&self, id: &ProfileId) -> bool {
        !id.is_account() && *id != self.device.player && self.profiles.contains_key(id)
    }

    fn check_name(&self, typed: &str, own: Option<&ProfileId>) -> Result<String, BadName> {
        let name = tidy_name(typed);
        match self.guest_named(&name).filter(|holder| Some(holder) != own) {
            _ if name_key(&name).is_empty() => Err(BadName::Empty),
            Some(holder) => Err(BadName::Taken(self.profiles[&holder].name().to_owned())),
            None => Ok(name),
        }
    }

    /// A newcomer begins with the settings that were in force, such as a muted sound.
    pub(crate) fn hand_over(&mut self, next: ProfileId, token: Option<String>) {
        let last = self.device.player.clone();
        let [from, to] = [&last, &next].map(|id| id.key(&format!("{DOCUMENT}{SETTINGS}")));
        let is_newcomer = !self.storage.has(&to) && self.profiles[&next].tally() == (0, 0);
        if let Some(settings) = self.storage.text(&from).filter(|_| is_newcomer) {
            self.storage.set(&to, settings);
        }
        self.set_player(next, token);
        if self.is_another_guest(&last) && self.guest_named("").as_ref() == Some(&last) {
            self.remove_if_empty(&last);
        }
    }

    /// What cannot be fetched stays behind, and so does a document that would replace another.
    pub(crate) fn move_play(&mut self, from: &ProfileId, to: &ProfileId) {
        let play = self.edit(from, ProfileContents::of);
        let merged = self.edit(to, |profile, storage| profile.merge(storage, play, Source::Player));
        let has_rival = |name| name != SETTINGS && merged.documents_left.contains_key(name);
        let parts = self.storage.under(&from.key(""));
        for part in parts.iter().filter(|part| ![PROFILE, OWNER].contains(&part.as_str())) {
            let key = from.key(part);
            if self.storage.text(&key).is_some()
                && !part.strip_prefix(DOCUMENT).is_some_and(has_rival)
            {
                self.storage.remove(&key);
            }
        }
        self.profiles.insert(from.clone(), Profile::read(&mut self.storage, from.clone()));
        self.generation += 1;
    }

    pub(crate) fn remove_if_empty(&mut self, id: &ProfileId) {
        if !self.profiles[id].has_play(&self.storage) && !self.device.room_passes.contains_key(id) {
            self.remove_profile(id);
        }
    }

    /// Its name goes last, so that a kill leaves a profile that can be removed again.
    fn remove_profile(&mut self, id: &ProfileId) {
        let mut parts = self.storage.under(&id.key(""));
        parts.sort_by_key(|part| part == PROFILE);
        parts.iter().for_each(|part| self.storage.remove(&id.key(part)));
        if self.device.room_passes.remove(id).is_some() {
            self.storage.set_document(DEVICE, &self.device);
        }
        self.profiles.remove(id);
        self.removed.insert(id.clone());
        self.generation += 1;
    }
}
