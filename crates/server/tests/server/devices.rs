//! The game's own saves and sync, against the real server.

use std::collections::BTreeMap;

use geo_vermonter_protocol::Me;
use geo_vermonter_rules::city::{self, City};
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::vermonter::{Action, Vermonter};
use geo_vermonter_rules::{Millis, RoundId};
use geo_vermonter_saves::{
    Archive, Login, Request, Saves, Status, Store, StoreState, Sync, Trouble,
};

use crate::rig::client::Client;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{county, random};

#[derive(Default)]
struct Memory(BTreeMap<String, String>);

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.0.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: Option<String>) {
        self.0.remove(key);
        self.0.extend(value.map(|value| (key.to_owned(), value)));
    }

    fn commit(&mut self) {}

    fn state(&self) -> StoreState {
        StoreState::Written
    }
}

/// Has won a round and named a city, both with this id.
async fn device(client: &Client, id: u64, city_name: &str) -> Saves {
    let mut saves = Saves::open(Memory::default());
    let Me { id: account, name, .. } = client.get("/api/me").await.json();
    saves.log_in(Login { server: client.address.to_string(), name, account, token: String::new() });

    let begun = saves.begin_round::<Vermonter>((RoundId(id), now()), random(id), county(id), None);
    let guess = Action::Guess(county(id).spots[0].answer.clone());
    saves.act(&mut begun.unwrap(), Millis(2_000), guess).unwrap();
    let mut city = saves.open_save(Save::<City>::new(RoundId(id), now()));
    city.save.apply(city::Action::Rename(city_name.to_owned())).unwrap();
    saves.keep_save(&mut city);
    saves
}

async fn go_on(sync: &mut Sync, saves: &mut Saves, client: &Client) -> Status {
    while let Some(request) = sync.next_request(saves) {
        let reply = match request {
            Request::FetchRounds { after } => {
                client.get(&format!("/api/records?after={after}")).await
            }
            Request::SendRound { json } => client.post("/api/records", json).await,
            Request::FetchSave { game } => client.get(&format!("/api/saves/{game}")).await,
            Request::SendSave { game, base, json } => {
                client.send("PUT", &format!("/api/saves/{game}?base={base}"), json).await
            }
        };
        let answer = match reply.status {
            200 => Ok(reply.body),
            status => Err(Trouble { status: Some(status), text: reply.body }),
        };
        if sync.take_answer(saves, answer) {
            break;
        }
    }
    sync.status(saves)
}

#[tokio::test]
async fn two_devices_sync_through_a_conflict_and_the_accounts_data_imports_whole() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    let (mut phone, mut laptop) =
        (device(&fox, 1, "Phoneville").await, device(&fox, 2, "Laptown").await);
    let status = go_on(&mut Sync::new(&phone), &mut phone, &fox).await;
    assert_eq!(status, Status::Synced { only_here: 0 });

    let mut sync = Sync::new(&laptop);
    assert_eq!(go_on(&mut sync, &mut laptop, &fox).await, Status::InConflict);
    sync.resolve(&mut laptop, City::ID, false);
    assert_eq!(go_on(&mut sync, &mut laptop, &fox).await, Status::Synced { only_here: 1 });
    assert_eq!(laptop.player().tally(), (2, 2));

    let mut newcomer = Saves::open(Memory::default());
    newcomer.import(Archive::read(fox.get("/api/me/data").await.body.as_bytes()).unwrap());
    let player = newcomer.player();
    assert_eq!((player.name(), player.tally()), ("fox", (2, 2)));
    assert_eq!(player.open_slot(City::ID).unwrap().summary.title, "Laptown");
}
