//! Versioned JSON in a store. What is damaged is set aside, and what is newer is left alone.

use std::collections::{BTreeMap, BTreeSet};

use geo_vermonter_rules::Unreadable;
use geo_vermonter_text::count;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::profile_id::ProfileId;
use crate::store::{Store, is_small};

/// The format of every document but records and saves, which have their own.
const FORMAT: u32 = 1;
/// The part of a profile that says how far it has synced.
pub(crate) const SYNC: &str = "sync";
pub(crate) const DAMAGED: &str = "damaged/";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    body: T,
}

pub(crate) fn parse_document<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
    }
    if serde_json::from_str::<Heading>(json)?.format > FORMAT {
        return Err(Unreadable::Newer);
    }
    Ok(serde_json::from_str(json)?)
}

/// Each key that was changed, with its value before and after.
pub(crate) type Journal = BTreeMap<String, [Option<String>; 2]>;

pub(crate) struct Storage {
    pub store: Box<dyn Store>,
    keys: BTreeSet<String>,
    /// What is newer, or could not be fetched. Nothing is written over it.
    left_alone: BTreeSet<String>,
    /// How many values have been set aside since it was opened.
    pub damaged: usize,
    untold: [usize; 2],
    /// Kept only during an import.
    pub journal: Option<Journal>,
}

impl Storage {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        let (keys, left_alone) = (store.keys().into_iter().collect(), BTreeSet::new());
        Self { store, keys, left_alone, damaged: 0, untold: [0; 2], journal: None }
    }

    /// What follows `prefix` in each key that has it.
    pub(crate) fn under(&self, prefix: &str) -> Vec<String> {
        let keys = self.keys.range(prefix.to_owned()..);
        keys.map_while(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.store.get(key).ok()?
    }

    /// For what can be worked out again: damage to it is no loss, and no news.
    pub(crate) fn derived<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        match parse_document(&self.text(key)?) {
            Ok(document) => return Some(document),
            Err(Unreadable::Damaged(_)) => self.remove(key),
            Err(_) => _ = self.left_alone.insert(key.to_owned()),
        }
        None
    }

    pub(crate) fn document<T: DeserializeOwned>(
        &mut self,
        of: &ProfileId,
        part: &str,
    ) -> Option<T> {
        self.read(of, part, parse_document)
    }

    /// Afterwards the key is free, unless its value could be read or must be left alone.
    pub(crate) fn read<T>(
        &mut self,
        of: &ProfileId,
        part: &str,
        parse: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let key = of.key(part);
        if let Ok(text) = self.store.get(&key) {
            let text = text?;
            match parse(&text) {
                Ok(value) => return Some(value),
                Err(Unreadable::Damaged(_)) => {
                    // So that whatever a server has of it is fetched again.
                    self.remove(&of.key(SYNC));
                    self.set_aside(of, part, text);
                    self.remove(&key);
                    self.note_damage();
                    return None;
                }
                Err(_) => {}
            }
        }
        self.untold[1] += usize::from(self.left_alone.insert(key));
        None
    }

    pub(crate) fn note_damage(&mut self) {
        self.damaged += 1;
        self.untold[0] += 1;
    }

    /// Keeps one copy of a text that cannot be read.
    pub(crate) fn set_aside(&mut self, of: &ProfileId, part: &str, text: String) {
        let key = of.key(&format!("{DAMAGED}{part}/{:08x}", crc32fast::hash(text.as_bytes())));
        if !self.has(&key) {
            self.set(&key, text);
        }
    }

    pub(crate) fn is_left_alone(&self, key: &str) -> bool {
        self.left_alone.contains(key)
    }

    pub(crate) fn set_document(&mut self, key: &str, body: &impl Serialize) {
        let json = serde_json::to_string(&Versioned { format: FORMAT, body });
        self.set(key, json.expect("documents are plain data"));
    }

    pub(crate) fn set(&mut self, key: &str, text: String) {
        if !self.is_left_alone(key) {
            self.change(key, Some(text));
        }
    }

    pub(crate) fn remove(&mut self, key: &str) {
        if self.has(key) {
            self.change(key, None);
        }
    }

    /// Puts back each value that has not been changed again since. A derived one that has been
    /// changed may rest on what is taken back, so it goes.
    pub(crate) fn undo(&mut self, journal: Journal, is_derived: impl Fn(&str) -> bool) {
        let (undone, changed): (Journal, Journal) =
            journal.into_iter().partition(|(key, [_, after])| self.text(key) == *after);
        changed.keys().filter(|key| is_derived(key)).for_each(|key| self.remove(key));
        let mut undone: Vec<_> =
            undone.into_iter().filter(|(_, [before, after])| before != after).collect();
        // Names go back last, so that a kill leaves no play without its player's.
        undone.sort_by_key(|(key, _)| is_small(key));
        undone.into_iter().for_each(|(key, [before, _])| self.change(&key, before));
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        let [damaged, newer] = std::mem::take(&mut self.untold);
        let items = |number| count(number, "saved item is", "saved items are");
        let warnings = [
            (damaged, "damaged, and set aside. The rest is safe."),
            (newer, "from a newer version of the game or out of reach, and left alone."),
        ];
        let due = warnings.into_iter().filter(|(number, _)| *number > 0);
        due.map(|(number, fate)| format!("{} {fate}", items(number))).collect()
    }

    fn change(&mut self, key: &str, value: Option<String>) {
        if let Some(journal) = &mut self.journal {
            let first = || [self.store.get(key).unwrap_or_default(), None];
            journal.entry(key.to_owned()).or_insert_with(first)[1].clone_from(&value);
        }
        if value.is_some() {
            self.keys.insert(key.to_owned());
        } else {
            self.keys.remove(key);
            self.left_alone.remove(key);
        }
        self.store.set(key, value);
    }
}
