//! What a room refuses, and how it ends.

use futures_util::future::join_all;
use geo_vermonter_protocol::HostOrder::{self, Start};
use geo_vermonter_protocol::{NewRoom, RoomFormat, RoomPass};
use serde_json::{Value, json};

use crate::rig::database::Database;
use crate::rig::process::Server;
use crate::rig::rooms::{named, new_room};
use crate::rooms::{is_reveal, standings};

fn usual() -> NewRoom {
    new_room(RoomFormat::Together, 2)
}

fn with_map(base_64_bytes: usize) -> NewRoom {
    NewRoom {
        map: Some(json!({ "name": "Our town", "pack": "A".repeat(base_64_bytes) })),
        ..usual()
    }
}

#[tokio::test]
async fn a_token_is_good_only_for_its_own_room_and_part() {
    let server = Server::new().await;
    let (host, other) = (server.open(&usual()).await, server.open(&usual()).await);
    let ann = server.join(&host, "Ann").await;
    ann.try_order(Start).await.is_refusal(403, "host");
    ann.get("/report").await.is_refusal(403, "host");
    ann.send("DELETE", "", "").await.is_refusal(403, "host");
    host.try_play(0, &named(0, 0)).await.is_refusal(403, "player");
    host.send("DELETE", "/players/me", "").await.is_refusal(403, "player");

    let number = host.pass.number.clone();
    server.get(&format!("/api/rooms/{number}")).await.is_refusal(401, "join");
    let [stranger, lost] = [number, "000000".to_owned()]
        .map(|number| server.holding(RoomPass { number, ..other.pass.clone() }));
    stranger.try_order(Start).await.is_refusal(404, "no room");
    assert_eq!(stranger.get("").await.body, lost.get("").await.body);
}

#[tokio::test]
async fn forged_early_and_second_plays_are_refused() {
    let server = Server::new().await;
    let host = server.open(&usual()).await;
    let (ann, _bo) = (server.join(&host, "Ann").await, server.join(&host, "Bo").await);
    ann.try_play(0, &named(0, 0)).await.is_refusal(409, "not open");
    host.open_round(Start).await;
    ann.try_play(0, &named(1, 0)).await.is_refusal(422, "not a play of this round");
    ann.try_play(1, &named(1, 0)).await.is_refusal(409, "not open");
    ann.try_play(u32::MAX, &named(1, 0)).await.is_refusal(409, "not open");
    ann.try_play(0, "GV1 nonsense").await.is_refusal(422, "damaged");
    ann.try_play(0, &"G".repeat(20_000)).await.is_refusal(422, "10,000");
    ann.send("POST", "/plays", json!({ "score": 100 })).await.is_refusal(400, "JSON");
    ann.name(0, 9).await;
    ann.try_play(0, &named(0, 0)).await.is_refusal(409, "first play stands");
    assert_eq!(standings(&host.order(HostOrder::Next).await), ["Ann 91", "Bo 0"]);
}

#[tokio::test]
async fn names_are_checked_and_the_host_can_lock_rename_and_remove() {
    let server = Server::new().await;
    let host = server.open(&usual()).await;
    let (anna, number) = (server.join(&host, "Anna").await, &host.pass.number);
    server.try_join(number, "\u{410}nna").await.is_refusal(409, "too like");
    server.try_join(number, "fuck").await.is_refusal(422, "offend");
    server.try_join("12345", "Bo").await.is_refusal(404, "six digits");
    let rename = |name: &str| HostOrder::Rename { player: 0, name: name.to_owned() };
    host.try_order(rename(" ")).await.is_refusal(422, "1 to 32");
    assert_eq!(standings(&host.order(rename("李明")).await), ["李明 0"]);

    host.order(HostOrder::Lock { locked: true }).await;
    server.try_join(number, "Bo").await.is_refusal(403, "locked");
    let mut phone = anna.listen().await;
    host.order(HostOrder::Remove { player: 0 }).await;
    assert_eq!(phone.view_where(|_| false).await, None);
    anna.get("").await.is_refusal(403, "The host has removed you from this room.");
    anna.try_play(0, &named(0, 0)).await.is_refusal(403, "removed");
}

