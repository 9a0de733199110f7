//! Adding play to a profile, from a file, a server or another profile. It takes nothing away.

use std::collections::BTreeMap;

use geo_vermonter_rules::endless::Stage;
use geo_vermonter_rules::{Millis, Origin, Outcome, RoundId, Summary, Unreadable};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::documents::Document;
use crate::history::Upload;
use crate::profile::{CLOCK, DELETED, DOCUMENT, Deleted, NOTE, Profile, ROUND, SAVE};
use crate::rounds::Clock;
use crate::storage::{DAMAGED, Storage};

/// One player's play, as text that has yet to be checked.
#[derive(Default)]
pub(crate) struct ProfileContents {
    pub rounds: Vec<RoundEntry>,
    pub saves: Vec<SaveEntry>,
    pub documents: BTreeMap<String, Value>,
    pub deleted: Vec<(RoundId, Deleted)>,
    /// What this version cannot read, each with the part of a profile that it came from.
    pub unreadable: Vec<(String, String)>,
}

#[derive(Default)]
pub(crate) struct RoundEntry {
    pub json: String,
    pub clock: Option<Millis>,
    pub note: Option<Value>,
}

pub(crate) struct SaveEntry {
    pub json: String,
    /// Whether it was the one being played.
    pub open: bool,
}

/// How the name of each document that is a lesson begins.
pub const LESSON: &str = "lesson-";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// The player has asked for it, so even a round that they deleted comes back.
    Player,
    Server,
}

#[derive(Default)]
pub(crate) struct Merged {
    pub rounds: usize,
    pub saves: usize,
    pub known: usize,
    pub newer: usize,
    /// What is wrong with each that is damaged.
    pub damaged: Vec<String>,
    /// The documents that were left out, since the profile has others of those names.
    pub documents_left: BTreeMap<String, Value>,
}

/// How a record stands to the one that is stored under its id.
#[derive(PartialEq)]
enum MergeStatus {
    /// Nothing is stored, or only an earlier stage of it.
    Ahead,
    Same,
    Behind,
    Diverged,
}

impl ProfileContents {
    pub(crate) fn of(profile: &mut Profile, storage: &mut Storage) -> Self {
        let (mut play, id) = (Self::default(), profile.id.clone());
        let mut rounds: Vec<_> = profile.history.newest_first().map(|round| round.id).collect();
        rounds.reverse();
        rounds.extend(profile.unfinished.iter().map(|round| round.id));
        for round in rounds {
            let checked = |json: &str| Summary::of_json(json).map(|_| json.to_owned());
            let Some(json) = profile.read_round(storage, round, checked) else { continue };
            let clock = storage.document(&id, &format!("{CLOCK}{round}")).map(|it: Clock| it.time);
            let note = storage.document(&id, &format!("{NOTE}{round}"));
            let note = note.map(|it: Document<Value>| it.value);
            play.rounds.push(RoundEntry { json, clock, note });
        }
        for slot in &profile.slots {
            let open = profile.open_slot(&slot.summary.game).is_some_and(|it| it.key == slot.key);
            play.saves.push(SaveEntry { json: slot.json.clone(), open });
        }
        for name in storage.under(&id.key(DOCUMENT)) {
            let document = storage.document(&id, &format!("{DOCUMENT}{name}"));
            play.documents.extend(document.map(|it: Document<Value>| (name, it.value)));
        }
        play.deleted = profile.deleted.iter().map(|(id, round)| (*id, round.clone())).collect();
        play.deleted.sort_by_key(|(id, _)| id.0);
        for part in storage.under(&id.key("")) {
            let key = id.key(&part);
            let set_aside = part.strip_prefix(DAMAGED).and_then(|it| Some(it.rsplit_once('/')?.0));
            let origin = set_aside.or(storage.is_left_alone(&key).then_some(&part));
            play.unreadable
                .extend(origin.and_then(|it| Some((it.to_owned(), storage.text(&key)?))));
        }
        play
    }
}

