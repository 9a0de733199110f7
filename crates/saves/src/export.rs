//! Writing all saved data as one file.

use std::fmt;

use geo_vermonter_text::count;
use serde::Serialize;
use serde_json::{Value, json};

use crate::archive::{Archive, FORMAT, MARK, PlayerLine, RoundLine, SaveLine, UnreadableLine};
use crate::device::Saves;
use crate::merge::LESSON;
use crate::merge::{ProfileContents, RoundEntry, SaveEntry, any_has_round, any_has_save};
use crate::profile::{ROUND, SETTINGS};
use crate::profile_id::ProfileId;
use crate::storage::DAMAGED;

/// Whose play an export holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Those among [`Saves::players`].
    OpenProfiles,
    /// Accounts that are logged out too, for whoever has the data folder itself.
    Everyone,
}

/// The text of a file. It displays as a report for the player.
pub struct Export {
    /// One round or save to a line.
    pub json: String,
    /// Whether anything has been found damaged since the saves were opened.
    pub met_damage: bool,
    rounds: usize,
    saves: usize,
    unreadable: usize,
    closed_accounts: usize,
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Exported {}.", rounds_and_saves(self.rounds, self.saves))?;
        if self.unreadable > 0 {
            let items = count(self.unreadable, "item", "items");
            write!(f, " The file also has {items} that this version cannot open.")?;
        }
        if self.closed_accounts > 0 {
            let accounts = count(self.closed_accounts, "account that is", "accounts that are");
            write!(f, " It leaves out {accounts} logged out.")?;
        }
        Ok(())
    }
}

/// As "3 rounds and 1 saved game".
pub fn rounds_and_saves(rounds: usize, saves: usize) -> String {
    match (count(rounds, "round", "rounds"), count(saves, "saved game", "saved games")) {
        (rounds, _) if saves == 0 => rounds,
        (rounds, saves) => format!("{rounds} and {saves}"),
    }
}

impl Saves {
    /// Logins are never in it.
    pub fn export(&mut self, reach: Reach) -> Export {
        let mut ids: Vec<ProfileId> = match reach {
            Reach::OpenProfiles => self.players().map(|profile| profile.id.clone()).collect(),
            Reach::Everyone => self.profiles.keys().cloned().collect(),
        };
        ids.sort_by_key(|id| *id != self.device.player);
        let [mut players, mut rounds, mut saves, mut unreadable] = [const { Vec::new() }; 4];
        let mut settings = Value::Null;
        for (player, id) in ids.iter().enumerate() {
            let ProfileContents {
                rounds: own_rounds,
                saves: own_saves,
                mut documents,
                deleted,
                unreadable: rest,
            } = self.edit(id, ProfileContents::of);
            let identity = self.profiles[id].identity.clone();
            let name = || identity.name.clone();
            if player == 0 {
                settings = documents.remove(SETTINGS).filter(Value::is_object).unwrap_or_default();
                settings["name"] = json!(identity.name);
            }
            for RoundEntry { json, clock, note } in own_rounds {
                let record = serde_json::from_str(&json).expect("it has been checked");
                rounds.push(line(RoundLine { name: name(), player, clock, note, record }));
            }
            for SaveEntry { json, open } in own_saves {
                let text = geo_vermonter_text::decode(json.as_bytes()).text;
                let save = serde_json::from_str(&text).expect("it has been checked");
                saves.push(line(SaveLine { name: name(), player, open, save }));
            }
            let unread = rest.into_iter().map(|(key, text)| UnreadableLine { player, key, text });
            unreadable.extend(unread.map(line));
            players.push(line(PlayerLine {
                name: name(),
                server: identity.server,
                documents,
                deleted,
            }));
        }
        let lists = [
            ("players", &players),
            ("rounds", &rounds),
            ("saves", &saves),
            ("unreadable", &unreadable),
        ];
        let lists = lists.map(|(name, lines)| format!("\"{name}\":[\n{}\n]", lines.join(",\n")));
        Export {
            json: format!(
                "{{\"{MARK}\":{FORMAT},\n\"settings\":{settings},\n{}}}\n",
                lists.join(",\n")
            ),
            met_damage: self.storage.damaged > 0,
            rounds: rounds.len(),
            saves: saves.len(),
            unreadable: unreadable.len(),
            closed_accounts: self.profiles.len() - ids.len(),
        }
    }

    /// How many of a file's rounds, saves and documents no profile has.
    pub fn count_missing(&mut self, archive: &Archive) -> usize {
        let Self { profiles, storage, .. } = self;
        let kept_texts: Vec<_> = {
            let keys = storage.under("").into_iter();
            let unread = keys.filter(|key| key.contains(DAMAGED) || storage.is_left_alone(key));
            unread.filter_map(|key| storage.text(&key)).collect()
        };
        let (mut missing, mut profiles) = (0, profiles.values_mut().collect::<Vec<_>>());
        for (_, play) in &archive.players {
            let mut has_round = |json: &str| any_has_round(&mut profiles, storage, json);
            missing += play.rounds.iter().filter(|round| !has_round(&round.json)).count();
            let is_kept = |(part, text): &&(String, String)| {
                kept_texts.contains(text) || (part.starts_with(ROUND) && has_round(text))
            };
            missing += play.unreadable.len() - play.unreadable.iter().filter(is_kept).count();
            missing +=
                play.saves.iter().filter(|save| !any_has_save(&profiles, &save.json)).count();
        }
        let documents = archive.players.iter().flat_map(|(_, play)| &play.documents);
        let is_missing = |(name, value): &(&String, &Value)| match name.starts_with(LESSON) {
            true => !self.profiles.values().any(|it| it.has_lesson(&mut self.storage, value)),
            false => !self.anyone_has_document(name),
        };
        missing + documents.filter(|(_, value)| !value.is_null()).filter(is_missing).count()
    }

    /// Whether anything has ever been set aside as damaged.
    pub fn holds_damage(&self) -> bool {
        self.profiles.keys().any(|id| !self.storage.under(&id.key(DAMAGED)).is_empty())
    }
}

fn line(entry: impl Serialize) -> String {
    serde_json::to_string(&entry).expect("it is plain data")
}
