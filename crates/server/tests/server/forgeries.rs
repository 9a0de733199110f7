use geo_vermonter_maps::Map;
use geo_vermonter_protocol::RecordPage;
use geo_vermonter_rules::vermonter::{Action, Challenge, Choices, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Millis, Origin};
use serde_json::{Value, json};

use crate::records::is_unranked;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{begin, county, dealt, random, won, won_at};

const HOUR: i64 = 3_600_000;

#[tokio::test]
async fn a_forged_record_is_refused_and_leaves_no_trace() {
    let server = Server::new().await;
    let (fox, honest) = (server.register("fox").await, won(dealt(1), 5));
    for (part, value, words) in [
        ("/standing/score", json!(100), "does not follow"),
        ("/standing/time", json!(1), "does not follow"),
        ("/actions/0/1", json!("next"), "rules refuse"),
        ("/origin/seed", json!(2), "seed or date"),
        ("/origin/generator", json!(99), "newer version"),
        ("/setup/spots/0/position", json!([44_260_100, -72_575_400]), "seed or date"),
        ("/rules", json!(99), "newer version"),
        ("/game", json!("city"), "takes rounds of"),
        ("/began", json!(i64::MIN), "before 1970"),
    ] {
        let mut forged: Value = honest.to_json().parse().unwrap();
        *forged.pointer_mut(part).unwrap() = value;
        fox.post("/api/records", forged).await.is_refusal(422, words);
    }
    assert!(fox.get("/api/records").await.json::<RecordPage>().records.is_empty());
    assert!(fox.upload(&honest).await.ranked);
}

#[tokio::test]
async fn the_mode_is_the_servers_own_finding() {
    let server = Server::new().await;
    let mut record: Value = won(dealt(1), 0).to_json().parse().unwrap();
    record["mode"] = "tour".into();
    server.register("fox").await.post("/api/records", record).await.json::<Value>();
    assert_eq!(server.board("vermonter").await.modes, ["county"]);
}

#[tokio::test]
async fn a_record_from_the_future_is_refused_but_a_slightly_fast_clock_is_not() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    for (began, time) in [(now() + HOUR, 0), (now(), HOUR as u64), (i64::MAX, 9), (now(), u64::MAX)]
    {
        let round = won_at(begin(random(1), began, county(1)), Millis(time));
        fox.try_upload(&round).await.is_refusal(422, "future");
    }
    assert!(fox.upload(&won(begin(random(1), now() + HOUR / 20, county(1)), 0)).await.ranked);
}

#[tokio::test]
async fn the_same_setup_never_ranks_twice() {
    let server = Server::new().await;
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    assert!(fox.upload(&won(dealt(1), 9)).await.ranked);
    is_unranked(fox.upload(&won(dealt(1), 0)).await, "before");
    is_unranked(owl.upload(&won(dealt(1), 0)).await, "before");

    let mut given_up = dealt(2);
    given_up.apply(Millis(0), Action::GiveUp).unwrap();
    is_unranked(fox.upload(&given_up).await, "was won");
    is_unranked(fox.upload(&won(dealt(2), 0)).await, "before");
    assert_eq!(server.scores("vermonter").await, ["fox 91"]);
}

#[tokio::test]
async fn a_win_quicker_than_any_person_is_kept_but_not_ranked() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    for (seed, time) in [(1, 0), (2, 399)] {
        is_unranked(fox.upload(&won_at(dealt(seed), Millis(time))).await, "more quickly");
    }
    assert!(server.scores("vermonter").await.is_empty());
    assert!(fox.upload(&won_at(dealt(3), Millis(400))).await.ranked);
}

#[tokio::test]
async fn every_way_of_dealing_is_rebuilt_but_a_daily_needs_its_date() {
    let server = Server::new().await;
    let (fox, mut seed) = (server.register("fox").await, 0);
    for &challenge in Challenge::ALL {
        for (villages, clues, surface) in [
            (false, false, Surface::Imagery),
            (true, false, Surface::Chart),
            (false, true, Surface::Chart),
        ] {
            let mut choices = Choices::from(challenge);
            (choices.villages, choices.clues, seed) = (villages, clues, seed + 1);
            let setup = Setup::on_map(&Map::vermont(), choices, surface, seed);
            let origin = Origin::Random { seed, generator: 1 };
            let mut round = begin::<Vermonter>(origin, now(), setup.clone());
            for (second, spot) in (1..).zip(&setup.spots) {
                let time = Millis(second * 1_000);
                round
                    .apply(
                        time,
                        if challenge.is_pinned() {
                            Action::Pin(spot.position)
                        } else {
                            Action::Guess(spot.answer.clone())
                        },
                    )
                    .unwrap();
                let _ = round.apply(time, Action::Next);
            }
            match challenge {
                Challenge::Daily | Challenge::PinDaily => {
                    fox.try_upload(&round).await.is_refusal(422, "seed or date")
                }
                _ => assert!(fox.upload(&round).await.ranked, "{choices:?}"),
            }
        }
    }
}
