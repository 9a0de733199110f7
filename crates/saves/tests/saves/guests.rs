//! Several named players on one device.

use geo_vermonter_saves::{BadName, Saves};
use serde_json::{Value, json};

use crate::rig::device::Device;
use crate::rig::server::Server;

#[test]
fn each_score_carries_its_own_players_name_whoever_has_played_since() {
    let mut device = Device::of_guest("Ana");
    let mut round = device.begin(1);
    device.walk(&mut round, 2);
    device.finish(&mut round);
    device.add_guest("Bob").unwrap();
    device.win([2]);
    let scores = device.high_scores("vermonter", "county", 10);
    let scores: Vec<_> =
        scores.iter().map(|it| (it.player.name(), it.round.standing.score)).collect();
    assert_eq!(scores, [("Bob", 100), ("Ana", 98)]);
}

#[test]
fn a_name_that_is_empty_or_taken_changes_nothing() {
    let mut device = Device::of_guest("Ana");
    device.add_guest(" Ben \t Bo ").unwrap();
    assert_eq!(device.rename_guest(" \n"), Err(BadName::Empty));
    assert_eq!(device.rename_guest("ANA"), Err(BadName::Taken("Ana".to_owned())));
    assert_eq!(device.add_guest("ben bo"), Err(BadName::Taken("Ben Bo".to_owned())));
    assert_eq!(device.names(), ["Ana", "Ben Bo"]);
}

#[test]
fn a_setting_that_is_changed_in_another_tab_does_not_erase_a_name() {
    let mut first = Device::new();
    let mut second = Device::on(first.disk.clone());
    first.rename_guest("Ana").unwrap();
    second.set_document(Saves::SETTINGS, &json!({ "muted": true }));
    first.restart();
    assert_eq!(first.player().name(), "Ana");
    assert_eq!(first.document(Saves::SETTINGS), Some(json!({ "muted": true })));
}

#[test]
fn a_newcomer_begins_with_the_settings_in_force_and_nothing_else() {
    let mut device = Device::of_guest("Ana");
    device.set_document(Saves::SETTINGS, &json!({ "muted": true }));
    device.set_document("class", &"Ana's results");
    device.add_guest("Ben").unwrap();
    assert_eq!(device.document(Saves::SETTINGS), Some(json!({ "muted": true })));
    assert_eq!(device.document::<Value>("class"), None);
}

#[test]
fn a_guest_who_takes_a_former_name_does_not_get_its_play() {
    let mut device = Device::new();
    device.add_guest("Ana").unwrap();
    device.win([1]);
    device.rename_guest("Annie").unwrap();
    device.add_guest("Ana").unwrap();
    assert_eq!((device.names(), device.finished()), (vec!["Ana", "Annie"], vec![]));
}

#[test]
fn deleting_a_guest_leaves_nothing_of_theirs_and_all_of_the_others() {
    let mut device = Device::of_guest("Ana");
    device.win([1]);
    let before = device.disk.values();
    device.add_guest("Ben").unwrap();
    device.win([2]);
    device.name_city(7, "Mudville");
    device.choose("Ana");
    let ben = device.guest("Ben").unwrap();
    device.delete_guest(&ben);
    assert_eq!(device.disk.values(), before);
}

#[test]
fn a_guests_play_joins_an_account_only_when_the_player_says_so_and_survives_any_kill() {
    let (mut server, mut device) = (Server::default(), Device::of_guest("Ana"));
    device.win([1, 2]);
    device.name_city(7, "Fern Hollow");
    device.log_in(server.log_in("Fox"));
    device.sync(&mut server);
    assert!(server.account("Fox").rounds.is_empty() && server.account("Fox").saves.is_empty());

    device.commit();
    let guest = device.guest("Ana").unwrap();
    device.take_over_guest(&guest);
    for disk in device.disk.every_cut() {
        let mut device = Device::on(disk);
        device.take_over_guest(&guest);
        assert_eq!((device.names(), device.finished()), (vec!["Fox"], vec![1, 2]));
        assert_eq!((device.cities().len(), device.open_city()), (1, Some("Fern Hollow")));
    }
}

#[test]
fn no_kill_leaves_a_departed_guests_play_to_the_next_with_no_name() {
    let mut device = Device::of_guest("Ana");
    device.win([1]);
    device.log_in(Server::default().log_in("Fox"));
    device.commit();
    let ana = device.guest("Ana").unwrap();
    device.take_over_guest(&ana);
    device.log_out();
    for disk in device.disk.every_cut() {
        let device = Device::on(disk);
        assert!(device.players().all(|it| !it.name().is_empty() || it.tally() == (0, 0)));
    }
}

#[test]
fn a_document_that_has_been_cleared_gives_way_to_one_that_has_not() {
    for [anas, bens] in [[Some("cat"), None], [None, Some("cat")]] {
        let mut device = Device::of_guest("Ana");
        device.set_document("word-list", &anas);
        device.add_guest("Ben").unwrap();
        device.set_document("word-list", &bens);
        let ana = device.guest("Ana").unwrap();
        device.take_over_guest(&ana);
        assert_eq!(device.document("word-list"), Some(json!("cat")));
        assert_eq!(device.names(), ["Ben"]);
    }
}

#[test]
fn what_cannot_be_taken_over_stays_with_its_guest() {
    let mut device = Device::of_guest("Ana");
    device.win([1, 2]);
    device.set_document("word-list", &"cat");
    device.add_guest("Ben").unwrap();
    device.set_document("word-list", &"dog");
    let unreadable = device.disk.keys_with("round/0000000000000002");
    device.disk.lock().out_of_reach.extend(unreadable);
    let ana = device.guest("Ana").unwrap();
    device.take_over_guest(&ana);
    assert_eq!((device.finished(), device.document("word-list")), (vec![1], Some(json!("dog"))));

    device.disk.lock().out_of_reach.clear();
    device.restart();
    device.choose("Ana");
    assert_eq!((device.finished(), device.document("word-list")), (vec![2], Some(json!("cat"))));
}
