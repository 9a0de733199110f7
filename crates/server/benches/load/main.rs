//! The server under load, on loopback: `cargo bench -p geo-vermonter-server --bench load`.
//!
//! `--json` prints each row as JSON, `--small` only shows that it runs, and `--rooms` leaves out
//! the boards. It uses SQLite, or the PostgreSQL that `GEO_VERMONTER_TEST_POSTGRES` names. It gives
//! up after ten minutes.
#![expect(clippy::unwrap_used, reason = "a benchmark stops at its first fault, as a test does")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/rig/mod.rs"]
mod rig;
mod rooms;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use geo_vermonter_protocol::Receipt;
use geo_vermonter_rules::Millis;
use serde_json::{Value, json};
use tokio::time::{sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use rig::client::Listener;
use rig::process::Server;
use rig::rounds::{dealt, won_at};

/// Each of them uploads once a second.
const PLAYERS: usize = 200;
const LONGEST_RUN: Duration = Duration::from_secs(600);
/// How long after the last upload a notice still counts as having come at all.
const GRACE: Duration = Duration::from_secs(5);

struct Size {
    sockets: usize,
    players: usize,
    seconds: usize,
    scores: [usize; 2],
    /// How many classes there are, how many are in each, and how many in the one large room.
    rooms: [usize; 3],
}

#[tokio::main]
async fn main() {
    let has = |flag: &str| std::env::args().any(|argument| argument == flag);
    let size = match has("--small") {
        true => {
            Size { sockets: 20, players: 5, seconds: 2, scores: [200, 2_000], rooms: [2, 3, 10] }
        }
        false => Size {
            sockets: 1_000,
            players: PLAYERS,
            seconds: 15,
            scores: [10_000, 1_000_000],
            rooms: [100, 30, 500],
        },
    };
    rlimit::increase_nofile_limit(8_192).unwrap();
    let print = |row: Value| match has("--json") {
        true => println!("{row}"),
        false => println!(
            "{}: {} (peer {}; target {}; met: {})",
            row["name"], row["ours"], row["peer"], row["target"], row["met"]
        ),
    };
    let run = async {
        if !has("--rooms") {
            fan_out(&size).await.into_iter().for_each(print);
            print(top_hundred(size.scores).await);
        }
        let ([count, class, school], spread) =
            (size.rooms, Duration::from_secs(size.seconds as u64));
        let what = format!("{count} rooms of {class} and one of {school}");
        let sizes = [vec![class; count], vec![school]].concat();
        rooms::rows(&what, rooms::reveals(&sizes, spread).await).into_iter().for_each(print);
    };
    timeout(LONGEST_RUN, run).await.expect("the benchmark ran out of time");
}

/// Uploads go out on a timetable, and delays count from it, so a slow server cannot ease its load.
async fn fan_out(&Size { sockets, players, seconds, .. }: &Size) -> [Value; 2] {
    let server = Server::new().await;
    let mut clients = Vec::new();
    for player in 0..players {
        clients.push(server.register(&player.to_string()).await);
    }
    // Each round is quicker than its player's last, so each changes the board.
    let round = |number: usize| won_at(dealt(number as u64), Millis((99_000 - number) as u64));
    let bodies: Vec<_> = (0..players * seconds).map(|number| round(number).to_json()).collect();
    let mut listeners = Vec::new();
    for _ in 0..sockets {
        listeners.push(server.listen().await);
    }

    let start = Instant::now() + Duration::from_millis(500);
    let due = |number: usize| start + Duration::from_secs(number as u64) / players as u32;
    let timetable: Arc<[_]> = (0..bodies.len()).map(due).collect();
    let hear = |listener| tokio::spawn(delays(listener, timetable.clone(), players));
    let hearing: Vec<_> = listeners.into_iter().map(hear).collect();
    let uploads = bodies.into_iter().enumerate().map(|(number, body)| {
        let (client, due) = (clients[number % players].clone(), timetable[number]);
        tokio::spawn(async move {
            sleep_until(due.into()).await;
            let reply = client.post("/api/records", body).await;
            reply.status == 200 && reply.json::<Receipt>().ranked
        })
    });
    let stored =
        join_all(uploads).await.into_iter().filter(|ranked| *ranked.as_ref().unwrap()).count();
    let rate = stored as f64 / start.elapsed().as_secs_f64().max(seconds as f64);

    let mut delays: Vec<_> = join_all(hearing).await.into_iter().flat_map(Result::unwrap).collect();
    delays.sort_unstable();
    // A notice that never came is later than all that did.
    let slowest = delays.get(sockets * timetable.len() * 99 / 100).copied().map(milliseconds);
    [
        json!({
            "name": format!("Server: records checked and stored a second, of {players} sent"),
            "ours": rate.round(), "peer": null, "target": players.to_string(),
            "met": stored == timetable.len() && rate >= 0.98 * players as f64,
        }),
        json!({
            "name": format!("Server: from upload to notice on {sockets} sockets, 99th percentile (ms)"),
            "ours": slowest, "peer": null, "target": "under 250",
            "met": slowest.is_some_and(|slowest| slowest < 250.0),
        }),
    ]
}

/// A player's notices come in order, so the name tells which upload each is for.
async fn delays(
    mut listener: Listener,
    timetable: Arc<[Instant]>,
    players: usize,
) -> Vec<Duration> {
    #[derive(serde::Deserialize)]
    struct Named<'a> {
        name: &'a str,
    }
    let (mut heard, mut delays) = (vec![0; players], Vec::with_capacity(timetable.len()));
    let listen = async {
        while delays.len() < timetable.len()
            && let Some(Ok(message)) = futures_util::StreamExt::next(&mut listener.0).await
        {
            let Message::Text(text) = message else { continue };
            let player: usize = serde_json::from_str::<Named>(&text).unwrap().name.parse().unwrap();
            delays.push(timetable[heard[player] * players + player].elapsed());
            heard[player] += 1;
        }
    };
    let _ = timeout_at((timetable[timetable.len() - 1] + GRACE).into(), listen).await;
    delays
}

/// The two servers are read in turn, so that the machine's moods fall on both alike.
async fn top_hundred([few, many]: [usize; 2]) -> Value {
    let servers = [with_scores(few).await, with_scores(many).await];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..301 {
        for (server, times) in servers.iter().zip(&mut times) {
            let began = Instant::now();
            assert_eq!(server.board("vermonter").await.rows.len(), 100);
            times.push(began.elapsed());
        }
    }
    let [peer, ours] = times.map(|mut times| {
        times.sort_unstable();
        milliseconds(times[times.len() / 2])
    });
    json!({
        "name": format!("Server: top 100 of {many} scores, beside {few}, median (ms)"),
        "ours": ours, "peer": peer, "target": "within twice", "met": ours <= 2.0 * peer,
    })
}

/// All on the one board, each with an account of its own, and written straight to the database.
async fn with_scores(count: usize) -> Server {
    let server = Server::new().await;
    let fill = format!(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
         INSERT INTO accounts SELECT i, 'player ' || i, 'player ' || i, '', 0, '', 0, 0 FROM n;
         INSERT INTO bests SELECT id, 'vermonter', 'county', 1, '', id * 37 % 101, id % 7,
             id * 7919 % 60013, id, 'Lamoille County', '', id, '' FROM accounts;
         ANALYZE"
    );
    server.database.execute(&fill).await;
    server
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e5).round() / 100.0
}
