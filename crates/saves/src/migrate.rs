//! Moves the keys of the first release, which had no profiles, into one profile for each name.

use std::collections::HashMap;

use geo_vermonter_rules::{Millis, RoundId, Unreadable};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::archive::ByName;
use crate::device::Saves;
use crate::merge::{RoundEntry, SaveEntry, Source};
use crate::profile::{CLOCK, Identity, ROUND, SAVE, SETTINGS};
use crate::profile_id::{ProfileId, tidy_name};
use crate::storage::{DAMAGED, Storage, parse_document};

const SERVER: &str = "server/";

#[derive(Deserialize)]
struct Page {
    rounds: Vec<Line>,
}

#[derive(Deserialize)]
struct Line {
    id: RoundId,
    name: String,
}

#[derive(Deserialize)]
struct SlotList {
    current: Option<RoundId>,
    slots: Vec<Slot>,
}

#[derive(Deserialize)]
struct Slot {
    key: RoundId,
    line: Line,
    synced: Option<Synced>,
}

#[derive(Deserialize)]
struct Synced {
    /// The server, a space, and the name on it.
    account: String,
}

#[derive(Deserialize)]
struct Clock {
    round: Option<RoundId>,
    time: Millis,
}

#[derive(Deserialize)]
struct Membership {
    login: Option<Login>,
}

#[derive(Deserialize)]
struct Login {
    name: String,
    token: String,
}

/// Reads the old keys, and notes which can go once their contents are in a profile.
struct OldKeys<'a> {
    storage: &'a mut Storage,
    /// The lists that name the records come last, so that a kill between two removals loses no name.
    done: Vec<String>,
    unreadable: Vec<(String, String)>,
}

impl OldKeys<'_> {
    fn texts(&mut self, prefix: &str) -> Vec<(String, String)> {
        let rests = self.storage.under(prefix).into_iter();
        let texts =
            rests.filter_map(|rest| Some((self.storage.text(&format!("{prefix}{rest}"))?, rest)));
        let texts: Vec<_> = texts.map(|(text, rest)| (rest, text)).collect();
        self.done.extend(texts.iter().map(|(rest, _)| format!("{prefix}{rest}")));
        texts
    }

    fn documents<T: DeserializeOwned>(&mut self, prefix: &str) -> Vec<(String, T)> {
        let mut documents = Vec::new();
        for (rest, text) in self.texts(prefix) {
            let key = format!("{prefix}{rest}");
            match parse_document(&text) {
                Ok(document) => documents.push((rest, document)),
                // A login must never reach an export.
                Err(Unreadable::Damaged(_)) if prefix == SERVER => {}
                Err(Unreadable::Damaged(_)) => {
                    self.storage.note_damage();
                    self.unreadable.push((format!("old/{key}"), text));
                }
                Err(_) => self.done.retain(|done| *done != key),
            }
        }
        documents
    }
}

impl Saves {
    /// It can be cut off anywhere and run again. On the `first_run` it also chooses who is playing.
    pub(crate) fn migrate(&mut self, first_run: bool) {
        let mut old =
            OldKeys { storage: &mut self.storage, done: Vec::new(), unreadable: Vec::new() };
        let (rounds, saves, damaged) = (old.texts(ROUND), old.texts(SAVE), old.texts(DAMAGED));
        old.texts("unfinished/");
        let clocks = old.documents::<Clock>(CLOCK);
        let pages = old.documents::<Page>("history/");
        let lists = old.documents::<SlotList>("saves/");
        let settings = old.documents::<Map<String, Value>>(SETTINGS).pop();
        let logins = old.documents::<Membership>(SERVER);
        let OldKeys { done, mut unreadable, .. } = old;
        if done.is_empty() {
            return;
        }

        let mut settings = settings.map(|(_, settings)| settings).unwrap_or_default();
        settings.remove("format");
        let last_name = settings.remove("name").and_then(|name| name.as_str().map(str::to_owned));
        let login = logins.into_iter().find_map(|(server, it)| Some((server, it.login?)));
        let owner = login.as_ref().map(|(_, login)| login.name.clone()).or(last_name);
        let lines = pages.iter().flat_map(|(_, page)| &page.rounds);
        let names: HashMap<_, _> = lines.map(|line| (line.id.to_string(), &*line.name)).collect();
        let slots: HashMap<_, _> = (lists.iter().map(|(_, list)| list))
            .flat_map(|list| list.slots.iter().map(|slot| (slot, list.current == Some(slot.key))))
            .map(|(slot, open)| (slot.key.to_string(), (slot.owner(), open)))
            .collect();
        let mut all_names: Vec<_> =
            names.values().copied().chain(slots.values().map(|it| it.0)).collect();
        all_names.sort_unstable();
        let by_name = ByName::new(&owner.unwrap_or_default(), all_names.into_iter());

        let mut players = by_name.players();
        for (id, json) in rounds {
            let clock =
                clocks.iter().find(|(_, it)| it.round.is_some_and(|it| it.to_string() == id));
            let player = by_name.of_round(names.get(&id).copied().unwrap_or_default(), &json);
            let clock = clock.map(|(_, clock)| clock.time);
            players[player].1.rounds.push(RoundEntry { json, clock, note: None });
        }
        for (key, json) in saves {
            let (name, open) = slots.get(&key).copied().unwrap_or(("", true));
            let player = by_name.of_name(name);
            // Everyone else's game opens when they are chosen, as the owner's does now.
            players[player].1.saves.push(SaveEntry { json, open: open || player > 0 });
        }
        let copies = damaged.into_iter().filter(|(key, _)| !key.starts_with(SERVER));
        unreadable.extend(copies.map(|(key, text)| (format!("old/{key}"), text)));
        players[0].1.unreadable = unreadable;
        if !settings.is_empty() {
            players[0].1.documents.insert(SETTINGS.to_owned(), settings.into());
        }

        for (place, (Identity { name, .. }, play)) in players.into_iter().enumerate() {
            let id = match &login {
                Some((server, _)) if place == 0 => {
                    let id = ProfileId::of_account(server, &name);
                    if self.profiles.get(&id).is_none_or(|known| known.name().is_empty()) {
                        self.add_profile(
                            &id,
                            Identity { name, server: Some(server.clone()), ..Identity::default() },
                        );
                    }
                    id
                }
                _ if place > 0 && play.holds_only_settings() => continue,
                _ => self.guest(&tidy_name(&name)),
            };
            let merged =
                self.edit(&id, |profile, storage| profile.merge(storage, play, Source::Player));
            merged.damaged.iter().for_each(|_| self.storage.note_damage());
            if place == 0 && first_run {
                self.set_player(id, login.as_ref().map(|(_, login)| login.token.clone()));
            }
        }
        done.iter().for_each(|key| self.storage.remove(key));
    }
}

impl Slot {
    /// A save that has synced is its account's, whatever name is on it.
    fn owner(&self) -> &str {
        let account = self.synced.as_ref().and_then(|synced| synced.account.split_once(' '));
        account.map_or(&self.line.name, |(_, name)| name)
    }
}
