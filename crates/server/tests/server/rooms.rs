//! Whole games in rooms.

use geo_vermonter_data::WORDS_DICTIONARY;
use geo_vermonter_protocol::HostOrder::{Next, Resume, Start};
use geo_vermonter_protocol::{HostOrder, NewRoom, RoomFormat, RoomPhase, RoomReport, RoomView};
use geo_vermonter_rules::words::{self, Dictionary, Words};
use geo_vermonter_rules::{Code, Millis, Origin};

use crate::rig::process::Server;
use crate::rig::rooms::{named, new_room};
use crate::rig::rounds::begin;

/// It looks like a part of a view.
const TITLE: &str = r#"Our "players":[]"#;

pub fn is_reveal(view: &RoomView) -> bool {
    matches!(view.phase, RoomPhase::Reveal { .. })
}

/// Each as in `Ann 90`, with health in place of score in a duel.
pub fn standings(view: &RoomView) -> Vec<String> {
    view.players.iter().map(|it| format!("{} {}", it.name, it.health.unwrap_or(it.score))).collect()
}

#[tokio::test]
async fn a_room_is_played_through_with_a_kill_of_the_server_on_the_way() {
    let (server, room) = (Server::new().await, new_room(RoomFormat::Together, 2));
    let host = server.open(&NewRoom { title: TITLE.to_owned(), ..room.clone() }).await;
    let mut projector = host.listen().await;
    let (ann, bo) = (server.join(&host, "Ann").await, server.join(&host, "Bo").await);
    let lobby = projector.view_where(|view| view.player_count == 2).await.unwrap();
    assert_eq!((lobby.phase, lobby.code, lobby.is_host), (RoomPhase::Lobby, None, true));

    // Nobody does anything here: the socket hears it from the clock.
    let mut phone = bo.listen().await;
    host.order(Start).await;
    let open = phone.view_where(|view| matches!(view.phase, RoomPhase::Open { .. })).await.unwrap();
    assert_eq!(open.code.as_ref(), Some(&room.rounds[0]));
    ann.name(0, 5).await;
    let waiting = phone.view_where(|view| view.played_count == 1).await.unwrap();
    assert!(waiting.players.iter().all(|row| row.guess.is_none() && row.score == 0));
    host.order(HostOrder::Pause).await;

    let database = server.database.clone();
    drop(server);
    let server = Server::on(database, &["--verbose"]);
    let [host, ann, bo] = [host, ann, bo].map(|member| member.at(&server));
    let mut phone = ann.listen().await;
    let back = phone.view_where(|_| true).await.unwrap();
    assert!(back.version > waiting.version && back.you.unwrap().has_played);
    ann.name(0, 5).await;
    bo.name(0, 1).await;
    assert_eq!(standings(&phone.view_where(is_reveal).await.unwrap()), ["Bo 99", "Ann 95"]);

    host.open_round(Next).await;
    ann.name(1, 0).await;
    host.order(Next).await;
    bo.try_play(1, &named(1, 0)).await.is_refusal(409, "not open");
    host.order(Next).await;
    let end = phone.view_where(|view| view.phase == RoomPhase::Finished).await.unwrap();
    assert_eq!(end, RoomView { now: end.now, title: TITLE.to_owned(), ..ann.view().await });
    assert_eq!(standings(&end), ["Ann 195", "Bo 99"]);
    let report: RoomReport = host.get("/report").await.json();
    assert_eq!(report.pupils[1].scores, [Some(99), None]);
    assert!(server.scores("vermonter").await.is_empty());

    let again = host.order(HostOrder::Rematch { rounds: room.rounds }).await;
    assert_eq!((again.game_number, standings(&again)), (1, vec!["Ann 0".into(), "Bo 0".into()]));
    let stored = server.database.texts("SELECT token_hash || body FROM room_lines").await.concat();
    let log = server.stop().await;
    assert!(log.contains("/api/rooms/{number}/live"));
    for token in [host, ann].map(|member| member.pass.token) {
        assert!(!log.contains(&token) && !stored.contains(&token));
    }
    assert_eq!(phone.view_where(|_| false).await, None);
}