#[tokio::test]
async fn a_room_is_checked_as_it_opens_and_may_carry_a_large_map() {
    let server = Server::new().await;
    for (room, status, words) in [
        (NewRoom { title: "fuck".into(), ..usual() }, 422, "title"),
        (NewRoom { seconds: 5, ..usual() }, 422, "10 to 600"),
        (NewRoom { rounds: Vec::new(), ..usual() }, 422, "1 to 30"),
        (NewRoom { map: Some(json!([1, 2])), ..usual() }, 400, "map"),
        (with_map(5_000_000), 413, "5 MB"),
    ] {
        server.try_open(&room).await.is_refusal(status, words);
    }
    let room = with_map(4_900_000);
    let ann = server.join(&server.open(&room).await, "Ann").await;
    assert!(ann.view().await.has_map && Some(ann.get("/map").await.json::<Value>()) == room.map);
    server.open(&usual()).await.get("/map").await.is_refusal(404, "no map");

    let page =
        server.with("origin", "http://192.0.2.1").with("access-control-request-method", "DELETE");
    let allowed = page.send("OPTIONS", "/api/rooms/123456", "").await.headers;
    assert!(allowed["access-control-allow-methods"].to_str().unwrap().contains("DELETE"));
}

#[tokio::test]
async fn guessing_at_numbers_is_throttled_and_a_school_that_has_the_number_is_not() {
    let server = Server::on(Database::new().await, &["--trusted-proxy", "127.0.0.1"]);
    let [home, school, guesser] =
        ["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|it| server.with("x-forwarded-for", it));
    let host = home.open(&usual()).await;
    for _ in 0..100 {
        school.try_join("000000", "Ann").await.is_refusal(404, "no room");
    }
    let first = school.join(&host, "Ann").await;
    // Now a pupil, and someone elsewhere, guess until they are stopped.
    for client in [&school, &guesser] {
        let mut tries = 0;
        while client.try_join("000000", "Ann").await.status == 404 {
            tries += 1;
            assert!(tries < 1_000);
        }
    }
    guesser.try_join(&host.pass.number, "Eve").await.is_refusal(429, "wait");

    let names: Vec<_> = (1..500).map(|number| format!("Pupil {number}")).collect();
    let mut pupils = vec![first];
    for class in names.chunks(100) {
        pupils.extend(join_all(class.iter().map(|name| school.join(&host, name))).await);
    }
    host.open_round(Start).await;
    for class in pupils.chunks(100) {
        join_all(class.iter().map(|pupil| pupil.name(0, 0))).await;
    }
    let view = host.view().await;
    assert!(is_reveal(&view) && view.played_count == 500);
}

#[tokio::test]
async fn one_address_cannot_open_rooms_without_end() {
    let (server, room) = (Server::new().await, usual());
    let replies = join_all((0..150).map(|_| server.try_open(&room))).await;
    assert!(replies.iter().filter(|reply| reply.status == 200).count() >= 100);
    assert!(replies.iter().any(|reply| reply.status == 429));
}

#[tokio::test]
async fn a_room_goes_when_its_host_says_or_after_30_days_and_a_backup_holds_it_till_then() {
    let server = Server::new().await;
    let [host, old, kept] = [
        server.open(&with_map(4)).await,
        server.open(&with_map(4)).await,
        server.open(&usual()).await,
    ];
    let ann = server.join(&host, "Ann").await;
    let (copy, restored) = (server.database.file("copy.sqlite"), Database::new().await);
    assert!(server.database.command(&["backup", copy.to_str().unwrap()]).status.success());
    assert!(restored.command(&["restore", copy.to_str().unwrap()]).status.success());
    let restored = Server::on(restored, &[]);
    assert_eq!(ann.at(&restored).get("/map").await.body, ann.get("/map").await.body);

    let mut phone = ann.listen().await;
    assert_eq!(host.send("DELETE", "", "").await.status, 204);
    assert_eq!(phone.view_where(|_| false).await, None);
    ann.get("").await.is_refusal(404, "deleted");
    server.try_join(&host.pass.number, "Bo").await.is_refusal(404, "no room");

    let database = server.database.clone();
    drop(server);
    for (room, days) in [(&old, 30_i64), (&kept, 29)] {
        let (age, number) = (days * 86_400_000, &room.pass.number);
        database
            .execute(&format!(
                "UPDATE rooms SET expires = expires - {age} WHERE number = '{number}'"
            ))
            .await;
    }
    let server = Server::on(database, &[]);
    old.at(&server).get("").await.is_refusal(404, "deleted");
    kept.at(&server).view().await;
    let left = "SELECT body FROM room_lines UNION ALL SELECT body FROM room_maps";
    assert_eq!(server.database.texts(left).await.len(), 1);
}
