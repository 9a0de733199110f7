//! All saved data as one JSON file, and merging such a file back in.

mod kinship;
mod slots;

use std::fmt;

use geo_vermonter_rules::{Outcome, RoundId, Summary, Unreadable};
use serde::Deserialize;
use serde_json::{Value, json};

use super::history::{Finished, tidy_name};
use super::rounds::round_key;
use super::storage::Loaded;
use super::widgets::count;
use super::{History, Settings, Storage, settings};
use kinship::{Kinship, fork};

const FORMAT: u64 = 1;
/// The key that marks a file as ours, and holds its format.
const MARK: &str = "geo_vermonter_export";
const NOT_AN_EXPORT: &str = "the file is not an export of Geo Vermonter";
/// Over 100,000 rounds.
pub(crate) const MAX_BYTES: usize = 100_000_000;

pub(crate) struct Export {
    pub json: String,
    rounds: usize,
    saves: usize,
    left_out: usize,
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Exported {}{}.", count(self.rounds, "round", "rounds"), and_saves(self.saves))?;
        match self.left_out {
            0 => Ok(()),
            left_out => write!(f, " Left out {left_out} that this version cannot open."),
        }
    }
}

fn and_saves(saves: usize) -> String {
    if saves == 0 {
        String::new()
    } else {
        format!(" and {}", count(saves, "saved game", "saved games"))
    }
}

pub(crate) fn export(storage: &mut Storage, history: &mut History) -> Export {
    history.catch_up(storage);
    let mut named: Vec<_> =
        history.newest_first().map(|round| (round.id, round.name.clone())).collect();
    named.reverse();
    let unfinished = Summary::GAMES.iter().flat_map(|game| storage.unfinished(game));
    named.extend(unfinished.map(|id| (id, String::new())));

    let line = |(id, name): &(RoundId, String)| match stored(storage, *id) {
        Loaded::Found(record) => Some(json!({ "name": name, "record": record }).to_string()),
        _ => None,
    };
    let lines: Vec<_> = named.iter().filter_map(line).collect();
    let saves = slots::export(storage);
    let settings = json!(storage.load_or_default::<Settings>(settings::KEY));
    let json = format!(
        "{{\"{MARK}\":{FORMAT},\n\"settings\":{settings},\n\"rounds\":[\n{}\n],\n\"saves\":[\n{}\n]}}\n",
        lines.join(",\n"),
        saves.iter().flatten().cloned().collect::<Vec<_>>().join(",\n"),
    );
    let (kept, left_out) = (saves.iter().flatten().count(), named.len() - lines.len());
    Export { json, rounds: lines.len(), saves: kept, left_out: left_out + saves.len() - kept }
}

/// A record as it is stored, if it can be opened.
pub(super) fn record_json(storage: &mut Storage, id: RoundId) -> Option<String> {
    match storage.load_with(&round_key(id), "A saved round", |json| {
        Summary::of_json(json).map(|_| json.to_owned())
    }) {
        Loaded::Found(json) => Some(json),
        _ => None,
    }
}

/// Whether these are the first bytes of an export.
#[allow(dead_code, reason = "browsers replace no files")]
pub(crate) fn begins_one(head: &[u8]) -> bool {
    String::from_utf8_lossy(head).contains(MARK)
}

/// A file that has been checked from end to end.
pub(crate) struct Archive {
    settings: Option<Settings>,
    rounds: Vec<(Value, Finished)>,
    saves: Vec<slots::Checked>,
}

pub(crate) struct Merged {
    new: usize,
    new_saves: usize,
    known: usize,
}

impl fmt::Display for Merged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Imported {}{}; {} already here.",
            count(self.new, "round", "rounds"),
            and_saves(self.new_saves),
            count(self.known, "was", "were")
        )
    }
}

impl Archive {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Contents {
            settings: Settings,
            rounds: Vec<Entry>,
            #[serde(default)]
            saves: Vec<slots::Entry>,
        }
        #[derive(Deserialize)]
        struct Entry {
            name: String,
            record: Value,
        }

