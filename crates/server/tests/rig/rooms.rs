//! A room's host and players, as the game would speak for them.

use geo_vermonter_protocol::{HostOrder, NewRoom, RoomFormat, RoomPass, RoomPhase, RoomView};
use geo_vermonter_rules::Code;
use geo_vermonter_rules::vermonter::Vermonter;
use serde_json::json;

use super::client::{Client, FOR_EVER, Listener, Reply};
use super::rounds::{county, dealt, won};

/// The county of each seed from 0, with more time than any test takes.
pub fn new_room(format: RoomFormat, rounds: u64) -> NewRoom {
    let code = |seed| Code::to_play::<Vermonter>(&county(seed)).to_string();
    let (title, rounds) = ("Period 3".to_owned(), (0..rounds).map(code).collect());
    NewRoom { title, format, seconds: 600, rounds, map: None }
}

/// A play of that seed's county, for 100 points less its steps.
pub fn named(seed: u32, steps: usize) -> String {
    Code::of(&won(dealt(seed.into()), steps)).to_string()
}

impl Client {
    pub async fn try_open(&self, room: &NewRoom) -> Reply {
        self.post("/api/rooms", json!(room)).await
    }

    pub async fn open(&self, room: &NewRoom) -> Member {
        self.holding(self.try_open(room).await.json())
    }

    pub async fn try_join(&self, number: &str, name: &str) -> Reply {
        self.post(&format!("/api/rooms/{number}/players"), json!({ "name": name })).await
    }

    pub async fn join(&self, host: &Member, name: &str) -> Member {
        self.holding(self.try_join(&host.pass.number, name).await.json())
    }

    pub fn holding(&self, pass: RoomPass) -> Member {
        Member { client: self.with("authorization", &format!("Bearer {}", pass.token)), pass }
    }
}

/// The host, or a player.
#[derive(Clone)]
pub struct Member {
    client: Client,
    pub pass: RoomPass,
}

impl Member {
    /// The same token, on another server.
    pub fn at(&self, other: &Client) -> Self {
        other.holding(self.pass.clone())
    }

    /// `rest` is what follows the room's number in the path.
    pub async fn send(&self, method: &str, rest: &str, body: impl ToString) -> Reply {
        self.client.send(method, &format!("/api/rooms/{}{rest}", self.pass.number), body).await
    }

    pub async fn get(&self, rest: &str) -> Reply {
        self.send("GET", rest, "").await
    }

    pub async fn view(&self) -> RoomView {
        self.get("").await.json()
    }

    pub async fn try_order(&self, order: HostOrder) -> Reply {
        self.send("POST", "/orders", json!(order)).await
    }

    pub async fn order(&self, order: HostOrder) -> RoomView {
        self.try_order(order).await.json()
    }

    /// Leaves the lobby or a reveal, and skips the count-down. The pause keeps the clock out of it.
    pub async fn open_round(&self, by: HostOrder) {
        self.order(by).await;
        let paused = self.order(HostOrder::Pause).await;
        if matches!(paused.phase, RoomPhase::Countdown { .. }) {
            self.order(HostOrder::Next).await;
        }
    }

    /// In the room's first game.
    pub async fn try_play(&self, round: u32, code: &str) -> Reply {
        self.send("POST", "/plays", json!({ "game_number": 0, "round": round, "code": code })).await
    }

    pub async fn name(&self, round: u32, steps: usize) -> RoomView {
        self.try_play(round, &named(round, steps)).await.json()
    }

    pub async fn listen(&self) -> Listener {
        let RoomPass { number, token } = &self.pass;
        self.client.listen_to(&format!("/api/rooms/{number}/live?token={token}")).await
    }
}

impl Listener {
    /// The first view that is wanted, or `None` once it is closed.
    pub async fn view_where(&mut self, is_wanted: impl Fn(&RoomView) -> bool) -> Option<RoomView> {
        let search = async {
            loop {
                let message = self.message().await?;
                if message.is_text() {
                    let view = serde_json::from_str(message.to_text().unwrap()).unwrap();
                    if is_wanted(&view) {
                        return Some(view);
                    }
                }
            }
        };
        tokio::time::timeout(FOR_EVER, search).await.unwrap()
    }
}
