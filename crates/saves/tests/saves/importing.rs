//! Taking play from one device to another in a file.

use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_rules::words::OwnList;
use geo_vermonter_rules::{Origin, RoundId};
use geo_vermonter_saves::{Reach, Saves};
use serde_json::{Value, json};

use crate::rig::device::Device;
use crate::rig::server::Server;

/// Two rounds, one that is unfinished and two cities; and Ben's round.
fn family() -> Device {
    let mut device = Device::of_guest("Ben");
    device.win([4]);
    device.add_guest("Ana").unwrap();
    device.win([1, 2]);
    let mut round = device.begin(3);
    device.walk(&mut round, 1);
    device.name_city(8, "Mudville");
    device.choose_slot("city", None);
    device.name_city(7, "Fern Hollow");
    device
}

fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut file = file.parse().unwrap();
    edit(&mut file);
    file.to_string()
}

#[test]
fn each_player_in_a_file_gets_their_own_play_once() {
    let (file, mut device) = (family().file(), Device::new());
    assert_eq!(
        device.take_file(&file).to_string(),
        "Imported 4 rounds and 2 saved games; 0 were already here. You are now playing as Ana. \
         The play of Ben is under Who Is Playing?"
    );
    assert_eq!((device.finished(), device.open_city()), (vec![1, 2], Some("Fern Hollow")));
    assert_eq!(device.take_file(&file).to_string(), "Imported 0 rounds; 6 were already here.");
    device.choose("Ben");
    assert_eq!((device.finished(), device.open_city()), (vec![4], None));
}

#[test]
fn an_import_that_is_killed_anywhere_is_whole_after_a_second() {
    let (file, mut device) = (family().file(), Device::new());
    device.commit();
    device.take_file(&file);
    for disk in device.disk.every_cut() {
        let mut device = Device::on(disk);
        device.take_file(&file);
        assert_eq!((device.names(), device.finished()), (vec!["Ana", "Ben"], vec![1, 2]));
        assert_eq!(device.player().unfinished()[0].id, RoundId(3));
        assert_eq!((device.player().tally(), device.open_city()), ((3, 2), Some("Fern Hollow")));
    }
}

#[test]
fn an_unfinished_round_is_offered_at_once() {
    let mut device = Device::of_guest("Ana");
    let before = device.generation();
    device.take_file(&family().file());
    assert!(device.generation() > before);
    assert_eq!(device.player().unfinished()[0].standing.score, 99);
}

#[test]
fn a_record_of_older_rules_opens_with_its_stored_standing() {
    let file = edited(&family().file(), |file| {
        let record = &mut file["rounds"][0]["record"];
        (record["rules"], record["standing"]["score"]) = (json!(0), json!(120));
    });
    let mut device = Device::new();
    assert!(!device.take_file(&file).met_damage());
    device.restart();
    assert_eq!(device.high_scores("vermonter", "county", 1)[0].round.standing.score, 120);
    assert_eq!(device.resume_round::<Vermonter>(RoundId(1)).unwrap().standing().score, 120);
}

#[test]
fn a_round_that_cannot_be_opened_holds_up_no_other_and_is_kept() {
    let file = edited(&family().file(), |file| {
        file["rounds"][0]["record"]["standing"]["score"] = json!(120);
        file["rounds"][1]["record"]["game"] = json!("chess");
    });
    let mut device = Device::of_guest("Ana");
    let imported = device.take_file(&file);
    let report = imported.to_string();
    assert!(imported.met_damage() && report.starts_with("Imported 2 rounds and 2 saved games"));
    assert!(
        report.contains("1 is kept for a newer version") && report.contains("Set aside 1 item")
    );
    assert!(device.export(Reach::Everyone).to_string().contains("also has 2 items"));
}

#[test]
fn the_player_is_told_of_settings_that_differ_and_can_take_them() {
    let mut first = Device::of_guest("Ana");
    let list = OwnList::read(b"cat\ndog").unwrap();
    first.set_document(Saves::SETTINGS, &json!({ "dark": true }));
    first.set_document("word-list", &list);

    let mut second = Device::new();
    second.set_document(Saves::SETTINGS, &json!({ "dark": false }));
    let mut imported = second.take_file(&first.file());
    assert!(imported.to_string().ends_with("playing as Ana. You keep your own settings."));
    assert_eq!(second.document("word-list"), Some(list));
    assert_eq!(second.document(Saves::SETTINGS), Some(json!({ "dark": false })));
    second.take_documents(&mut imported);
    assert_eq!(second.document(Saves::SETTINGS), Some(json!({ "dark": true })));
}

