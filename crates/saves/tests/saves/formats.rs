//! Every store and export that a release has written opens whole, for ever.

use std::collections::BTreeMap;

use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_rules::words::{OwnList, Words};
use geo_vermonter_rules::{Day, Millis, RoundId};
use geo_vermonter_saves::{Login, Reach, Request, Saves, Store, Sync};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::rig::device::Device;
use crate::rig::disk::Disk;
use crate::rig::server::{ADDRESS, Server};

const FIRST_STORE: &str = include_str!("../../../../tests/saves/format-1.json");
const FIVE_GAMES: &str = include_str!("../../../../tests/saves/five-games-1.json");
const PROFILES: &str = include_str!("../../../../tests/saves/profiles-1.json");
const FIRST_EXPORT: &str = include_str!("../../../../tests/saves/export-1.json");
const FIVE_GAMES_EXPORT: &str = include_str!("../../../../tests/saves/export-five-games-1.json");
const PROFILES_EXPORT: &str = include_str!("../../../../tests/saves/export-profiles-1.json");

pub const STORES: [&str; 3] = [FIRST_STORE, FIVE_GAMES, PROFILES];
pub const EXPORTS: [&str; 3] = [FIRST_EXPORT, FIVE_GAMES_EXPORT, PROFILES_EXPORT];

/// In a fixture, a value that is no JSON is written as a string.
pub fn disk_of(fixture: &str) -> Disk {
    let fixture = fixture.replace("{server}/api", ADDRESS);
    let values: BTreeMap<String, &RawValue> = serde_json::from_str(&fixture).unwrap();
    let text = |value: &str| serde_json::from_str(value).unwrap_or_else(|_| value.to_owned());
    Disk::holding(values.into_iter().map(|(key, value)| (key, text(value.get()))).collect())
}

/// Each record and save of an export, in a fixed order.
fn play_in(file: &str) -> Vec<String> {
    let file: Value = file.parse().unwrap();
    let parts = |list: &str, part: &'static str| {
        file[list].as_array().into_iter().flatten().map(move |line| line[part].to_string())
    };
    let mut play: Vec<_> = parts("rounds", "record").chain(parts("saves", "save")).collect();
    play.sort_unstable();
    play
}

fn settings(device: &mut Device) -> Value {
    device.document(Saves::SETTINGS).unwrap()
}

#[test]
fn every_record_and_save_of_every_store_is_exported_as_it_was_stored() {
    for store in STORES {
        let mut values = disk_of(store).values();
        values.retain(|key, _| {
            (key.contains("round/") || key.contains("save/")) && !key.contains("damaged/")
        });
        let mut stored: Vec<_> =
            values.values().map(|it| it.parse::<Value>().unwrap().to_string()).collect();
        stored.sort_unstable();
        let mut device = Device::on(disk_of(store));
        assert_eq!(play_in(&device.export(Reach::Everyone).json), stored);
        assert_eq!(device.take_warnings(), [""; 0]);
    }
}

#[test]
fn every_record_and_save_of_every_export_comes_back_as_it_was() {
    for file in EXPORTS {
        let mut device = Device::new();
        assert!(!device.take_file(file).met_damage());
        device.restart();
        let export = device.file();
        assert_eq!(play_in(&export), play_in(file));
        let [now, then] =
            [&*export, file].map(|it| it.parse::<Value>().unwrap()["settings"].take());
        assert_eq!(now, then);
    }
}

#[test]
fn the_first_store_gives_each_name_its_own_profile() {
    let mut device = Device::on(disk_of(FIRST_STORE));
    assert_eq!((device.player().name(), device.names()), ("Zoë", vec!["Wren", "Zoë"]));
    assert_eq!(device.resume_round::<Vermonter>(RoundId(0xcd)).unwrap().standing().score, 89);
    let games = json!({ "vermonter": { "challenge": "tour", "villages": true, "clues": false } });
    assert_eq!(
        settings(&mut device),
        json!({ "dark": true, "motion": false, "imagery": "usgs", "games": games })
    );
    let best = &device.high_scores("vermonter", "county", 10)[0];
    assert_eq!((best.player.name(), best.round.standing.score), ("Wren", 88));
}

