use std::time::Duration;

use geo_vermonter_protocol::Player;
use geo_vermonter_rules::vermonter::{Action, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Day, Millis, Origin};

use crate::records::is_unranked;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{begin, daily, walked, won};

pub const DAY: i64 = 24 * 3_600_000;

/// Waits out the last minutes before midnight in Vermont, so that the day holds for a whole test.
pub async fn today() -> Day {
    while Day::at(now()) != Day::at(now() + 120_000) {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    Day::at(now())
}

/// The first whole hour of a day that is near.
pub fn morning_of(day: Day) -> i64 {
    let mut hours = (now() / 3_600_000 - 24 * 10..).map(|hour| hour * 3_600_000);
    hours.find(|&time| Day::at(time) == day).unwrap()
}

#[tokio::test]
async fn each_account_has_one_ranked_daily() {
    let (today, server) = (today().await, Server::new().await);
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    assert!(fox.upload(&won(daily(today, now()), 7)).await.ranked);
    is_unranked(fox.upload(&won(daily(today, now()), 0)).await, "first try");
    assert!(owl.upload(&won(daily(today, now()), 3)).await.ranked);
    assert_eq!(
        server.scores("vermonter?mode=daily-clues&period=today").await,
        ["owl 97", "fox 93"]
    );
}

#[tokio::test]
async fn todays_answer_is_hidden_until_the_asker_has_finished() {
    let (today, server) = (today().await, Server::new().await);
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    let round = won(daily(today, now()), 0);
    let replay = format!("/api/records/{}", fox.upload(&round).await.record);
    let mut try_of_owl = walked(daily(today, now()), 1);
    owl.upload(&try_of_owl).await;
    for asker in [&owl, &*server] {
        asker.get(&replay).await.is_refusal(403, "daily first");
        assert_eq!(asker.board("vermonter").await.rows[0].title, "");
        assert_eq!(asker.board("vermonter?period=today").await.rows[0].title, "");
        let player: Player = asker.get("/api/players/fox").await.json();
        assert_eq!(player.games[0].bests[0].row.title, "");
    }

    try_of_owl.apply(Millis(5_000), Action::GiveUp).unwrap();
    owl.upload(&try_of_owl).await;
    assert_eq!(owl.get(&replay).await.body, round.to_json());
    assert_eq!(owl.board("vermonter").await.rows[0].title, round.summary().title);
}

#[tokio::test]
async fn a_daily_is_held_to_its_day() {
    let (today, server) = (today().await, Server::new().await);
    let fox = server.register("fox").await;
    let on = |days, begun| won(daily(today.plus(days), morning_of(today.plus(begun))), 0);
    fox.try_upload(&on(2, 0)).await.is_refusal(422, "future");
    is_unranked(fox.upload(&on(-2, -2)).await, "end of the next day");
    is_unranked(fox.upload(&on(0, -2)).await, "not begun on its day");
    let another_day = begin(Origin::Daily { day: today.plus(-1) }, now(), on(0, 0).setup().clone());
    fox.try_upload(&won(another_day, 0)).await.is_refusal(422, "seed or date");

    let yesterday = fox.upload(&on(-1, -1)).await;
    assert!(yesterday.ranked);
    assert_eq!(server.get(&format!("/api/records/{}", yesterday.record)).await.status, 200);
    assert!(server.scores("vermonter?period=today").await.is_empty());
}

#[tokio::test]
async fn each_maps_daily_pins_have_their_own_try_and_keep_their_own_secret() {
    let (today, server) = (today().await, Server::new().await);
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    let pins = |map| {
        let setup =
            Setup::daily_pins(&geo_vermonter_maps::built_in(map).unwrap(), today, Surface::Imagery);
        let mut round = begin::<Vermonter>(Origin::Daily { day: today }, now(), setup.clone());
        for spot in &setup.spots {
            round.apply(Millis(9_000), Action::Pin(spot.position)).unwrap();
            let _ = round.apply(Millis(9_000), Action::Next);
        }
        round
    };
    assert!(fox.upload(&won(daily(today, now()), 0)).await.ranked);
    assert!(fox.upload(&pins("us-vt")).await.ranked);
    let replay = format!("/api/records/{}", fox.upload(&pins("fr")).await.record);
    is_unranked(fox.upload(&pins("fr")).await, "first try");
    assert_eq!(server.scores("vermonter?mode=fr:pin-daily").await, ["fox 25000"]);

    owl.upload(&pins("us-vt")).await;
    owl.get(&replay).await.is_refusal(403, "daily first");
    owl.upload(&pins("fr")).await;
    assert_eq!(owl.get(&replay).await.status, 200);
}
