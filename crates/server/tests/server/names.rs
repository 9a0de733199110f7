use std::fs;

use futures_util::future::join_all;
use geo_vermonter_protocol::{Me, Player, SaveReceipt, StoredSave};
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::{Action, City};
use geo_vermonter_rules::endless::Save;

use crate::rig::client::PASSWORD;
use crate::rig::database::Database;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{dealt, won};

const CYRILLIC_ANNA: &str = "\u{410}nna";

#[tokio::test]
async fn real_names_in_any_script_are_accepted_and_obscene_ones_are_not() {
    let server = Server::new().await;
    for name in ["Dickinson", "Мария", "李明", "Nguyễn", "علی\u{200c}رضا", "👩\u{200d}🌾"]
    {
        server.register(name).await;
        assert_eq!(server.log_in(name).await.get("/api/me").await.json::<Me>().name, name);
    }
    server.try_register("sh1thead", PASSWORD).await.is_refusal(400, "may offend");
}

#[tokio::test]
async fn a_look_alike_is_refused_however_close_the_race_until_its_twin_is_gone() {
    let server = Server::new().await;
    server.register("Anna").await;
    server.try_register(CYRILLIC_ANNA, PASSWORD).await.is_refusal(409, "too alike");
    assert_eq!(server.try_login(CYRILLIC_ANNA, PASSWORD).await.status, 401);
    assert!(server.database.command(&["remove-user", "Anna"]).status.success());
    server.register(CYRILLIC_ANNA).await;

    let tries = ["Bob", "\u{412}ob", "B0b"].map(|name| server.try_register(name, PASSWORD));
    let mut statuses: Vec<_> = join_all(tries).await.iter().map(|reply| reply.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
}

#[tokio::test]
async fn accounts_of_the_first_release_keep_their_logins_whatever_their_names() {
    let server = Server::new().await;
    server.register("fox").await;
    let hash = &server.database.texts("SELECT password_hash FROM accounts").await[0];
    let (old, names) = (Database::sqlite(), ["shithead", "Anna", CYRILLIC_ANNA]);
    fs::write(old.file("club.sqlite"), "").unwrap();
    old.execute(include_str!("../databases/version-1.sql")).await;
    for (id, name) in (1..).zip(names) {
        let values = format!("{id}, '{name}', '{}', '{hash}', 0, '', 0, 0", name.to_lowercase());
        old.execute(&format!("INSERT INTO accounts VALUES ({values})")).await;
    }
    let restored = Database::new().await;
    let backup = old.file("club.sqlite");
    assert!(restored.command(&["restore", backup.to_str().unwrap()]).status.success());

    for database in [old, restored] {
        let server = Server::on(database, &[]);
        let mut listener = server.listen().await;
        for (steps, name) in names.into_iter().enumerate() {
            let player = server.log_in(name).await;
            assert_eq!(player.get("/api/me").await.json::<Me>().name, name);
            player.upload(&won(dealt(steps as u64), steps)).await;
        }
        assert_eq!(server.scores("vermonter").await, ["Anna 99", "\u{410}nna 98"]);
        assert_eq!(listener.notice().await.unwrap().name, "Anna");
        server.try_register("Ann\u{430}", PASSWORD).await.is_refusal(409, "too alike");
    }
}

#[tokio::test]
async fn a_city_with_an_obscene_name_is_saved_but_others_do_not_see_the_name() {
    let server = Server::new().await;
    let (fox, mut city) = (server.register("fox").await, Save::<City>::new(RoundId(1), now()));
    city.apply(Action::Rename("Shit Town".to_owned())).unwrap();
    assert!(fox.send("PUT", "/api/saves/city", city.to_json()).await.json::<SaveReceipt>().ranked);
    assert_eq!(fox.get("/api/saves/city").await.json::<StoredSave>().save, city.to_json());

    assert_eq!(server.board("city").await.rows[0].title, "Critter City");
    let player: Player = server.get("/api/players/fox").await.json();
    assert_eq!(player.games[0].bests[0].row.title, "Critter City");
    let visit = server.get("/api/players/fox/city").await.body;
    assert!(!visit.contains("Shit"));
    assert_eq!(Save::<City>::from_json(&visit).unwrap().standing(), city.standing());
}
