//! Many rooms at once, each playing rounds of pins.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use geo_vermonter_maps::Map;
use geo_vermonter_protocol::{HostOrder, NewRoom, RoomFormat, RoomView};
use geo_vermonter_rules::vermonter::{Action, Challenge, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Code, Millis, Origin};
use serde_json::{Value, json};
use tokio::time::{sleep_until, timeout};

use crate::rig::client::{Client, Listener};
use crate::rig::database::Database;
use crate::rig::process::Server;
use crate::rig::rooms::{Member, new_room};
use crate::rig::rounds::begin;

const ROUNDS: u32 = 2;
const LONGEST_ROUND: Duration = Duration::from_secs(120);

/// `sizes` has the number of players in each room, and each round's plays take `spread` to come.
///
/// Plays go out on a timetable. A reveal's delay counts from when its room's last play was due,
/// so it includes that play's own journey, and a slow server cannot ease its load.
pub async fn reveals(sizes: &[usize], spread: Duration) -> [Option<f64>; 2] {
    let server = Server::on(Database::new().await, &["--trusted-proxy", "127.0.0.1"]);
    let setups: Vec<_> = (0..ROUNDS).map(one_pin).collect();
    let rounds = setups.iter().map(|setup| Code::to_play::<Vermonter>(setup).to_string()).collect();
    let settings = NewRoom { rounds, ..new_room(RoomFormat::Together, 0) };
    let mut classes = Vec::new();
    for (index, &size) in sizes.iter().enumerate() {
        let school = server.with("x-forwarded-for", &format!("192.0.2.{index}"));
        classes.push(Class::gather(&school, &settings, size).await);
    }
    let start = Instant::now() + Duration::from_secs(1);
    // Lessons do not all begin at the same instant.
    let begins = |index: usize| start + spread * index as u32 / sizes.len() as u32;
    let play = |(index, class): (usize, Class)| {
        tokio::spawn(class.play(setups.clone(), begins(index), spread))
    };
    let played = join_all(classes.into_iter().enumerate().map(play)).await;
    let mut delays: Vec<_> = played.into_iter().flat_map(Result::unwrap).collect();
    delays.sort_unstable();
    // A reveal that never came is later than all that did.
    let expected = sizes.iter().sum::<usize>() * ROUNDS as usize;
    let slowest =
        delays.get(expected * 99 / 100).map(|delay| (delay.as_secs_f64() * 1e5).round() / 100.0);
    [slowest, server.peak_megabytes()]
}

/// A row for each of the figures from [`reveals`].
pub fn rows(what: &str, [slowest, megabytes]: [Option<f64>; 2]) -> [Value; 2] {
    [
        json!({
            "name": format!("Server: from last play to reveal in {what}, 99th percentile (ms)"),
            "ours": slowest, "peer": null, "target": "under 250",
            "met": slowest.is_some_and(|slowest| slowest < 250.0),
        }),
        json!({
            "name": format!("Server: peak memory with {what} (MB)"),
            "ours": megabytes, "peer": null, "target": "under 300",
            "met": megabytes.map(|megabytes| megabytes < 300.0),
        }),
    ]
}

fn one_pin(round: u32) -> Setup {
    let mut setup =
        Setup::on_map(&Map::vermont(), Challenge::Pin.into(), Surface::Imagery, round.into());
    setup.spots.truncate(1);
    setup
}

fn pinned(setup: &Setup, player: usize) -> String {
    let mut record = begin::<Vermonter>(Origin::Shared, 0, setup.clone());
    let pin = setup.spots[0].position.offset(player as i32 * 1_000, 50_000);
    record.apply(Millis(5_000), Action::Pin(pin)).unwrap();
    Code::of(&record).to_string()
}

struct Class {
    host: Member,
    projector: Listener,
    players: Vec<(Member, Listener)>,
}

impl Class {
    async fn gather(school: &Client, settings: &NewRoom, size: usize) -> Self {
        let host = school.open(settings).await;
        let join = async |number: usize| {
            let player = school.join(&host, &format!("Pupil {number}")).await;
            let phone = player.listen().await;
            (player, phone)
        };
        let mut players = Vec::new();
        for first in (0..size).step_by(50) {
            players.extend(join_all((first..size.min(first + 50)).map(&join)).await);
        }
        Self { projector: host.listen().await, host, players }
    }

    /// Returns how late each reveal came to each player.
    async fn play(self, setups: Vec<Setup>, begins: Instant, spread: Duration) -> Vec<Duration> {
        let (players, phones): (Vec<_>, Vec<_>) = self.players.into_iter().unzip();
        let hearing: Vec<_> = phones.into_iter().map(|phone| tokio::spawn(hear(phone))).collect();
        let projector = tokio::spawn(hear(self.projector));
        let mut last_plays = Vec::new();
        sleep_until(begins.into()).await;
        for (round, setup) in (0..).zip(&setups) {
            self.host.order(if round == 0 { HostOrder::Start } else { HostOrder::Next }).await;
            self.host.order(HostOrder::Next).await;
            let opened = Instant::now();
            let plays = players.iter().enumerate().map(|(number, player)| {
                let due = opened + spread * (number as u32 + 1) / players.len() as u32;
                let (player, code) = (player.clone(), pinned(setup, number));
                tokio::spawn(async move {
                    sleep_until(due.into()).await;
                    player.try_play(round, &code).await.json::<RoomView>();
                })
            });
            join_all(plays).await.into_iter().for_each(Result::unwrap);
            last_plays.push(opened + spread);
            tokio::time::sleep(Duration::from_secs(2)).await;
        }
        projector.await.unwrap();
        let heard = join_all(hearing).await.into_iter().flat_map(Result::unwrap);
        heard.map(|(round, at)| at - last_plays[round as usize]).collect()
    }
}

/// When each round's reveal first came. Only those are parsed, to leave the cores to the server.
async fn hear(mut phone: Listener) -> Vec<(u32, Instant)> {
    let mut heard: Vec<(u32, Instant)> = Vec::new();
    let listen = async {
        while heard.len() < ROUNDS as usize
            && let Some(message) = phone.message().await
        {
            let (at, text) = (Instant::now(), message.to_text().unwrap());
            if text.contains(r#""kind":"reveal""#) {
                let round = serde_json::from_str::<RoomView>(text).unwrap().round;
                if heard.last().is_none_or(|&(last, _)| last != round) {
                    heard.push((round, at));
                }
            }
        }
    };
    let _ = timeout(LONGEST_ROUND * ROUNDS, listen).await;
    heard
}