#[tokio::test]
async fn time_that_the_server_was_down_does_not_eat_a_round() {
    let server = Server::new().await;
    let host = server.open(&new_room(RoomFormat::Together, 1)).await;
    let ann = server.join(&host, "Ann").await;
    host.open_round(Start).await;
    host.order(Resume).await;
    let database = server.database.clone();
    drop(server);
    // It is as if all of that had happened an hour ago.
    let mut sql = "UPDATE rooms SET watched = watched - 3600000;".to_owned();
    for (line, body) in
        database.texts("SELECT body FROM room_lines ORDER BY line").await.iter().enumerate()
    {
        let mut body: serde_json::Value = serde_json::from_str(body).unwrap();
        let time = &mut body[if line == 0 { "opened" } else { "at" }];
        *time = (time.as_i64().unwrap() - 3_600_000).into();
        sql += &format!("UPDATE room_lines SET body = '{body}' WHERE line = {line};");
    }
    database.execute(&sql).await;
    let server = Server::on(database, &[]);
    assert_eq!(standings(&ann.at(&server).name(0, 0).await), ["Ann 100"]);
}

#[tokio::test]
async fn a_duel_ends_when_one_is_left() {
    let server = Server::new().await;
    let host = server.open(&new_room(RoomFormat::Duel, 5)).await;
    let ann = server.join(&host, "Ann").await;
    host.try_order(Start).await.is_refusal(409, "two players");
    let bo = server.join(&host, "Bo").await;
    for (round, order, left) in [(0, Start, "Bo 3000"), (1, Next, "Bo 0")] {
        host.open_round(order).await;
        let view = ann.name(round, 0).await;
        assert_eq!(view.phase, RoomPhase::Open { until: Some(view.now + 15_000) });
        assert_eq!(standings(&bo.name(round, 60).await), ["Ann 6000", left]);
    }
    assert_eq!(host.order(Next).await.phase, RoomPhase::Finished);
}

#[tokio::test]
async fn teams_score_their_means_and_do_not_wait_for_one_who_left() {
    let server = Server::new().await;
    let host = server.open(&new_room(RoomFormat::Teams { count: 2 }, 1)).await;
    host.open_round(Start).await;
    let gone = server.join(&host, "Di").await;
    for (name, steps) in [("Ann", 0), ("Bo", 30), ("Cy", 10)] {
        server.join(&host, name).await.name(0, steps).await;
    }
    assert_eq!(gone.send("DELETE", "/players/me", "").await.status, 204);
    assert_eq!(host.view().await.teams, [70, 95]);
    gone.get("").await.is_refusal(403, "You have left");
    server.join(&host, "Di").await;
}

#[tokio::test]
async fn homework_is_played_at_each_pupils_own_pace() {
    let (server, room) = (Server::new().await, new_room(RoomFormat::OwnPace { days: 7 }, 2));
    let host = server.open(&room).await;
    let (ann, bo) = (server.join(&host, "Ann").await, server.join(&host, "Bo").await);
    assert_eq!(ann.name(0, 3).await.phase, RoomPhase::Reveal { until: None });
    ann.try_play(1, &named(1, 0)).await.is_refusal(409, "not open");
    for _twice in 0..2 {
        let next: RoomView = ann.send("POST", "/next", "").await.json();
        assert_eq!(next.code.as_ref(), Some(&room.rounds[1]));
    }
    assert_eq!(bo.view().await.code.as_ref(), Some(&room.rounds[0]));
    assert_eq!(standings(&host.order(Next).await), ["Ann 97", "Bo 0"]);
    assert_eq!(bo.view().await.phase, RoomPhase::Finished);
}

#[tokio::test]
async fn words_that_were_sent_count_when_the_round_ends() {
    let dictionary = Dictionary::from_bytes(WORDS_DICTIONARY.into()).unwrap();
    let board = words::Setup::deal(&dictionary, 1, words::Options::default()).unwrap();
    let (server, counties) = (Server::new().await, new_room(RoomFormat::Together, 1));
    let rounds = vec![Code::to_play::<Words>(&board).to_string()];
    let host = server.open(&NewRoom { rounds, ..counties.clone() }).await;
    let ann = server.join(&host, "Ann").await;
    host.open_round(Start).await;
    let mut record = begin::<Words>(Origin::Shared, 0, board.clone());
    for &word in &board.common[..2] {
        record.apply(Millis(1_000), words::Action::Word(word)).unwrap();
        assert!(!is_reveal(&ann.try_play(0, &Code::of(&record).to_string()).await.json()));
    }
    let mut view = host.order(Next).await;
    let guess = view.players.remove(0).guess.unwrap();
    assert_eq!(
        (&*view.game, guess.score, &*guess.text),
        ("words", record.standing().score, "2 words")
    );
    host.try_order(HostOrder::Rematch { rounds: counties.rounds })
        .await
        .is_refusal(422, "own game");
}
