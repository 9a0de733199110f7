use futures_util::future::join_all;
use geo_vermonter_protocol::{Receipt, RecordPage};
use geo_vermonter_rules::vermonter::Action;
use geo_vermonter_rules::{Millis, Origin};
use serde_json::{Value, json};

use crate::rig::client::Client;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{Round, begin, county, dealt, walked, won};

fn copy(round: &Round) -> Round {
    Round::from_json(&round.to_json()).unwrap()
}

async fn page(client: &Client, after: i64) -> RecordPage {
    let reply = client.get(&format!("/api/records?after={after}")).await;
    assert!(reply.body.len() < 1_000_000);
    reply.json()
}

#[track_caller]
pub fn is_unranked(receipt: Receipt, words: &str) {
    assert!(!receipt.ranked && receipt.why_not.as_ref().unwrap().contains(words), "{receipt:?}");
}

#[tokio::test]
async fn a_ranked_round_can_be_watched_by_anyone() {
    let server = Server::new().await;
    let round = won(dealt(1), 2);
    let receipt = server.register("fox").await.upload(&round).await;
    assert_eq!((receipt.ranked, receipt.why_not), (true, None));

    let row = &server.board("vermonter").await.rows[0];
    assert_eq!((row.standing.score, row.standing.moves), (98, 2));
    assert_eq!((&row.title, row.record), (&round.summary().title, Some(receipt.record)));
    assert_eq!(server.get(&format!("/api/records/{}", receipt.record)).await.body, round.to_json());
}

#[tokio::test]
async fn a_round_of_older_rules_is_kept_with_its_score_but_not_ranked() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    let mut older: Value = won(dealt(1), 2).to_json().parse().unwrap();
    (older["rules"], older["standing"]["score"]) = (json!(0), json!(150));
    is_unranked(fox.post("/api/records", &older).await.json(), "older rules");
    assert_eq!(page(&fox, 0).await.records[0].parse::<Value>().unwrap(), older);
    assert!(server.scores("vermonter").await.is_empty());
}

#[tokio::test]
async fn a_repeated_record_is_refused_however_it_is_written_or_raced() {
    let server = Server::new().await;
    let (fox, round) = (server.register("fox").await, won(dealt(1), 2));
    let replies = join_all((0..8).map(|_| fox.try_upload(&round))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    assert_eq!(replies.iter().filter(|reply| reply.status == 409).count(), 7);

    let pretty = format!("\u{feff}{:#}", round.to_json().parse::<Value>().unwrap());
    fox.post("/api/records", pretty).await.is_refusal(409, "already");
    assert_eq!(page(&fox, 0).await.records, [round.to_json()]);
}

#[tokio::test]
async fn a_round_begun_on_one_device_is_finished_on_another() {
    let server = Server::new().await;
    let (phone, laptop) = (server.register("fox").await, server.log_in("fox").await);
    let begun = walked(dealt(1), 1);
    is_unranked(phone.upload(&begun).await, "not finished");

    let pulled = page(&laptop, 0).await;
    let finished = won(Round::from_json(&pulled.records[0]).unwrap(), 2);
    assert!(laptop.upload(&finished).await.ranked);
    phone.try_upload(&begun).await.is_refusal(409, "already");

    let changed = page(&phone, pulled.cursor).await;
    assert_eq!(changed.records, [finished.to_json()]);
    let nothing = RecordPage { records: vec![], cursor: changed.cursor, more: false };
    assert_eq!(page(&phone, changed.cursor).await, nothing);
    assert_eq!(server.scores("vermonter").await, ["fox 97"]);
}

#[tokio::test]
async fn a_diverged_round_is_kept_apart_and_unranked() {
    let server = Server::new().await;
    let (fox, start) = (server.register("fox").await, dealt(1));
    let (slow, quick) = (walked(copy(&start), 3), won(copy(&start), 0));
    fox.upload(&slow).await;
    is_unranked(fox.upload(&quick).await, "Another version");
    fox.try_upload(&quick).await.is_refusal(409, "already");

    assert_eq!(page(&fox, 0).await.records, [slow.to_json()]);
    assert!(server.scores("vermonter").await.is_empty());
    let data: Value = fox.get("/api/me/data").await.json();
    assert_eq!(data["kept_records"], json!([quick.to_json().parse::<Value>().unwrap()]));

    for time in 0..6 {
        let mut other = copy(&start);
        other.apply(Millis(time), Action::GiveUp).unwrap();
        fox.upload(&other).await;
    }
    fox.try_upload(&won(start, 1)).await.is_refusal(422, "8 versions");
}

#[tokio::test]
async fn an_unranked_round_is_stored_for_its_owner_alone() {
    let server = Server::new().await;
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    let chosen = won(begin(Origin::Chosen { seed: 1, generator: 1 }, now(), county(1)), 0);
    let receipt = fox.upload(&chosen).await;
    let path = format!("/api/records/{}", receipt.record);
    is_unranked(receipt, "dealt at random");

    assert_eq!(fox.get(&path).await.body, chosen.to_json());
    assert_eq!((owl.get(&path).await.status, server.get(&path).await.status), (404, 404));
    assert!(page(&owl, 0).await.records.is_empty());
    assert!(server.scores("vermonter").await.is_empty());
}

#[tokio::test]
async fn another_account_cannot_touch_a_round_by_using_its_id() {
    let server = Server::new().await;
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    let begun = walked(dealt(1), 1);
    fox.upload(&begun).await;
    is_unranked(owl.upload(&won(copy(&begun), 0)).await, "played on the server before");
    assert_eq!(page(&fox, 0).await.records, [begun.to_json()]);
}

#[tokio::test]
async fn pages_stay_under_a_megabyte_and_miss_nothing() {
    let server = Server::new().await;
    let (fox, mut sent) = (server.register("fox").await, Vec::new());
    for (seed, quotes) in (0..).zip([239_000, 10, 200_000, 100_000, 10]) {
        // Quotation marks double when a record is written as a string.
        let mut record: Value = dealt(seed).to_json().parse().unwrap();
        record["shared"] = "\"".repeat(quotes).into();
        sent.push(record["id"].clone());
        fox.post("/api/records", record).await.json::<Receipt>();
    }
    let (mut pulled, mut cursor, mut more) = (Vec::new(), 0, true);
    while more {
        let page = page(&fox, cursor).await;
        pulled.extend(page.records.iter().map(|json| json.parse::<Value>().unwrap()["id"].take()));
        (cursor, more) = (page.cursor, page.more);
    }
    assert_eq!(pulled, sent);
    let data: Value = fox.get("/api/me/data").await.json();
    assert_eq!(data["records"].as_array().unwrap().len(), 5);
}