impl Profile {
    pub(crate) fn merge(
        &mut self,
        storage: &mut Storage,
        play: ProfileContents,
        source: Source,
    ) -> Merged {
        let mut merged = Merged::default();
        for round in play.rounds {
            self.merge_round(storage, round, source, &mut merged);
        }
        for save in play.saves {
            self.merge_save(storage, save, &mut merged);
        }
        for (name, value) in play.documents {
            let part = format!("{DOCUMENT}{name}");
            // One that is null has been cleared, and stands in the way of no other.
            let ours = storage.document::<Document<Value>>(&self.id, &part);
            match ours.filter(|ours| !ours.value.is_null()) {
                _ if value.is_null() => {}
                None => storage.set_document(&self.id.key(&part), &Document { value }),
                Some(_) if name.starts_with(LESSON) => self.add_lesson(storage, &name, value),
                Some(ours) if ours.value != value => _ = merged.documents_left.insert(name, value),
                Some(_) => {}
            }
        }
        for (id, round) in play.deleted {
            storage.set_document(&self.key(DELETED, id), &round);
            self.deleted.insert(id, round);
        }
        // This version may be able to read them. Their faults are no news.
        let (newer, is_damaged) =
            (merged.newer, |read| matches!(read, Err(Unreadable::Damaged(_))));
        for (part, json) in play.unreadable {
            if part.starts_with(ROUND) && !is_damaged(Summary::of_json(&json)) {
                let round = RoundEntry { json, ..RoundEntry::default() };
                self.merge_round(storage, round, source, &mut merged);
            } else if part.starts_with(SAVE) && !is_damaged(Summary::of_save(&json)) {
                self.merge_save(storage, SaveEntry { json, open: false }, &mut merged);
            } else {
                storage.set_aside(&self.id, &part, json);
            }
        }
        Merged { newer, ..merged }
    }

    pub(crate) fn has_lesson(&self, storage: &mut Storage, lesson: &Value) -> bool {
        let beginning = format!("{DOCUMENT}{LESSON}");
        storage.under(&self.id.key(&beginning)).iter().any(|key| {
            let ours = storage.document::<Document<Value>>(&self.id, &format!("{beginning}{key}"));
            ours.is_some_and(|ours| ours.value == *lesson)
        })
    }

    /// Beside the one of that name, since each may hold results that the other lacks.
    fn add_lesson(&self, storage: &mut Storage, name: &str, value: Value) {
        if !self.has_lesson(storage, &value) {
            let mut keys = (2..).map(|copy| self.id.key(&format!("{DOCUMENT}{name}-{copy}")));
            let key = keys.find(|key| !storage.has(key)).expect("they never run out");
            storage.set_document(&key, &Document { value });
        }
    }

    fn merge_round(
        &mut self,
        storage: &mut Storage,
        RoundEntry { mut json, clock, note }: RoundEntry,
        source: Source,
        merged: &mut Merged,
    ) {
        let read = Summary::of_json(&json).and_then(|it| Ok((it, serde_json::from_str(&json)?)));
        let (mut summary, mut record): (_, Value) = match read {
            Ok(read) => read,
            Err(cause) => return self.keep_unreadable(storage, ROUND, json, cause, merged),
        };
        let mut status = self.status_of(storage, summary.id, &record);
        if status == MergeStatus::Diverged {
            (summary.id, summary.origin) = (fork(&mut record, summary.id), Origin::Repeat);
            (status, json) = (self.status_of(storage, summary.id, &record), record.to_string());
        }
        let (id, is_unfinished) = (summary.id, summary.standing.outcome == Outcome::UnderWay);
        if source == Source::Server
            && self.deleted.contains_key(&id)
            && !storage.has(&self.key(ROUND, id))
        {
            return;
        }
        if is_unfinished && matches!(status, MergeStatus::Ahead | MergeStatus::Same) {
            let kept = storage.document(&self.id, &format!("{CLOCK}{id}")).map(|it: Clock| it.time);
            if let Some(time) = clock.filter(|_| clock > kept) {
                storage.set_document(&self.key(CLOCK, id), &Clock { time });
            }
            if let Some(value) = note.filter(|_| !storage.has(&self.key(NOTE, id))) {
                storage.set_document(&self.key(NOTE, id), &Document { value });
            }
        }
        if status == MergeStatus::Ahead {
            self.put_round(storage, json, summary);
            merged.rounds += 1;
        } else {
            merged.known += 1;
        }
        if source == Source::Server && status != MergeStatus::Behind {
            self.history.set_upload(id, Upload::Done);
        }
    }

