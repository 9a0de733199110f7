//! Two devices of one account, and what the status says of them.

use geo_vermonter_rules::RoundId;
use geo_vermonter_saves::{Request, Status, Sync, Trouble};
use proptest::prelude::*;

use crate::rig::device::{Device, SYNCED};
use crate::rig::disk::from_a_later_release;
use crate::rig::server::{Server, refusal};

/// Both have the city Fern Hollow.
fn two_devices() -> (Server, Device, Device) {
    let mut server = Server::default();
    let [mut phone, mut laptop] = [(); 2].map(|()| Device::logged_in(&mut server, "Ana"));
    phone.name_city(7, "Fern Hollow");
    assert_eq!([phone.sync(&mut server), laptop.sync(&mut server)], [SYNCED; 2]);
    (server, phone, laptop)
}

/// Requests that are `spoilt` fail with this trouble, and never reach the server.
fn sync_with(
    device: &mut Device,
    server: &mut Server,
    spoilt: impl Fn(&Request) -> Option<Trouble>,
) -> (Sync, Status) {
    let (mut sync, token) = (Sync::new(device), device.token());
    let answer =
        |request: &Request| spoilt(request).map_or_else(|| server.answer(&token, request), Err);
    let status = device.ask(&mut sync, answer);
    (sync, status)
}

#[test]
fn finished_rounds_and_the_open_save_go_across_and_the_rest_is_counted() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.win(1..=10);
    phone.begin(11);
    phone.name_city(7, "Fernville");
    assert_eq!(phone.sync(&mut server), Status::Synced { only_here: 1 });
    assert_eq!(laptop.sync(&mut server), SYNCED);
    assert_eq!((laptop.finished(), laptop.cities()), (Vec::from_iter(1..=10), vec!["Fernville"]));
}

#[test]
fn a_save_that_was_refused_is_kept_when_another_device_uploads() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.name_city(7, "Phoneville");
    let refuse = |it: &Request| matches!(it, Request::SendSave { .. }).then(|| refusal(422));
    let (mut sync, status) = sync_with(&mut phone, &mut server, refuse);
    assert!(matches!(status, Status::Refused(_)), "{status:?}");
    assert_eq!(sync.take_warnings().len(), 1);

    laptop.name_city(7, "Laptown");
    laptop.sync(&mut server);
    sync.look_for_changes();
    assert_eq!(phone.go_on(&mut sync, &mut server), Status::InConflict);
    assert_eq!(phone.open_city(), Some("Phoneville"));
}

#[test]
fn either_answer_to_a_conflict_keeps_both_saves() {
    for (take_theirs, chosen) in [(true, "Laptown"), (false, "Phoneville")] {
        let (mut server, mut phone, mut laptop) = two_devices();
        phone.name_city(7, "Phoneville");
        laptop.name_city(7, "Laptown");
        laptop.sync(&mut server);
        let (mut sync, _) = sync_with(&mut phone, &mut server, |_| None);
        assert_eq!(sync.conflict("city").unwrap().theirs.title, "Laptown");

        sync.resolve(&mut phone, "city", take_theirs);
        assert_eq!(phone.go_on(&mut sync, &mut server), Status::Synced { only_here: 1 });
        assert_eq!(phone.cities(), ["Laptown", "Phoneville"]);
        laptop.sync(&mut server);
        assert_eq!([phone.open_city(), laptop.open_city()], [Some(chosen); 2]);
        assert!(laptop.cities().contains(&"Laptown"));
    }
}

#[test]
fn an_upload_whose_answer_is_lost_leaves_no_doubt_about_which_save_the_server_has() {
    let (mut server, mut phone, _) = two_devices();
    let (mut sync, _) = sync_with(&mut phone, &mut server, |_| None);
    phone.choose_slot("city", None);
    phone.name_city(8, "Mudville");
    let token = phone.token();
    phone.ask(&mut sync, |it| server.answer(&token, it).and(Err(Trouble::local("No answer."))));
    phone.choose_slot("city", Some(RoundId(7)));
    assert_eq!(sync.status(&mut phone), Status::Failing("No answer.".to_owned()));
    assert_eq!(phone.go_on(&mut sync, &mut server), Status::Synced { only_here: 1 });
    assert!(server.account("Ana").save("city").unwrap().save.contains("Fern Hollow"));
}

