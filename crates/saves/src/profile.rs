//! One player's play, as it is read from their keys.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::OnceLock;

use geo_vermonter_rules::endless::Stage;
use geo_vermonter_rules::{Daily, Outcome, RoundId, Summary, Unreadable};
use serde::{Deserialize, Serialize};

use crate::history::History;
use crate::profile_id::ProfileId;
use crate::storage::Storage;

pub(crate) const PROFILE: &str = "profile";
pub(crate) const OWNER: &str = "owner";
pub(crate) const ROUND: &str = "round/";
pub(crate) const CLOCK: &str = "clock/";
pub(crate) const NOTE: &str = "note/";
pub(crate) const DELETED: &str = "deleted/";
pub(crate) const SAVE: &str = "save/";
pub(crate) const DOCUMENT: &str = "document/";
/// The name of one document.
pub(crate) const SETTINGS: &str = "settings";
const OPEN: &str = "open/";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub name: String,
    /// For an account, where its routes begin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    /// The server's own id for the account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    /// For an account that has been deleted, the guest who gets its play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heir: Option<ProfileId>,
}

/// What is left of a deleted round, so that it neither syncs back nor gives its daily another try.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Deleted {
    pub game: String,
    pub puzzle: u32,
    #[serde(rename = "day")]
    pub daily: Option<Daily>,
}

#[derive(Deserialize)]
struct Named {
    id: RoundId,
}

#[derive(Serialize, Deserialize)]
struct Open {
    /// With none, a new game is being played.
    key: Option<RoundId>,
}

/// One saved game of a game that never ends. There may be several, such as two that diverged.
pub struct Slot {
    /// Not its save's own id, which copies share.
    pub key: RoundId,
    /// How it stands.
    pub summary: Summary,
    pub(crate) json: String,
    fingerprint: OnceLock<u64>,
}

impl Slot {
    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| self.stage().map_or(0, |stage| stage.fingerprint()))
    }

    pub(crate) fn stage(&self) -> Option<Stage> {
        Stage::of(&self.json).ok()
    }
}

/// A guest or an account, and all that they have played on this device.
pub struct Profile {
    pub(crate) id: ProfileId,
    pub(crate) identity: Identity,
    /// See [`Owner`].
    pub(crate) owner: Option<String>,
    pub(crate) history: History,
    /// Oldest first.
    pub(crate) unfinished: Vec<Summary>,
    pub(crate) deleted: HashMap<RoundId, Deleted>,
    pub(crate) slots: Vec<Slot>,
    /// The choice of slot for each game, where one has been made.
    open: BTreeMap<String, Option<RoundId>>,
}

impl Profile {
    /// What tells it from the others.
    pub fn id(&self) -> &ProfileId {
        &self.id
    }

    /// Empty for the guest who has given none.
    pub fn name(&self) -> &str {
        &self.identity.name
    }

    /// Its name, or "Guest".
    pub fn shown_name(&self) -> &str {
        if self.name().is_empty() { "Guest" } else { self.name() }
    }

    /// Whether it is an account on this server.
    pub fn is_account_on(&self, server: &str) -> bool {
        self.id == ProfileId::of_account(server, self.name())
    }

    /// Its finished rounds.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The rounds that can be resumed, oldest first. Their titles may give the answer away.
    pub fn unfinished(&self) -> &[Summary] {
        &self.unfinished
    }

    /// Its saves of one endless game.
    pub fn slots<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Slot> {
        self.slots.iter().filter(move |slot| slot.summary.game == game)
    }

    /// The one being played; `None` for a new game.
    pub fn open_slot(&self, game: &str) -> Option<&Slot> {
        let slots = self.slots.iter().filter(|slot| slot.summary.game == game);
        match self.open.get(game) {
            Some(&key) => slots.into_iter().find(|slot| Some(slot.key) == key),
            None => slots.max_by_key(|slot| slot.summary.began),
        }
    }

    /// How many rounds it has, finished or not, and how many saved games.
    pub fn tally(&self) -> (usize, usize) {
        (self.history.lines().count() + self.unfinished.len(), self.slots.len())
    }

    /// Whether it has a finished round or a saved game.
    pub fn has_results(&self) -> bool {
        self.history.lines().next().is_some() || !self.slots.is_empty()
    }

    /// Whether it has finished or deleted a round of this daily.
    pub fn has_tried_daily(&self, game: &str, daily: impl Into<Daily>) -> bool {
        let daily = Some(daily.into());
        let mut played = self.history.lines().map(|line| &line.summary);
        played.any(|round| round.game == game && round.daily() == daily)
            || self.deleted.values().any(|round| round.game == game && round.daily == daily)
    }

