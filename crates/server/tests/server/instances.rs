use std::sync::Arc;

use futures_util::future::join_all;
use geo_vermonter_protocol::{HostOrder, RoomFormat};

use crate::dailies::today;
use crate::rig::database::Database;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rooms::new_room;
use crate::rig::rounds::{daily, dealt, won};
use crate::rooms::{is_reveal, standings};

/// Started together on an empty database, so that both try to make its tables.
async fn two_instances() -> [Server; 2] {
    let database = Arc::new(Database::postgres().await);
    let starting =
        [database.clone(), database].map(|it| std::thread::spawn(|| Server::on(it, &[])));
    starting.map(|thread| thread.join().unwrap())
}

#[tokio::test]
#[ignore = "needs PostgreSQL: scripts/test --all starts one"]
async fn a_score_on_one_instance_is_heard_once_on_both() {
    let [east, west] = two_instances().await;
    let (fox, listeners) = (east.register("fox").await, [east.listen().await, west.listen().await]);
    fox.at(&west).upload(&won(dealt(1), 5)).await;
    fox.upload(&won(dealt(2), 1)).await;
    for mut listener in listeners {
        assert_eq!(listener.notice().await.unwrap().score, 95);
        assert_eq!(listener.notice().await.unwrap().score, 99);
    }
    assert_eq!(west.scores("vermonter").await, ["fox 99"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: scripts/test --all starts one"]
async fn a_race_across_instances_ranks_one_daily_and_one_use_of_a_seed() {
    let (today, [east, west]) = (today().await, two_instances().await);
    let (fox, owl) = (east.register("fox").await, west.register("owl").await);
    let dailies =
        [fox.at(&east), fox.at(&west)].map(|client| (client, won(daily(today, now()), 0)));
    let seeds = [fox, owl].map(|client| (client, won(dealt(1), 0)));
    for pair in [dailies, seeds] {
        let receipts = join_all(pair.iter().map(|(client, round)| client.upload(round))).await;
        assert_eq!(receipts.iter().filter(|receipt| receipt.ranked).count(), 1);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: scripts/test --all starts one"]
async fn after_losing_the_database_it_has_listeners_reconnect_and_goes_on() {
    let server = Server::on(Database::postgres().await, &[]);
    let (fox, mut listener) = (server.register("fox").await, server.listen().await);
    let cut = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()";
    server.database.execute(cut).await;
    assert_eq!(listener.notice().await, None);

    let mut listener = server.listen().await;
    fox.upload(&won(dealt(1), 5)).await;
    assert_eq!(listener.notice().await.unwrap().score, 95);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: scripts/test --all starts one"]
async fn a_rooms_players_may_be_on_different_instances_and_outlive_one() {
    let [east, west] = two_instances().await;
    let host = east.open(&new_room(RoomFormat::Together, 2)).await;
    let number = &host.pass.number;
    let race = join_all([&east, &west].map(|server| server.try_join(number, "Ann"))).await;
    let (joined, refused): (Vec<_>, Vec<_>) = race.iter().partition(|reply| reply.status == 200);
    refused[0].is_refusal(409, "has that name");
    let ann = west.holding(joined[0].json());
    let mut others = Vec::new();
    for (number, server) in [&east, &west].into_iter().cycle().take(20).enumerate() {
        others.push(server.join(&host, &format!("Pupil {number}")).await);
    }
    let mut phones = [ann.listen().await, others[0].listen().await];
    host.open_round(HostOrder::Start).await;
    join_all(others.iter().chain([&ann]).map(|player| player.name(0, 1))).await;
    for phone in &mut phones {
        let view = phone.view_where(is_reveal).await.unwrap();
        assert!(view.played_count == 21 && view.players.iter().all(|row| row.score == 99));
    }

    drop(east);
    let host = host.at(&west);
    host.open_round(HostOrder::Next).await;
    others[0].at(&west).name(1, 0).await;
    assert_eq!(standings(&host.order(HostOrder::Next).await)[0], "Pupil 0 199");

    let north = Server::on(west.database.clone(), &[]);
    assert_eq!(host.at(&north).send("DELETE", "", "").await.status, 204);
    assert_eq!(phones[0].view_where(|_| false).await, None);
}