#[test]
fn a_round_that_is_refused_holds_up_no_other_and_is_offered_again_after_a_restart() {
    let (mut server, mut phone, _) = two_devices();
    phone.win(1..=3);
    let refuse = |it: &Request| {
        matches!(it, Request::SendRound { json } if json.contains("\"began\":1,"))
            .then(|| refusal(422))
    };
    let (_, status) = sync_with(&mut phone, &mut server, refuse);
    let reason = "The server did not take one of your rounds. It said 422.";
    assert_eq!((status, server.account("Ana").rounds.len()), (Status::Refused(reason.into()), 2));
    phone.restart();
    assert_eq!((phone.sync(&mut server), server.account("Ana").rounds.len()), (SYNCED, 3));
}

#[test]
fn an_outage_is_told_and_loses_nothing() {
    let (mut server, mut phone, _) = two_devices();
    phone.win([1]);
    let (mut sync, status) = sync_with(&mut phone, &mut server, |_| Some(refusal(503)));
    assert_eq!(status, Status::Failing("It said 503.".to_owned()));
    assert_eq!(
        (phone.go_on(&mut sync, &mut server), server.account("Ana").rounds.len()),
        (SYNCED, 1)
    );
}

#[test]
fn only_the_round_of_a_later_releases_game_is_stepped_over() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.win(1..=3);
    phone.sync(&mut server);
    let round = &mut server.account("Ana").rounds[1];
    *round = round.replace("vermonter", "chess");
    laptop.name_city(7, "Laptown");
    assert_eq!((laptop.sync(&mut server), laptop.finished()), (SYNCED, vec![1, 3]));
    assert!(server.account("Ana").save("city").unwrap().save.contains("Laptown"));
    assert!(laptop.file().contains("chess"));
}

#[test]
fn nothing_is_sent_over_a_save_of_a_later_release() {
    let (mut server, mut phone, _) = two_devices();
    let revisions = server.account("Ana").saves.get_mut("city").unwrap();
    revisions.extend(from_a_later_release(&revisions[0]));
    phone.name_city(7, "Phoneville");
    phone.win([1]);
    assert!(matches!(phone.sync(&mut server), Status::Refused(why) if why.contains("newer")));
    let account = server.account("Ana");
    assert_eq!((account.saves["city"].len(), account.rounds.len()), (2, 1));
}

#[test]
fn what_the_player_has_deleted_does_not_sync_back() {
    let (mut server, mut phone, _) = two_devices();
    phone.win([1, 2]);
    phone.sync(&mut server);
    phone.delete_round(RoundId(1));
    phone.delete_slot(RoundId(7));
    phone.restart();
    assert_eq!((phone.sync(&mut server), phone.player().tally()), (SYNCED, (1, 0)));
}

#[test]
fn a_server_that_promises_more_and_gives_none_is_not_asked_for_ever() {
    let (_, mut phone, _) = two_devices();
    let status = phone.ask(&mut Sync::new(&phone), |request| match request {
        Request::FetchRounds { .. } => Ok(r#"{"records":[],"cursor":0,"more":true}"#.to_owned()),
        _ => Err(refusal(503)),
    });
    assert_eq!(status, Status::Failing("It said 503.".to_owned()));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_garbled_answer_takes_nothing_away(
        which in 0..4,
        at: prop::sample::Index,
        scrap in "[-0-9\",:{}a-z]{0,3}",
    ) {
        let (mut server, mut phone, mut laptop) = two_devices();
        laptop.win([1]);
        laptop.sync(&mut server);
        phone.win([2]);
        phone.name_city(7, "Phoneville");
        let (token, mut answers) = (phone.token(), 0..);
        phone.ask(&mut Sync::new(&phone), |request| {
            let mut answer = server.answer(&token, request)?;
            if answers.next() == Some(which) {
                let at = at.index(answer.len());
                answer.replace_range(at..=at, &scrap);
            }
            Ok(answer)
        });
        phone.restart();
        prop_assert!(phone.finished().contains(&2));
        prop_assert_eq!(phone.open_city(), Some("Phoneville"));
    }
}
