//! One bad value never costs another.

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_saves::{Archive, Reach, Sync};

use crate::rig::device::{Device, SYNCED};
use crate::rig::disk::{cut_short, from_a_later_release};
use crate::rig::server::Server;

const ROUND_2: &str = "round/0000000000000002";

#[test]
fn one_flipped_bit_costs_one_round_and_an_earlier_backup_is_seen_to_have_more() {
    let mut device = Device::of_guest("Ana");
    device.win(1..=50);
    let backup = device.file();
    let archive = Archive::read(backup.as_bytes()).unwrap();
    assert_eq!(device.count_missing(&archive), 0);

    device.spoil(ROUND_2, |json| Some(json.replace("\"score\":100", "\"score\":101")));
    let export = device.export(Reach::Everyone);
    assert_eq!(
        export.to_string(),
        "Exported 49 rounds. The file also has 1 item that this version cannot open."
    );
    assert!(export.met_damage && device.holds_damage());
    assert_eq!(device.count_missing(&archive), 1);
    assert_eq!(device.take_file(&backup).to_string(), "Imported 1 round; 49 were already here.");
}

#[test]
fn an_index_that_is_cut_short_or_gone_is_rebuilt_and_rounds_still_go_up() {
    for spoil in [cut_short, |_: &str| None] {
        let mut server = Server::default();
        let mut device = Device::logged_in(&mut server, "Ana");
        device.win(1..=100);
        assert_eq!(device.sync(&mut server), SYNCED);
        device.win(101..=105);
        device.disk.keys_with("/index/").iter().for_each(|key| device.disk.spoil(key, spoil));
        device.restart();

        assert_eq!(device.finished(), Vec::from_iter(1..=105));
        assert_eq!(device.export(Reach::Everyone).to_string(), "Exported 105 rounds.");
        assert!(device.take_warnings().is_empty());
        assert_eq!(device.sync(&mut server), SYNCED);
        assert_eq!(server.account("Ana").rounds.len(), 105);
    }
}

#[test]
fn a_damaged_round_is_set_aside_once_however_often_it_is_exported_and_imported() {
    let mut device = Device::of_guest("Ana");
    device.win(1..=3);
    device.spoil(ROUND_2, cut_short);
    let text = device.disk.values()[&device.disk.keys_with(ROUND_2)[0]].clone();
    let mut warnings = Vec::new();
    for _ in 0..5 {
        let file = device.file();
        assert!(!device.take_file(&file).met_damage());
        warnings.extend(device.take_warnings());
        device.restart();
    }
    let copies = device.disk.keys_with("damaged/");
    assert_eq!((copies.len(), &device.disk.values()[&copies[0]]), (1, &text));
    assert_eq!(warnings, ["1 saved item is damaged, and set aside. The rest is safe."]);
}

#[test]
fn an_accounts_round_that_is_damaged_or_gone_comes_back_from_the_server() {
    for spoil in [cut_short, |_: &str| None] {
        let mut server = Server::default();
        let mut device = Device::logged_in(&mut server, "Ana");
        device.win(1..=3);
        // The second moves the cursor past them.
        assert_eq!([(); 2].map(|()| device.sync(&mut server)), [SYNCED; 2]);
        device.spoil(ROUND_2, spoil);
        assert!(device.resume_round::<Vermonter>(RoundId(2)).is_none());
        assert_eq!(device.sync(&mut server), SYNCED);
        assert!(device.resume_round::<Vermonter>(RoundId(2)).is_some());
    }
}

#[test]
fn damage_that_is_found_while_a_page_is_on_its_way_is_mended_too() {
    let mut server = Server::default();
    let mut device = Device::logged_in(&mut server, "Ana");
    device.win(1..=3);
    assert_eq!([(); 2].map(|()| device.sync(&mut server)), [SYNCED; 2]);
    device.spoil(ROUND_2, cut_short);

    let mut sync = Sync::new(&device);
    let request = sync.next_request(&mut device).unwrap();
    let answer = server.answer(&device.token(), &request);
    assert!(device.resume_round::<Vermonter>(RoundId(2)).is_none());
    sync.take_answer(&mut device, answer);
    assert_eq!((device.go_on(&mut sync, &mut server), device.finished()), (SYNCED, vec![1, 2, 3]));
}

#[test]
fn a_save_of_a_later_release_is_never_written_over_and_is_exported() {
    let mut device = Device::of_guest("Ana");
    device.name_city(7, "Fern Hollow");
    device.spoil("save/0000000000000007", from_a_later_release);
    let key = device.disk.keys_with("/save/").remove(0);
    let text = device.disk.values()[&key].clone();
    assert!(device.take_warnings()[0].contains("newer version"));

    device.name_city(7, "Mudville");
    assert_eq!((device.cities(), &device.disk.values()[&key]), (vec!["Mudville"], &text));
    let mut other = Device::new();
    other.take_file(&device.file());
    assert!(other.disk.values().values().any(|value| *value == text));
}

#[test]
fn a_guest_whose_name_is_damaged_keeps_their_play_apart_from_a_newcomers() {
    let mut device = Device::of_guest("Ana");
    device.win([1]);
    device.spoil("/profile", cut_short);
    assert_eq!((device.player().name(), device.finished()), ("Unknown player", vec![1]));
    device.log_out();
    assert!(device.finished().is_empty());
}

#[test]
fn a_guest_whose_name_cannot_be_read_is_not_taken_for_the_one_with_none() {
    let mut device = Device::of_guest("Ana");
    device.win([1]);
    device.spoil("/profile", from_a_later_release);
    device.log_out();
    assert!(device.finished().is_empty());
}

#[test]
fn no_damage_opens_an_accounts_play_to_a_guest() {
    let mut server = Server::default();
    for key in ["device", "/profile"] {
        let mut device = Device::logged_in(&mut server, "Ana");
        device.win([1]);
        device.spoil(key, cut_short);
        assert!(device.players().all(|profile| profile.tally() == (0, 0)), "{key}");
        device.log_in(server.log_in("Ana"));
        assert_eq!(device.finished(), [1]);
    }
}