    /// It never replaces a slot, and is opened only if none is.
    fn merge_save(&mut self, storage: &mut Storage, entry: SaveEntry, merged: &mut Merged) {
        let summary = match Summary::of_save(&entry.json) {
            Ok(summary) => summary,
            Err(cause) => return self.keep_unreadable(storage, SAVE, entry.json, cause, merged),
        };
        if Stage::of(&entry.json).is_ok_and(|it| self.slot_with(&summary.game, &it).is_some()) {
            merged.known += 1;
            return;
        }
        let (key, game) = (self.free_slot_key(storage, summary.id), summary.game.clone());
        let open = self.open_slot(&game).map(|slot| slot.key).or(entry.open.then_some(key));
        // First, since a merge that is begun again after a kill passes over a save that is here.
        self.set_open(storage, &game, open);
        self.put_slot(storage, key, entry.json, summary);
        merged.saves += 1;
    }

    /// What is newer goes where a later version will look for it.
    fn keep_unreadable(
        &self,
        storage: &mut Storage,
        part: &str,
        json: String,
        cause: Unreadable,
        merged: &mut Merged,
    ) {
        let id = serde_json::from_str(&json).and_then(|it: Value| RoundId::deserialize(&it["id"]));
        let id = id.unwrap_or(RoundId(crc32fast::hash(json.as_bytes()).into()));
        let (name, key) = (format!("{part}{id}"), self.key(part, id));
        if let Unreadable::Damaged(_) = cause {
            merged.damaged.push(cause.to_string());
            return storage.set_aside(&self.id, &name, json);
        }
        merged.newer += 1;
        match storage.text(&key) {
            None if !storage.has(&key) => {
                storage.set(&key, json);
                storage.read(&self.id, &name, |_| Err::<(), _>(cause));
            }
            Some(stored) if stored == json => {}
            _ => storage.set_aside(&self.id, &name, json),
        }
    }

    fn status_of(&mut self, storage: &mut Storage, id: RoundId, record: &Value) -> MergeStatus {
        let parse =
            |json: &str| Summary::of_json(json).and(Ok(serde_json::from_str::<Value>(json)?));
        let key = self.key(ROUND, id);
        let stored = if storage.has(&key) { self.read_round(storage, id, parse) } else { None };
        match stored {
            None if !storage.has(&key) => MergeStatus::Ahead,
            Some(stored) if stored["setup"] == record["setup"] => {
                match (actions_of(&stored), actions_of(record)) {
                    (ours, theirs) if ours == theirs => MergeStatus::Same,
                    (ours, theirs) if ours.starts_with(theirs) => MergeStatus::Behind,
                    (ours, theirs) if theirs.starts_with(ours) => MergeStatus::Ahead,
                    _ => MergeStatus::Diverged,
                }
            }
            _ => MergeStatus::Diverged,
        }
    }
}

/// Whether one of them has this round or a later stage of it, perhaps as a copy that diverged.
pub(crate) fn any_has_round(
    profiles: &mut [&mut Profile],
    storage: &mut Storage,
    json: &str,
) -> bool {
    let Ok(record) = serde_json::from_str::<Value>(json) else { return false };
    let Ok(id) = RoundId::deserialize(&record["id"]) else { return false };
    profiles.iter_mut().any(|profile| {
        let mut status = profile.status_of(storage, id, &record);
        if status == MergeStatus::Diverged {
            let mut copy = record.clone();
            let id = fork(&mut copy, id);
            status = profile.status_of(storage, id, &copy);
        }
        matches!(status, MergeStatus::Same | MergeStatus::Behind)
    })
}

/// Whether one of them has every action of this save.
pub(crate) fn any_has_save(profiles: &[&mut Profile], json: &str) -> bool {
    let (Ok(save), Ok(stage)) = (Summary::of_save(json), Stage::of(json)) else { return false };
    profiles.iter().any(|profile| profile.slot_with(&save.game, &stage).is_some())
}

fn actions_of(record: &Value) -> &[Value] {
    record["actions"].as_array().map_or(&[], Vec::as_slice)
}

/// One round was played on in two places. The copy gets an id that follows from its actions, so a
/// second import finds it; and no rank, since the other ending may have told its answer.
fn fork(record: &mut Value, id: RoundId) -> RoundId {
    let actions = crc32fast::hash(record["actions"].to_string().as_bytes());
    let id = RoundId(id.0 ^ (u64::from(actions) | 1 << 32));
    (record["id"], record["origin"]) = (json!(id), json!(Origin::Repeat));
    id
}