#[test]
fn the_store_of_five_games_keeps_its_login_its_clock_and_its_open_games() {
    let mut device = Device::on(disk_of(FIVE_GAMES));
    assert_eq!((device.names(), device.token_for(ADDRESS)), (vec!["Zoë"], Some("a-token")));
    assert_eq!((device.finished(), device.open_city()), (vec![1, 0xab], Some("Fern Hollow")));
    assert_eq!(device.player().open_slot("elements").unwrap().summary.title, "Zirconium (40) × 1");
    let words = device.resume_round::<Words>(RoundId(0xee)).unwrap();
    assert_eq!(device.clock(&words), Some(Millis(18_000)));
    assert_eq!(settings(&mut device)["volume"], 35);
    assert!(!device.file().contains("a-token"));
}

#[test]
fn a_migration_that_is_killed_anywhere_ends_the_same_and_leaves_no_old_key() {
    for store in [FIRST_STORE, FIVE_GAMES] {
        let mut whole = Device::on(disk_of(store));
        let expected = (whole.token(), whole.export(Reach::Everyone).json);
        for disk in whole.disk.every_cut() {
            let mut device = Device::on(disk);
            assert_eq!((device.token(), device.export(Reach::Everyone).json), expected);
            let old = disk_of(store).keys();
            assert!(device.disk.keys().iter().all(|key| !old.contains(key)));
        }
    }
}

#[test]
fn in_the_first_export_play_with_no_name_is_that_of_the_only_one_named() {
    let mut device = Device::new();
    device.take_file(FIRST_EXPORT);
    assert_eq!((device.names(), device.player().tally()), (vec!["Zoë"], (11, 0)));
}

/// What the store with profiles and its export both hold.
fn check_profiles(device: &mut Device) {
    assert_eq!((device.player().name(), device.names()), ("Zoë", vec!["Wren", "Zoë"]));
    assert_eq!(
        (device.finished(), device.cities()),
        (vec![1, 0xab], vec!["Fern Hollow", "Mudville"])
    );
    assert_eq!(device.open_city(), Some("Fern Hollow"));
    assert_eq!(settings(device)["volume"], 35);
    let list = OwnList::read(b"cat\ndog\nat").unwrap();
    let words = device.resume_round::<Words>(RoundId(0xee)).unwrap();
    assert_eq!(
        (device.clock(&words), device.note(&words)),
        (Some(Millis(18_000)), Some(list.clone()))
    );
    assert_eq!(device.document("word-list"), Some(list));

    device.choose("Wren");
    assert_eq!((device.finished(), device.player().unfinished().len()), (vec![2], 1));
    assert!(device.player().has_tried_daily("vermonter", Day::FIRST) && device.holds_damage());
}

#[test]
fn the_store_with_profiles_opens_whole_with_nothing_to_mend_or_to_sync_again() {
    let mut device = Device::on(disk_of(PROFILES));
    assert_eq!((device.disk.waiting(), device.take_first_warning()), (0, false));
    assert_eq!(device.token_for(ADDRESS), Some("a-token"));
    assert_eq!(
        Sync::new(&device).next_request(&mut device),
        Some(Request::FetchRounds { after: 2 })
    );
    check_profiles(&mut device);

    let login = Server::default().log_in("Fox");
    device.log_in(Login { account: Some("77".to_owned()), ..login });
    assert_eq!(device.finished(), [9]);
}

#[test]
fn the_export_with_profiles_opens_whole() {
    let mut device = Device::new();
    device.take_file(PROFILES_EXPORT);
    check_profiles(&mut device);
}
