//! The export file, and the file of an account's data that a server gives.

use std::collections::{BTreeMap, HashMap};

use geo_vermonter_rules::{Millis, RoundId};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::merge::{ProfileContents, RoundEntry, SaveEntry};
use crate::players::MAX_PLAYERS;
use crate::profile::{Deleted, Identity, SETTINGS};
use crate::profile_id::name_key;

pub(crate) const FORMAT: u64 = 1;
/// The key that marks a file as ours, and holds its format.
pub(crate) const MARK: &str = "geo_vermonter_export";

/// Why a file cannot be imported.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadArchive {
    /// It has too many bytes.
    #[error("the file is over the limit of 100 MB")]
    TooLarge,
    /// It has too many names.
    #[error("the file has over 1,000 players")]
    TooManyPlayers,
    /// It has bytes that are no text.
    #[error("the file is not UTF-8 or UTF-16 text")]
    NotText,
    /// It has nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is some other file.
    #[error("the file is not an export of Geo Vermonter")]
    NotAnExport,
    /// Its end is missing.
    #[error("the file is cut short")]
    CutShort,
    /// It stops making sense on this line.
    #[error("the file is damaged at line {0}")]
    Damaged(usize),
    /// Its format is a later one.
    #[error("it was saved by a newer version of the game")]
    Newer,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerLine {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    pub documents: BTreeMap<String, Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<(RoundId, Deleted)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RoundLine<'a> {
    pub name: String,
    /// A place in `players`; the first if it is left out.
    #[serde(default, skip_serializing_if = "is_first")]
    pub player: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Value>,
    #[serde(borrow)]
    pub record: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SaveLine<'a> {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_first")]
    pub player: usize,
    pub open: bool,
    #[serde(borrow)]
    pub save: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct UnreadableLine {
    #[serde(default, skip_serializing_if = "is_first")]
    pub player: usize,
    pub key: String,
    pub text: String,
}

fn is_first(player: &usize) -> bool {
    *player == 0
}

#[derive(Deserialize)]
struct ExportFile<'a> {
    settings: serde_json::Map<String, Value>,
    #[serde(default)]
    players: Vec<PlayerLine>,
    #[serde(borrow)]
    rounds: Vec<RoundLine<'a>>,
    #[serde(default, borrow)]
    saves: Vec<SaveLine<'a>>,
    #[serde(default)]
    unreadable: Vec<UnreadableLine>,
}

#[derive(Deserialize)]
struct AccountFile<'a> {
    account: Identity,
    #[serde(borrow)]
    records: Vec<&'a RawValue>,
    #[serde(borrow)]
    kept_records: Vec<&'a RawValue>,
    #[serde(borrow)]
    saves: Vec<&'a RawValue>,
    #[serde(borrow)]
    kept_saves: Vec<&'a RawValue>,
}

/// The play in a file, player by player. The first is whoever made the file.
pub struct Archive {
    pub(crate) players: Vec<(Identity, ProfileContents)>,
}

impl Archive {
    /// Whether a file begins as an export does, which is quick to tell.
    pub fn seems_to_begin(bytes: &[u8]) -> bool {
        geo_vermonter_text::decode(&bytes[..bytes.len().min(200)]).text.contains(MARK)
    }

    /// Over 100,000 rounds.
    pub const MAX_BYTES: usize = 100_000_000;

    /// Whether these are the first bytes of an export.
    pub fn is_begun_by(head: &[u8]) -> bool {
        geo_vermonter_text::decode(head).text.contains(MARK)
    }

