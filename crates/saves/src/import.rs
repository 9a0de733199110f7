//! Giving each player in a file their play.

use std::collections::BTreeMap;
use std::fmt;

use geo_vermonter_text::count;
use serde_json::Value;

use crate::archive::Archive;
use crate::device::Saves;
use crate::export::rounds_and_saves;
use crate::history::INDEX;
use crate::merge::{Merged, ProfileContents, Source, any_has_round, any_has_save};
use crate::profile::{Identity, Profile, SETTINGS};
use crate::profile_id::{ProfileId, name_key, tidy_name};
use crate::storage::{Journal, SYNC};

/// What an import did. It displays as a report for the player.
#[derive(Default)]
pub struct Imported {
    total: Merged,
    /// The other profiles that got something, by name.
    others: Vec<String>,
    /// The name that the player has taken from the file.
    new_name: Option<String>,
    /// The player's documents in the file that differ from those they have here.
    documents_left: BTreeMap<String, Value>,
    journal: Journal,
}

impl Imported {
    /// Whether some of the file could not be read by any version.
    pub fn met_damage(&self) -> bool {
        !self.total.damaged.is_empty()
    }

    /// Whether [`Saves::take_documents`] would change anything.
    pub fn has_other_documents(&self) -> bool {
        !self.documents_left.is_empty()
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Merged { rounds, saves, known, newer, damaged, .. } = &self.total;
        let (new, known) = (rounds_and_saves(*rounds, *saves), count(*known, "was", "were"));
        write!(f, "Imported {new}; {known} already here.")?;
        if let Some(name) = &self.new_name {
            write!(f, " You are now playing as {name}.")?;
        }
        if !self.others.is_empty() {
            let (shown, rest) = self.others.split_at(self.others.len().min(5));
            let more =
                if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            write!(f, " The play of {}{more} is under Who Is Playing?", shown.join(", "))?;
        }
        if self.has_other_documents() {
            let names = self.documents_left.keys().map(|name| name.replace('-', " "));
            write!(f, " You keep your own {}.", names.collect::<Vec<_>>().join(" and "))?;
        }
        if *newer > 0 {
            write!(f, " {} kept for a newer version of the game.", count(*newer, "is", "are"))?;
        }
        if let Some(cause) = damaged.first() {
            let damaged = count(damaged.len(), "item", "items");
            write!(f, " Set aside {damaged} that cannot be opened: {cause}.")?;
        }
        Ok(())
    }
}

impl Saves {
    /// Adds what is new, and takes nothing away. Each player in the file is matched by name.
    pub fn import(&mut self, archive: Archive) -> Imported {
        // A sync before any undo would pass over what the import has brought.
        let sync = self.device.player.key(SYNC);
        let unchanged = [self.storage.text(&sync), self.storage.text(&sync)];
        self.storage.journal = Some(Journal::from([(sync, unchanged)]));
        let mut imported = Imported::default();
        for (place, (identity, mut play)) in archive.players.into_iter().enumerate() {
            imported.total.known += self.drop_what_others_have(&identity, &mut play);
            let id = match self.profile_for(&identity, place == 0) {
                Some(id) => id,
                None if place == 0 && self.take_name(&identity.name) => {
                    imported.new_name = Some(self.player().name().to_owned());
                    self.device.player.clone()
                }
                None if play.holds_only_settings() => continue,
                None => self.guest(&tidy_name(&identity.name)),
            };
            let merged =
                self.edit(&id, |profile, storage| profile.merge(storage, play, Source::Player));
            if id == self.device.player {
                imported.documents_left = merged.documents_left;
            } else if merged.rounds + merged.saves > 0 {
                imported.others.push(self.profiles[&id].shown_name().to_owned());
            }
            let total = &mut imported.total;
            (total.rounds, total.saves) =
                (total.rounds + merged.rounds, total.saves + merged.saves);
            (total.known, total.newer) = (total.known + merged.known, total.newer + merged.newer);
            total.damaged.extend(merged.damaged);
        }
        self.generation += 1;
        Imported { journal: self.storage.journal.take().unwrap_or_default(), ..imported }
    }

    /// Takes the file's settings and other documents in place of the player's own.
    pub fn take_documents(&mut self, imported: &mut Imported) {
        for (name, value) in std::mem::take(&mut imported.documents_left) {
            self.set_document(&name, &value);
        }
        self.generation += 1;
    }

    /// Takes an import back, where the store has no room for it.
    pub fn undo_import(&mut self, imported: Imported) {
        let is_derived = |key: &str| {
            key.split_once('/').is_some_and(|(_, part)| part == SYNC || part.starts_with(INDEX))
        };
        self.storage.undo(imported.journal, is_derived);
        self.read_profiles();
        self.find_a_player(true);
    }

    /// An account's play goes to that account only while it is logged in, or if the file is a
    /// backup that somebody else made. Otherwise nobody could open it.
    fn profile_for(&self, identity: &Identity, made_the_file: bool) -> Option<ProfileId> {
        let player = self.player();
        let account = identity.server.as_ref().map(|it| ProfileId::of_account(it, &identity.name));
        let is_player = match &account {
            Some(account) if player.id.is_account() => *account == player.id,
            _ => made_the_file && name_key(&identity.name) == name_key(player.name()),
        };
        let closed = account.filter(|id| !made_the_file && self.profiles.contains_key(id));
        is_player.then(|| player.id.clone()).or(closed).or_else(|| self.guest_named(&identity.name))
    }

    /// A newcomer with no name becomes the player whose file it is.
    fn take_name(&mut self, name: &str) -> bool {
        let is_newcomer = self.player().name().is_empty() && !self.player().has_results();
        is_newcomer && self.rename_guest(name).is_ok()
    }

    /// The file's player may have changed their name since, or joined an account. Returns how many.
    fn drop_what_others_have(&mut self, identity: &Identity, play: &mut ProfileContents) -> usize {
        let before = play.rounds.len() + play.saves.len();
        let is_other = |profile: &&Profile| name_key(profile.name()) != name_key(&identity.name);
        let ids: Vec<_> = self.players().filter(is_other).map(|it| it.id.clone()).collect();
        let Self { profiles, storage, .. } = self;
        let mut others: Vec<_> =
            profiles.values_mut().filter(|it| ids.binary_search(&it.id).is_ok()).collect();
        play.rounds.retain(|round| !any_has_round(&mut others, storage, &round.json));
        play.saves.retain(|save| !any_has_save(&others, &save.json));
        before - play.rounds.len() - play.saves.len()
    }
}

impl ProfileContents {
    pub(crate) fn holds_only_settings(&self) -> bool {
        self.rounds.is_empty()
            && self.saves.is_empty()
            && self.unreadable.is_empty()
            && self.documents.keys().all(|name| name == SETTINGS)
    }
}