#[test]
fn a_round_that_was_played_on_in_two_places_is_kept_twice_and_ranked_once() {
    let (mut first, mut second) = (family(), Device::new());
    second.take_file(&first.file());
    for (device, steps) in [(&mut first, 1), (&mut second, 2)] {
        let mut round = device.resume_round(RoundId(3)).unwrap();
        device.walk(&mut round, steps);
        device.finish(&mut round);
    }
    let file = second.file();
    assert!(first.take_file(&file).to_string().starts_with("Imported 1 round;"));
    assert!(first.take_file(&file).to_string().starts_with("Imported 0 rounds;"));
    let rounds = first.player().history().newest_first().filter(|round| round.began == 3);
    let mut rounds: Vec<_> =
        rounds.map(|it| (it.standing.score, it.origin == Origin::Repeat)).collect();
    rounds.sort_unstable();
    assert_eq!(rounds, [(97, true), (98, false)]);
}

#[test]
fn a_saved_game_is_never_replaced_and_an_earlier_stage_is_not_added() {
    let mut device = family();
    let earlier = device.file();
    device.name_city(7, "Fernville");
    let later = device.file();
    device.take_file(&earlier);
    assert_eq!(device.cities(), ["Fernville", "Mudville"]);

    let mut other = family();
    other.take_file(&later);
    assert_eq!(other.cities(), ["Fern Hollow", "Fernville", "Mudville"]);
    assert_eq!(other.open_city(), Some("Fern Hollow"));
}

#[test]
fn a_backup_adds_nothing_for_a_player_who_has_changed_their_name_since() {
    let mut device = family();
    let file = device.file();
    device.rename_guest("Annie").unwrap();
    assert_eq!(device.take_file(&file).to_string(), "Imported 0 rounds; 6 were already here.");
    assert_eq!(device.names(), ["Annie", "Ben"]);
}

#[test]
fn somebody_elses_file_does_not_go_to_the_account_that_is_playing() {
    let mut device = Device::logged_in(&mut Server::default(), "Cy");
    device.take_file(&family().file());
    assert_eq!((device.player().tally(), device.names()), ((0, 0), vec!["Ana", "Ben", "Cy"]));
}

#[test]
fn the_file_of_an_accounts_data_is_imported_with_the_copies_that_the_server_kept() {
    let export: Value = family().file().parse().unwrap();
    let [rounds, saves] = [("rounds", "record"), ("saves", "save")].map(|(list, part)| {
        Vec::from_iter(export[list].as_array().unwrap().iter().map(|it| &it[part]))
    });
    let file = json!({
        "format": 1,
        "account": { "name": "Ana", "joined": 0, "last_game": null },
        "records": [rounds[0]], "kept_records": [rounds[1]],
        "saves": [saves[1]], "kept_saves": [saves[0]],
    });
    for mut device in [Device::new(), Device::logged_in(&mut Server::default(), "Ana")] {
        device.take_file(&file.to_string());
        assert_eq!((device.names(), device.finished()), (vec!["Ana"], vec![1, 2]));
        assert_eq!((device.cities().len(), device.open_city()), (2, Some("Fern Hollow")));
    }
}

#[test]
fn an_export_has_no_login_and_says_when_it_leaves_an_account_out() {
    let mut device = Device::logged_in(&mut Server::default(), "Ana");
    device.win([1]);
    assert!(!device.export(Reach::Everyone).json.contains(&device.token()));
    device.log_out();
    assert_eq!(device.export(Reach::Everyone).to_string(), "Exported 1 round.");
    assert_eq!(
        device.export(Reach::OpenProfiles).to_string(),
        "Exported 0 rounds. It leaves out 1 account that is logged out."
    );
}

#[test]
fn two_versions_of_a_lesson_are_both_kept_and_neither_is_exported_over() {
    let [mut home, mut school] = ["Ana", "Ana"].map(Device::of_guest);
    home.set_document("lesson-1", &"no results");
    school.set_document("lesson-1", &"results");
    let file = school.file();
    let archive = geo_vermonter_saves::Archive::read(file.as_bytes()).unwrap();
    assert_eq!(home.count_missing(&archive), 1);
    for _ in 0..2 {
        assert!(!home.take_file(&file).has_other_documents());
    }
    assert_eq!(home.documents_under("lesson-"), ["1", "1-2"]);
    assert_eq!(home.document("lesson-1-2"), Some("results".to_owned()));
    assert_eq!(home.count_missing(&archive), 0);
}

#[test]
fn a_pupil_does_not_take_over_a_nameless_teachers_lessons() {
    let mut device = Device::new();
    device.set_document("lesson-1", &"the answers");
    device.play_as("Ben").unwrap();
    assert_eq!((device.players().count(), device.documents_under("lesson-").len()), (2, 0));
}
