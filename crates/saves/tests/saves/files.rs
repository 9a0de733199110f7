//! Reading whatever is given as an export, a store or a name.

use geo_vermonter_saves::{Archive, BadArchive, MAX_NAME_CHARS, Reach, Store, tidy_name};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::formats::{EXPORTS, STORES, disk_of};
use crate::rig::device::Device;

fn fault(bytes: impl AsRef<[u8]>) -> BadArchive {
    Archive::read(bytes.as_ref()).err().unwrap()
}

fn garble(text: &str, at: prop::sample::Index, scrap: &str) -> String {
    let at = text.floor_char_boundary(at.index(text.len()));
    format!("{}{scrap}{}", &text[..at], &text[text.ceil_char_boundary(at + 1)..])
}

/// An export can always be read back, and has all that it came from.
fn check_export(device: &mut Device) {
    let export = device.export(Reach::Everyone);
    assert_eq!(device.count_missing(&Archive::read(export.json.as_bytes()).unwrap()), 0);
}

#[test]
fn a_file_that_cannot_be_imported_is_told_why() {
    let file = EXPORTS[0];
    assert_eq!(fault(" \n"), BadArchive::Empty);
    for other in [&b"Dear diary"[..], b"[1]", b"{\"rounds\":[]}", b"\x89PNG\r\n"] {
        assert_eq!(fault(other), BadArchive::NotAnExport);
    }
    assert_eq!(fault(&file[..2000]), BadArchive::CutShort);
    assert_eq!(fault(file.replacen("\"rounds\":[", "\"rounds\"[", 1)), BadArchive::Damaged(3));
    assert_eq!(fault(file.replacen(":1,", ":2,", 1)), BadArchive::Newer);
    let latin_1: Vec<_> = file.chars().map(|letter| letter as u8).collect();
    assert_eq!(fault(latin_1), BadArchive::NotText);
    assert_eq!(fault(vec![0; Archive::MAX_BYTES + 1]), BadArchive::TooLarge);
    let players = vec![json!({}); 1001];
    let crowd =
        json!({ "geo_vermonter_export": 1, "settings": {}, "rounds": [], "players": players });
    assert_eq!(fault(crowd.to_string()), BadArchive::TooManyPlayers);
}

#[test]
fn an_export_is_the_same_after_an_editor_has_saved_it() {
    for file in EXPORTS {
        let mut device = Device::new();
        device.take_file(file);
        let expected: Value = device.file().parse().unwrap();
        let edited = format!("\u{feff}{:#}", file.parse::<Value>().unwrap()).replace('\n', "\r\n");
        let utf_16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [edited.as_bytes(), &utf_16] {
            assert!(Archive::is_begun_by(&bytes[..101]));
            let mut device = Device::new();
            device.import(Archive::read(bytes).unwrap());
            assert_eq!(device.file().parse::<Value>().unwrap(), expected);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn no_other_bytes_are_taken_for_an_export(bytes: Vec<u8>) {
        prop_assert!(Archive::read(&bytes).is_err() && !Archive::is_begun_by(&bytes));
    }

    #[test]
    fn a_garbled_export_is_refused_or_takes_nothing_away(
        file in prop::sample::select(&EXPORTS[..]),
        at: prop::sample::Index,
        scrap in "[-0-9\",:{}a-z/]{0,2}",
    ) {
        if let Ok(archive) = Archive::read(garble(file, at, &scrap).as_bytes()) {
            let mut device = Device::of_guest("Zoë");
            device.win([99]);
            device.import(archive);
            device.restart();
            prop_assert!(device.finished().contains(&99));
            check_export(&mut device);
        }
    }

    #[test]
    fn one_garbled_value_in_a_store_costs_at_most_itself(
        store in prop::sample::select(&STORES[..]),
        key: prop::sample::Index,
        at: prop::sample::Index,
        scrap in "[-0-9\",:{}a-z/]{0,2}",
    ) {
        let count = |device: &mut Device| {
            let file: Value = device.export(Reach::Everyone).json.parse().unwrap();
            ["rounds", "saves"].map(|list| file[list].as_array().unwrap().len()).iter().sum::<usize>()
        };
        let disk = disk_of(store);
        let key = key.get(&disk.keys()).clone();
        disk.spoil(&key, |text| Some(garble(text, at, &scrap)));
        let mut device = Device::on(disk);
        let at_risk = usize::from(key.contains("round/") || key.contains("save/"));
        prop_assert!(count(&mut device) + at_risk >= count(&mut Device::on(disk_of(store))));
        check_export(&mut device);
    }

    #[test]
    fn a_tidy_name_is_short_and_on_one_line_and_stays_as_it_is(typed in "[aé \n\t\0]{0,40}|.{0,40}") {
        let name = tidy_name(&typed);
        prop_assert!(name.chars().count() <= MAX_NAME_CHARS);
        prop_assert!(name == name.trim() && !name.contains("  ") && !name.contains(char::is_control));
        prop_assert_eq!(name.is_empty(), typed.chars().all(|c| c.is_whitespace() || c.is_control()));
        prop_assert_eq!(tidy_name(&name), name);
    }
}