        if bytes.len() > MAX_BYTES {
            return Err("the file is over the limit of 100 MB".to_owned());
        }
        let text = decode(bytes).ok_or("the file is not UTF-8 or UTF-16 text")?;
        let text = text.trim_start_matches('\u{feff}');
        let file: Value = serde_json::from_str(text).map_err(|error| match text.trim() {
            "" => "the file is empty".to_owned(),
            _ if !text.contains(MARK) => NOT_AN_EXPORT.to_owned(),
            _ if error.is_eof() => "the file is cut short".to_owned(),
            _ => format!("the file is damaged at line {}", error.line()),
        })?;
        match file[MARK].as_u64() {
            Some(FORMAT) => {}
            Some(2..) => return Err(Unreadable::Newer.to_string()),
            _ => return Err(NOT_AN_EXPORT.to_owned()),
        }
        let contents: Contents = serde_json::from_value(file)
            .map_err(|error| format!("the file is damaged ({error})"))?;
        let check = |(number, Entry { name, record })| match Summary::of_json(&record.to_string()) {
            Ok(summary) => Ok((record, Finished { summary, name: tidy_name(&name) })),
            Err(cause) => Err(format!("round {number} of the file cannot be opened: {cause}")),
        };
        let rounds = (1_u32..).zip(contents.rounds).map(check).collect::<Result<_, _>>()?;
        Ok(Self {
            settings: Some(Settings {
                name: tidy_name(&contents.settings.name),
                ..contents.settings
            }),
            rounds,
            saves: slots::check(contents.saves)?,
        })
    }

    /// One player's rounds, as a server sends them.
    pub(super) fn of_records(name: &str, records: &[String]) -> Result<Self, Unreadable> {
        let check = |json: &String| {
            Ok((
                serde_json::from_str(json)?,
                Finished { summary: Summary::of_json(json)?, name: tidy_name(name) },
            ))
        };
        let rounds = records.iter().map(check).collect::<Result<_, Unreadable>>()?;
        Ok(Self { settings: None, rounds, saves: Vec::new() })
    }

    /// Adds what is new and takes nothing away. Settings are taken only where none were ever saved.
    pub(crate) fn merge_into(self, storage: &mut Storage, history: &mut History) -> Merged {
        let (mut merged, mut finished) = (Merged { new: 0, new_saves: 0, known: 0 }, Vec::new());
        for save in self.saves {
            *if save.merge_into(storage) { &mut merged.new_saves } else { &mut merged.known } += 1;
        }
        for (mut record, mut round) in self.rounds {
            let mut kinship = Kinship::of(&record, stored(storage, round.id));
            if kinship == Kinship::Diverged {
                fork(&mut record, &mut round.summary);
                kinship = Kinship::of(&record, stored(storage, round.id));
            }
            let under_way = round.standing.outcome == Outcome::UnderWay;
            if kinship == Kinship::Ahead {
                storage.save_json(&round_key(round.id), record.to_string());
                storage.set_unfinished(&round.game, round.id, under_way);
                merged.new += 1;
            } else {
                merged.known += 1;
            }
            finished.extend((!under_way).then_some(round));
        }
        history.add(storage, finished);
        if let Some(settings) = self.settings
            && matches!(storage.load::<Settings>(settings::KEY), Loaded::Absent)
        {
            storage.save(settings::KEY, &settings);
        }
        merged
    }
}

fn stored(storage: &mut Storage, id: RoundId) -> Loaded<Value> {
    storage.load_with(&round_key(id), "A saved round", |json| {
        Summary::of_json(json)?;
        Ok(serde_json::from_str(json)?)
    })
}

/// Notepad and PowerShell may have saved it as UTF-16.
fn decode(bytes: &[u8]) -> Option<String> {
    let order: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    String::from_utf16(&bytes.as_chunks().0.iter().copied().map(order).collect::<Vec<_>>()).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const FORMAT_1: &[u8] = include_bytes!("../../../tests/saves/export-1.json");

    proptest! {
        #![proptest_config(proptest::test_runner::Config { cases: 100, ..crate::seeded() })]

        #[test]
        fn a_mangled_file_is_refused_or_keeps_every_score(at in 0..FORMAT_1.len(), put: u8) {
            let scores = |archive: Archive| -> Vec<_> { archive.rounds.iter().map(|(_, round)| round.standing).collect() };
            let mut mangled = FORMAT_1.to_vec();
            mangled[at] = put;
            if let Ok(archive) = Archive::read(&mangled) {
                prop_assert_eq!(scores(archive), scores(Archive::read(FORMAT_1).unwrap()));
            }
        }
    }
}