    /// Its rounds and saves are checked later, one by one.
    pub fn read(bytes: &[u8]) -> Result<Self, BadArchive> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(BadArchive::TooLarge);
        }
        let decoded = geo_vermonter_text::decode(bytes);
        let text = &*decoded.text;
        let fault = |error: serde_json::Error| match text.trim() {
            "" => BadArchive::Empty,
            _ if !text.contains(MARK) && !text.contains("\"records\"") => BadArchive::NotAnExport,
            _ if error.is_eof() => BadArchive::CutShort,
            _ => BadArchive::Damaged(error.line()),
        };
        let parts: HashMap<String, &RawValue> = serde_json::from_str(text).map_err(fault)?;
        let format = |key| parts.get(key).and_then(|value| value.get().parse::<u64>().ok());
        let of_account = parts.contains_key("account") && parts.contains_key("records");
        let archive = match format(if of_account { "format" } else { MARK }) {
            Some(2..) => return Err(BadArchive::Newer),
            Some(FORMAT) if decoded.has_errors => return Err(BadArchive::NotText),
            Some(FORMAT) if of_account => {
                Self::of_account(serde_json::from_str(text).map_err(fault)?)
            }
            Some(FORMAT) => Self::of_export(serde_json::from_str(text).map_err(fault)?),
            _ => return Err(BadArchive::NotAnExport),
        };
        (archive.players.len() <= MAX_PLAYERS).then_some(archive).ok_or(BadArchive::TooManyPlayers)
    }

    fn of_account(file: AccountFile) -> Self {
        let round = |record| RoundEntry { json: compact(record), ..RoundEntry::default() };
        let save = |open| move |save| SaveEntry { json: compact(save), open };
        let kept = file.kept_saves.into_iter().rev().map(save(false));
        let play = ProfileContents {
            rounds: file.records.into_iter().chain(file.kept_records).map(round).collect(),
            saves: file.saves.into_iter().map(save(true)).chain(kept).collect(),
            ..ProfileContents::default()
        };
        Self { players: vec![(Identity { name: file.account.name, ..Identity::default() }, play)] }
    }

    fn of_export(mut file: ExportFile) -> Self {
        let owner = file.settings.remove("name").and_then(|name| name.as_str().map(str::to_owned));
        let names =
            file.rounds.iter().map(|it| &*it.name).chain(file.saves.iter().map(|it| &*it.name));
        let by_name =
            file.players.is_empty().then(|| ByName::new(&owner.unwrap_or_default(), names));
        let of_line = |PlayerLine { name, server, documents, deleted }| {
            (
                Identity { name, server, ..Identity::default() },
                ProfileContents { documents, deleted, ..ProfileContents::default() },
            )
        };
        let mut players = match &by_name {
            Some(by_name) => by_name.players(),
            None => file.players.into_iter().map(of_line).collect(),
        };
        if !file.settings.is_empty() {
            players[0].1.documents.insert(SETTINGS.to_owned(), file.settings.into());
        }
        let count = players.len();
        let listed = |player: usize| if player < count { player } else { 0 };
        for RoundLine { name, player, clock, note, record } in file.rounds {
            let json = compact(record);
            let player = by_name.as_ref().map_or(listed(player), |it| it.of_round(&name, &json));
            players[player].1.rounds.push(RoundEntry { json, clock, note });
        }
        for SaveLine { name, player, open, save } in file.saves {
            let player = by_name.as_ref().map_or(listed(player), |it| it.of_name(&name));
            players[player].1.saves.push(SaveEntry { json: compact(save), open });
        }
        for UnreadableLine { player, key, text } in file.unreadable {
            players[listed(player)].1.unreadable.push((key, text));
        }
        Self { players }
    }
}

/// An editor may have indented it.
fn compact(json: &RawValue) -> String {
    let text = json.get();
    let tidied = text.contains('\n').then(|| serde_json::from_str::<Value>(text).ok()).flatten();
    tidied.map_or_else(|| text.to_owned(), |value| value.to_string())
}

/// The players of a store or a file from before there were profiles: one for each name on a score.
pub(crate) struct ByName {
    /// The one that was last used comes first.
    names: Vec<String>,
    places: HashMap<String, usize>,
}

impl ByName {
    pub(crate) fn new<'a>(owner: &str, names: impl Iterator<Item = &'a str>) -> Self {
        let mut all = Self { names: Vec::new(), places: HashMap::new() };
        all.add(owner);
        names.filter(|name| !name_key(name).is_empty()).for_each(|name| all.add(name));
        // Where only one name was ever given, play with no name is that player's too.
        if all.names.len() > 1 {
            all.add("");
        }
        all
    }

    pub(crate) fn players(&self) -> Vec<(Identity, ProfileContents)> {
        let identity = |name: &String| Identity { name: name.clone(), ..Identity::default() };
        self.names.iter().map(|name| (identity(name), ProfileContents::default())).collect()
    }

    pub(crate) fn of_name(&self, name: &str) -> usize {
        self.places.get(&name_key(name)).copied().unwrap_or(0)
    }

    /// An unfinished round had no name yet.
    pub(crate) fn of_round(&self, name: &str, json: &str) -> usize {
        let is_unfinished = || {
            serde_json::from_str(json)
                .is_ok_and(|it: Value| it["standing"]["outcome"] == "under_way")
        };
        if name.is_empty() && is_unfinished() { 0 } else { self.of_name(name) }
    }

    fn add(&mut self, name: &str) {
        if *self.places.entry(name_key(name)).or_insert(self.names.len()) == self.names.len() {
            self.names.push(name.to_owned());
        }
    }
}
