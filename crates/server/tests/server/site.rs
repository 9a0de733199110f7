use std::fs;

use serde_json::{Value, json};

use crate::hosting::fails;
use crate::rig::database::Database;
use crate::rig::process::Server;

pub async fn with_site() -> Database {
    let database = Database::new().await;
    fs::create_dir(database.file("site")).unwrap();
    for (name, text) in [
        ("site/index.html", "<title>Geo Vermonter</title>"),
        ("site/config.json", "\u{feff}{\"offline\": true}"),
        ("site/game-0123456789ab.wasm", "plain"),
        ("site/game-0123456789ab.wasm.br", "packed"),
        ("private.txt", "not for players"),
    ] {
        fs::write(database.file(name), text).unwrap();
    }
    database
}

#[tokio::test]
async fn the_site_is_served_packed_and_told_of_its_server() {
    let server = Server::on(with_site().await, &["--web", "site"]);
    let page = server.get("/").await;
    assert_eq!(page.body, "<title>Geo Vermonter</title>");
    assert_eq!(page.headers["cache-control"], "no-cache");
    assert_eq!(
        server.get("/config.json").await.json::<Value>(),
        json!({ "offline": true, "server": "." })
    );

    let game = server.with("accept-encoding", "gzip, br").get("/game-0123456789ab.wasm").await;
    assert_eq!(game.body, "packed");
    assert_eq!(game.headers["content-encoding"], "br");
    assert_eq!(game.headers["content-type"], "application/wasm");
    assert!(game.headers["cache-control"].to_str().unwrap().contains("immutable"));
    for outside in ["/../private.txt", "/%2e%2e/private.txt", "/api/nothing"] {
        server.get(outside).await.is_refusal(404, "nothing at that address");
    }
}

#[tokio::test]
async fn the_site_can_be_made_to_ask_for_an_account() {
    let server = Server::on(with_site().await, &["--web", "site", "--require-login", "--offline"]);
    let config = server.get("/config.json").await.json::<Value>();
    assert_eq!([&config["require_login"], &config["offline"]], [true, true]);
}

#[tokio::test]
async fn a_folder_that_is_no_site_is_refused_at_the_start() {
    let database = with_site().await;
    fails(database.command(&["--listen", "127.0.0.1:0", "--web", "."]), "has no index.html");
    fs::write(database.file("site/config.json"), "[]").unwrap();
    fails(database.command(&["--listen", "127.0.0.1:0", "--web", "site"]), "one JSON object");
}

#[tokio::test]
async fn a_page_from_anywhere_may_call_it_and_read_its_refusals() {
    let server = Server::new().await;
    let page = server.with("origin", "https://example.org");
    let asking = page.with("access-control-request-method", "PUT");
    let allowed = asking.send("OPTIONS", "/api/saves/city", "").await.headers;
    assert_eq!(allowed["access-control-allow-origin"], "*");
    assert!(allowed["access-control-allow-methods"].to_str().unwrap().contains("PUT"));
    assert!(allowed["access-control-allow-headers"].to_str().unwrap().contains("authorization"));

    for (path, status) in [("/api/me", 401), ("/api/login", 405), ("/api/live", 400), ("/", 404)] {
        let reply = page.get(path).await;
        reply.is_refusal(status, "");
        assert_eq!(reply.headers["access-control-allow-origin"], "*");
    }
}
