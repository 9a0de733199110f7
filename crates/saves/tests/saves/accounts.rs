//! Logging in and out never gives one person's play to another.

use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::Action;
use geo_vermonter_rules::vermonter::Vermonter;
use geo_vermonter_saves::{Login, Request, Status, Sync};

use crate::rig::device::{Device, SYNCED};
use crate::rig::server::{ADDRESS, Server};

/// Ana has a round and a city, and both have synced.
fn ana() -> (Server, Device) {
    let mut server = Server::default();
    let mut device = Device::logged_in(&mut server, "Ana");
    device.win([1]);
    device.name_city(7, "Fern Hollow");
    assert_eq!(device.sync(&mut server), SYNCED);
    device.commit();
    (server, device)
}

#[test]
fn logging_out_closes_the_accounts_games_to_whoever_comes_next() {
    let (mut server, mut device) = ana();
    let (ana, mut city, mut round) =
        (device.player().id().clone(), device.city(7), device.begin(2));
    device.log_out();
    assert!(!device.is_save_current(&city) && !device.is_round_current(&round));
    assert!(device.record::<Vermonter>(&ana, RoundId(1)).is_none());
    device.choose_guest(&ana);
    assert_eq!((device.names(), device.player().tally()), (vec!["Guest"], (0, 0)));

    city.save.apply(Action::Rename("Ruins".to_owned())).unwrap();
    device.keep_save(&mut city);
    device.finish(&mut round);
    assert_eq!(device.player().tally(), (0, 0));
    device.log_in(server.log_in("Ana"));
    assert_eq!((device.cities(), device.finished()), (vec!["Fern Hollow"], vec![1]));
}

#[test]
fn a_round_won_during_an_outage_waits_for_its_own_players_next_login() {
    let (mut server, mut device) = ana();
    device.win([2]);
    device.log_out();
    device.log_in(server.log_in("Ben"));
    assert_eq!((device.sync(&mut server), server.account("Ben").rounds.len()), (SYNCED, 0));
    device.log_in(server.log_in("Ana"));
    assert_eq!((device.sync(&mut server), server.account("Ana").rounds.len()), (SYNCED, 2));
}

#[test]
fn a_guests_game_or_a_deleted_accounts_replaces_nobodys() {
    let (mut server, mut device) = ana();
    device.log_out();
    device.name_city(8, "Mudville");
    device.log_in(server.log_in("Cy"));
    device.name_city(9, "Cyburg");
    server.delete("Cy");
    device.keep_account_as_guest();
    assert_eq!((device.player().name(), device.open_city()), ("Cy", Some("Cyburg")));

    device.log_in(server.log_in("Ana"));
    assert_eq!((device.sync(&mut server), device.cities()), (SYNCED, vec!["Fern Hollow"]));
    assert_eq!(server.account("Ana").saves["city"].len(), 1);
}

#[test]
fn logging_out_needs_no_server_and_a_late_answer_goes_to_nobody() {
    let (mut server, _) = ana();
    let mut device = Device::logged_in(&mut server, "Ana");
    let (mut sync, token) = (Sync::new(&device), device.token());
    let request = sync.next_request(&mut device).unwrap();
    device.log_out();
    sync.take_answer(&mut device, server.answer(&token, &request));
    assert_eq!(sync.next_request(&mut device), None);
    device.restart();
    assert_eq!((device.token_for(ADDRESS), device.player().tally()), (None, (0, 0)));
    assert!(device.disk.values().values().all(|value| !value.contains(&token)));
}

#[test]
fn there_is_a_request_to_make_as_soon_as_the_player_has_logged_in() {
    let mut device = Device::logged_in(&mut Server::default(), "Ana");
    let mut sync = Sync::new(&device);
    assert_eq!(sync.status(&mut device), Status::Working);
    assert_eq!(sync.next_request(&mut device), Some(Request::FetchRounds { after: 0 }));
    assert_eq!(device.token_for("https://another.test/api"), None);
}

#[test]
fn a_login_that_has_ended_leaves_the_play_open_and_says_so() {
    let (mut server, mut device) = ana();
    server.end_logins("Ana");
    assert_eq!(device.sync(&mut server), Status::Failing("Your login has ended.".to_owned()));
    assert_eq!((device.token_for(ADDRESS), device.finished()), (None, vec![1]));
}

#[test]
fn the_play_of_a_deleted_account_can_go_up_to_a_new_one() {
    let (mut server, mut device) = ana();
    server.delete("Ana");
    device.keep_account_as_guest();
    let guest = device.player().id().clone();
    device.log_in(server.log_in("Ana"));
    device.take_over_guest(&guest);
    assert_eq!(device.sync(&mut server), SYNCED);
    let account = server.account("Ana");
    assert_eq!((account.rounds.len(), account.saves["city"].len()), (1, 1));
}

#[test]
fn the_play_of_a_deleted_account_stays_open_after_any_kill() {
    let (_, mut device) = ana();
    device.keep_account_as_guest();
    for disk in device.disk.every_cut() {
        let device = Device::on(disk);
        assert_eq!((device.finished(), device.cities()), (vec![1], vec!["Fern Hollow"]));
    }
}

#[test]
fn somebody_who_registers_a_name_that_was_given_up_does_not_get_its_play_after_any_kill() {
    let (mut server, mut device) = ana();
    server.delete("Ana");
    device.log_in(server.log_in("Ana"));
    for disk in device.disk.every_cut() {
        let mut device = Device::on(disk);
        device.log_in(server.log_in("Ana"));
        assert_eq!(device.player().tally(), (0, 0));
        assert!(device.players().any(|guest| guest.tally() == (1, 1)));
    }
}

#[test]
fn where_the_server_gave_no_id_a_new_account_of_the_name_is_sent_everything() {
    for has_id_now in [false, true] {
        let (mut server, mut device) = (Server::default(), Device::new());
        device.log_in(Login { account: None, ..server.log_in("Ana") });
        device.win([1]);
        device.sync(&mut server);
        server.delete("Ana");
        let login = server.log_in("Ana");
        device.log_in(Login { account: login.account.filter(|_| has_id_now), ..login });
        assert_eq!((device.sync(&mut server), server.account("Ana").rounds.len()), (SYNCED, 1));
    }
}
