use futures_util::future::join_all;
use geo_vermonter_protocol::{Me, Token};
use serde_json::{Value, json};

use crate::rig::client::PASSWORD;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{dealt, won};

#[tokio::test]
async fn a_login_on_another_device_returns_to_the_last_game() {
    let server = Server::new().await;
    let laptop = server.register("Zoë").await;
    let Me { id, last_game, .. } = laptop.get("/api/me").await.json();
    assert!(id.is_some() && last_game.is_none());
    laptop.send("PUT", "/api/me", json!({ "last_game": "maze" })).await.json::<Me>();
    laptop
        .send("PUT", "/api/me", json!({ "last_game": "chess" }))
        .await
        .is_refusal(400, "games are");

    let me: Me = server.log_in(" ZOE\u{308} ").await.get("/api/me").await.json();
    assert_eq!(me, Me { id, name: "Zoë".into(), last_game: Some("maze".into()) });
}

#[tokio::test]
async fn a_name_goes_to_one_player_whatever_its_form_and_however_close_the_race() {
    let server = Server::new().await;
    let tries =
        ["Straße", "STRASSE", "ｓｔｒａｓｓｅ"].map(|name| server.try_register(name, PASSWORD));
    let mut statuses: Vec<_> = join_all(tries).await.iter().map(|reply| reply.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
    server.try_register("strasse", PASSWORD).await.is_refusal(409, "taken");
}

#[tokio::test]
async fn a_bad_registration_says_what_is_wrong() {
    let server = Server::new().await;
    server.try_register("", PASSWORD).await.is_refusal(400, "1 to 32");
    server.try_register("fox\0", PASSWORD).await.is_refusal(400, "control characters");
    server.try_register("fox", "short").await.is_refusal(400, "8 to 256");
    server.try_register("fox", &"x".repeat(257)).await.is_refusal(400, "8 to 256");
    server
        .post("/api/register", json!({ "name": "fox" }))
        .await
        .is_refusal(400, "name and password");
}

#[tokio::test]
async fn a_wrong_name_and_a_wrong_password_get_the_same_answer() {
    let server = Server::new().await;
    server.try_register("fox", "crème brûlée").await.json::<Token>();
    for (name, password) in
        [("fox", "creme brulee"), ("fox", ""), ("owl", "crème brûlée"), ("", "")]
    {
        server.try_login(name, password).await.is_refusal(401, "do not match");
    }
    server.try_login("fox", "cre\u{300}me bru\u{302}le\u{301}e").await.json::<Token>();
}

#[tokio::test]
async fn private_routes_need_a_login_that_has_not_ended() {
    let server = Server::new().await;
    let (phone, laptop) = (server.register("fox").await, server.log_in("fox").await);
    assert_eq!(phone.post("/api/logout", "").await.status, 204);
    for client in [&*server, &server.with("authorization", "Bearer 00"), &phone] {
        for path in ["logout", "me/password", "me/delete", "records"] {
            client.post(&format!("/api/{path}"), "{}").await.is_refusal(401, "log in");
        }
        for path in ["me", "me/data", "records", "saves/city"] {
            client.get(&format!("/api/{path}")).await.is_refusal(401, "log in");
        }
        for path in ["me", "saves/city"] {
            client.send("PUT", &format!("/api/{path}"), "{}").await.is_refusal(401, "log in");
        }
    }
    assert_eq!(laptop.get("/api/me").await.status, 200);
}

#[tokio::test]
async fn a_login_lasts_thirty_days() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    let age = |hours: i64| format!("UPDATE logins SET expires = expires - {}", hours * 3_600_000);
    server.database.execute(&age(30 * 24 - 1)).await;
    assert_eq!(fox.get("/api/me").await.status, 200);
    server.database.execute(&age(1)).await;
    assert_eq!(fox.get("/api/me").await.status, 401);
}

#[tokio::test]
async fn a_new_password_ends_every_other_login() {
    let server = Server::new().await;
    let (phone, laptop) = (server.register("fox").await, server.log_in("fox").await);
    let change = |old| {
        phone.post("/api/me/password", json!({ "password": old, "new_password": "mud season" }))
    };
    change("not the one").await.is_refusal(403, "wrong");
    assert_eq!(change(PASSWORD).await.status, 204);

    assert_eq!((phone.get("/api/me").await.status, laptop.get("/api/me").await.status), (200, 401));
    assert_eq!(server.try_login("fox", PASSWORD).await.status, 401);
    assert_eq!(server.try_login("fox", "mud season").await.status, 200);
}

#[tokio::test]
async fn passwords_and_tokens_are_stored_only_as_hashes() {
    let server = Server::new().await;
    let Token { token } = server.try_register("fox", PASSWORD).await.json();
    server.register("owl").await;
    let hashes = server.database.texts("SELECT password_hash FROM accounts").await;
    assert!(hashes.iter().all(|hash| hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$")));
    assert_ne!(hashes[0], hashes[1]);
    for stored in server.database.texts("SELECT token_hash FROM logins").await {
        assert_ne!(stored, token);
        let thief = server.with("authorization", &format!("Bearer {stored}"));
        assert_eq!(thief.get("/api/me").await.status, 401);
    }
}

#[tokio::test]
async fn my_data_holds_my_rounds_and_nothing_else() {
    let server = Server::new().await;
    let (fox, owl, round) =
        (server.register("fox").await, server.register("owl").await, won(dealt(1), 2));
    fox.upload(&round).await;
    owl.upload(&won(dealt(2), 0)).await;

    let data: Value = fox.get("/api/me/data").await.json();
    let joined = data["account"]["joined"].as_i64().unwrap();
    assert!((now() - 600_000..=now()).contains(&joined));
    let expected = json!({
        "format": 1,
        "account": { "name": "fox", "joined": joined, "last_game": null },
        "records": [round.to_json().parse::<Value>().unwrap()],
        "kept_records": [], "saves": [], "kept_saves": [],
    });
    assert_eq!(data, expected);
}

#[tokio::test]
async fn a_deleted_account_leaves_nothing_and_frees_its_name() {
    let server = Server::new().await;
    let (fox, owl) = (server.register("fox").await, server.register("owl").await);
    let record = fox.upload(&won(dealt(1), 0)).await.record;
    let Me { id, .. } = fox.get("/api/me").await.json();
    owl.upload(&won(dealt(2), 5)).await;
    fox.post("/api/me/delete", json!({ "password": "a guess!" })).await.is_refusal(403, "wrong");
    let mut listener = server.listen().await;
    assert_eq!(fox.post("/api/me/delete", json!({ "password": PASSWORD })).await.status, 204);

    while !listener.notice().await.unwrap().name.is_empty() {}
    assert_eq!(server.scores("vermonter").await, ["owl 95"]);
    assert_eq!(fox.get("/api/me").await.status, 401);
    server.get(&format!("/api/records/{record}")).await.is_refusal(404, "no such round");
    server.get("/api/players/fox").await.is_refusal(404, "no player");
    let namesake = server.register("fox").await;
    assert_eq!(namesake.get("/api/me/data").await.json::<Value>()["records"], json!([]));
    assert_ne!(namesake.get("/api/me").await.json::<Me>().id, id);
}
