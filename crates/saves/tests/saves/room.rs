//! Long histories, and stores that are full.

use geo_vermonter_rules::vermonter::{Action, Vermonter};
use geo_vermonter_rules::{Millis, Origin, Record, RoundId};
use geo_vermonter_saves::{Reach, StoreState};
use serde_json::{Value, json};

use crate::rig::device::{COUNTY, Device, SYNCED};
use crate::rig::server::Server;

fn file_of(rounds: u64) -> String {
    let line = |id| {
        let origin = Origin::Random { seed: id, generator: 1 };
        let mut round =
            Record::<Vermonter>::new(RoundId(id), origin, id as i64, COUNTY.clone()).unwrap();
        round.apply(Millis(2_000), Action::Guess(COUNTY.spots[0].answer.clone())).unwrap();
        format!(r#"{{"name":"Ana","record":{}}}"#, round.to_json())
    };
    let lines: Vec<_> = (1..=rounds).map(line).collect();
    format!(
        r#"{{"geo_vermonter_export":1,"settings":{{"name":"Ana"}},"rounds":[{}]}}"#,
        lines.join(",")
    )
}

/// The bytes that a job reads from the disk and writes to it.
fn cost(device: &mut Device, job: impl FnOnce(&mut Device)) -> usize {
    let moved = |device: &Device| {
        let disk = device.disk.lock();
        disk.bytes_read + disk.bytes_written
    };
    let before = moved(device);
    job(device);
    moved(device) - before
}

#[test]
fn ten_times_the_rounds_cost_ten_times_as_much_to_import_open_and_export() {
    let [few, many] = [1_000, 10_000].map(|rounds| {
        let (file, mut device) = (file_of(rounds), Device::new());
        let import = cost(&mut device, |device| _ = device.take_file(&file));
        let open = cost(&mut device, Device::restart);
        let export = cost(&mut device, |device| {
            assert_eq!(
                device.export(Reach::Everyone).to_string(),
                format!("Exported {rounds} rounds.")
            );
        });
        assert_eq!(device.finished(), Vec::from_iter(1..=rounds));
        assert!(open < file.len(), "opening reads the records, and not just their index");
        [import, open, export]
    });
    for (few, many) in few.into_iter().zip(many) {
        assert!(many <= 11 * few, "{few} bytes, and then {many}");
    }
}

#[test]
fn playing_after_10_000_rounds_writes_next_to_none_of_them() {
    let (file, mut device) = (file_of(10_000), Device::new());
    device.take_file(&file);
    let mut round = device.begin(10_001);
    assert!(cost(&mut device, |device| device.walk(&mut round, 1)) < 1_000);
    assert!(cost(&mut device, |device| device.finish(&mut round)) < file.len() / 200);
    let latest = device.player().history().newest_first().next().unwrap();
    assert_eq!(device.place_of(latest), Some(10_001));
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let mut device = Device::new();
    let mut round = device.begin(1);
    device.commit();
    device.disk.lock().room = Some(10_000);
    let before = device.disk.values();

    let imported = device.take_file(&file_of(100));
    device.commit();
    assert!(matches!(device.store_state(), StoreState::Failing(_)));
    device.undo_import(imported);
    assert_eq!((device.disk.values(), device.names()), (before, vec!["Guest"]));

    device.finish(&mut round);
    device.restart();
    assert_eq!(device.finished(), [1]);
}

#[test]
fn an_undo_that_is_killed_leaves_what_is_left_of_the_import_under_its_players_name() {
    let mut device = Device::new();
    let imported = device.take_file(&file_of(3));
    device.commit();
    device.undo_import(imported);
    for written in 0..=device.disk.waiting() {
        let device = Device::on(device.disk.cut_off(written, written));
        assert!(device.player().name() == "Ana" || device.finished().is_empty());
    }
}

#[test]
fn deleting_a_round_or_a_saved_game_makes_room_for_the_play_that_was_waiting() {
    let mut device = Device::of_guest("Ana");
    device.win([1]);
    device.name_city(7, "Fern Hollow");
    device.commit();
    device.disk.fill();
    device.win([2]);
    device.commit();
    assert!(matches!(device.store_state(), StoreState::Failing(_)));

    device.delete_round(RoundId(1));
    device.delete_slot(RoundId(7));
    device.commit();
    assert_eq!(device.store_state(), StoreState::Written);
    device.restart();
    assert_eq!((device.finished(), device.cities().len()), (vec![2], 0));
}

#[test]
fn what_is_kept_for_a_later_release_can_be_imported_again_after_an_undo() {
    let mut file: Value = file_of(1).parse().unwrap();
    file["rounds"][0]["record"]["game"] = json!("chess");
    let mut device = Device::of_guest("Ana");
    let imported = device.take_file(&file.to_string());
    device.undo_import(imported);
    device.take_file(&file.to_string());
    assert!(device.file().contains("chess"));
}

#[test]
fn play_and_syncs_between_an_import_and_its_undo_are_not_lost_or_misled() {
    let mut server = Server::default();
    let [mut phone, mut laptop] = [(); 2].map(|()| Device::logged_in(&mut server, "Ana"));
    phone.win([2]);
    phone.sync(&mut server);
    let mut round = laptop.begin(1);
    let imported = laptop.take_file(&file_of(2));
    // It is on the same page of the index as the round that the import has finished.
    laptop.win([257]);
    laptop.undo_import(imported);
    assert_eq!((laptop.finished(), laptop.player().unfinished().len()), (vec![257], 1));
    laptop.finish(&mut round);

    let imported = laptop.take_file(&file_of(2));
    laptop.sync(&mut server);
    laptop.undo_import(imported);
    assert_eq!((laptop.sync(&mut server), laptop.finished()), (SYNCED, vec![1, 2, 257]));
}