    /// Every record that the index lacks is played through again, which mends the index.
    pub(crate) fn read(storage: &mut Storage, id: ProfileId) -> Self {
        let ids = |storage: &Storage, part| -> Vec<RoundId> {
            storage.under(&id.key(part)).into_iter().filter_map(|it| it.try_into().ok()).collect()
        };
        let records = ids(storage, ROUND);
        let mut profile = Self {
            identity: storage.document(&id, PROFILE).unwrap_or_default(),
            owner: storage.derived(&id.key(OWNER)).map(|it: Owner| it.account),
            history: History::read(storage, &id, &HashSet::from_iter(records.iter().copied())),
            unfinished: Vec::new(),
            deleted: HashMap::new(),
            slots: Vec::new(),
            open: BTreeMap::new(),
            id: id.clone(),
        };
        for round in records {
            if profile.history.line(round).is_none()
                && let Some(summary) = profile.read_round(storage, round, Summary::of_json)
            {
                profile.list(summary);
            }
        }
        for round in ids(storage, DELETED) {
            profile
                .deleted
                .extend(storage.document(&id, &format!("{DELETED}{round}")).map(|it| (round, it)));
        }
        for key in ids(storage, SAVE) {
            let open = |json: &str| Ok((Summary::of_save(json)?, json.to_owned()));
            if let Some((summary, json)) = storage.read(&id, &format!("{SAVE}{key}"), open) {
                profile.slots.push(Slot { key, summary, json, fingerprint: OnceLock::new() });
            }
        }
        for game in storage.under(&id.key(OPEN)) {
            let open: Option<Open> = storage.derived(&id.key(&format!("{OPEN}{game}")));
            profile.open.extend(open.map(|open| (game, open.key)));
        }
        profile.history.write(storage, &id);
        profile
    }

    /// Whether it has more than a name and settings.
    pub(crate) fn has_play(&self, storage: &Storage) -> bool {
        let settings = format!("{DOCUMENT}{SETTINGS}");
        let parts = storage.under(&self.id.key(""));
        parts.iter().any(|part| ![PROFILE, OWNER, &settings].contains(&part.as_str()))
    }

    pub(crate) fn key(&self, part: &str, id: RoundId) -> String {
        self.id.key(&format!("{part}{id}"))
    }

    pub(crate) fn set_identity(&mut self, storage: &mut Storage, identity: Identity) {
        storage.set_document(&self.id.key(PROFILE), &identity);
        self.identity = identity;
    }

    /// The index is left to be written afterwards, since a kill then costs nothing.
    pub(crate) fn put_round(&mut self, storage: &mut Storage, json: String, summary: Summary) {
        storage.set(&self.key(ROUND, summary.id), json);
        if summary.standing.outcome != Outcome::UnderWay {
            self.drop_clock_and_note(storage, summary.id);
        }
        self.list(summary);
    }

    pub(crate) fn drop_clock_and_note(&self, storage: &mut Storage, id: RoundId) {
        [CLOCK, NOTE].into_iter().for_each(|part| storage.remove(&self.key(part, id)));
    }

    /// A record that turns out to be damaged leaves the lists.
    pub(crate) fn read_round<T>(
        &mut self,
        storage: &mut Storage,
        id: RoundId,
        parse: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let check = |json: &str| {
            let round = parse(json)?;
            let is_its_own = serde_json::from_str::<Named>(json)?.id == id;
            is_its_own.then_some(round).ok_or(Unreadable::Damaged("its id has changed".to_owned()))
        };
        let round = storage.read(&self.id, &format!("{ROUND}{id}"), check);
        if round.is_none() {
            let was_indexed = self.history.line(id).is_some();
            self.unlist(id);
            // At once, or a kill could leave its line to another record with this id.
            if was_indexed {
                self.history.write(storage, &self.id);
            }
        }
        round
    }

    pub(crate) fn unlist(&mut self, id: RoundId) {
        self.history.remove(id);
        self.unfinished.retain(|round| round.id != id);
    }

    fn list(&mut self, summary: Summary) {
        self.unlist(summary.id);
        if summary.standing.outcome == Outcome::UnderWay {
            let place = self.unfinished.partition_point(|round| round.began <= summary.began);
            self.unfinished.insert(place, summary);
        } else {
            self.history.add(summary);
        }
    }

    /// A key for a new slot: the save's own id, unless a copy has that.
    pub(crate) fn free_slot_key(&self, storage: &Storage, save: RoundId) -> RoundId {
        let mut keys = (0..).map(|count| RoundId(save.0.wrapping_add(count)));
        keys.find(|&key| !storage.has(&self.key(SAVE, key))).unwrap_or(save)
    }

    pub(crate) fn put_slot(
        &mut self,
        storage: &mut Storage,
        key: RoundId,
        json: String,
        summary: Summary,
    ) {
        // So that adding a slot never changes which is open.
        let open = self.open_slot(&summary.game).map(|slot| slot.key);
        if open.is_some() {
            self.set_open(storage, &summary.game, open);
        }
        storage.set(&self.key(SAVE, key), json.clone());
        self.slots.retain(|slot| slot.key != key);
        self.slots.push(Slot { key, summary, json, fingerprint: OnceLock::new() });
    }

    pub(crate) fn set_open(&mut self, storage: &mut Storage, game: &str, key: Option<RoundId>) {
        if self.open.insert(game.to_owned(), key) != Some(key) {
            storage.set_document(&self.id.key(&format!("{OPEN}{game}")), &Open { key });
        }
    }

    /// A slot that has had every action of this stage.
    pub(crate) fn slot_with(&self, game: &str, stage: &Stage) -> Option<&Slot> {
        let open = self.open_slot(game).into_iter();
        let mut slots = open.chain(self.slots.iter().filter(|slot| slot.summary.game == game));
        slots.find(|slot| {
            slot.summary.id == stage.id() && slot.stage().is_some_and(|ours| ours.includes(stage))
        })
    }
}

/// The server's id for the account whose play a profile holds. Its identity has one too, but that
/// is small, and may become lasting before the play of an earlier account has been moved out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Owner {
    pub account: String,
}
