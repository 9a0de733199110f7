use std::fs;

use serde_json::json;

use crate::hosting::fails;
use crate::rig::client::{PASSWORD, Reply};
use crate::rig::database::Database;
use crate::rig::process::Server;

async fn invited(server: &Server, code: &str) -> Reply {
    let body = json!({ "name": "owl", "password": PASSWORD, "invitation": code });
    server.post("/api/register", body).await
}

#[tokio::test]
async fn a_closed_server_keeps_its_players_and_takes_no_more() {
    let open = Server::new().await;
    open.register("fox").await;
    let database = open.database.clone();
    drop(open);
    let server = Server::on(database, &["--close-registration", "--invitation", "sap"]);
    server.log_in("fox").await;
    server.try_register("owl", PASSWORD).await.is_refusal(403, "no new accounts");
    invited(&server, "sap").await.is_refusal(403, "no new accounts");
}

#[tokio::test]
async fn an_invitation_code_comes_from_a_file_or_the_environment() {
    let (first, second) = (Database::new().await, Database::new().await);
    fs::write(first.file("code.txt"), "\u{feff}sugar house\r\n").unwrap();
    let mut program = second.program(&["--listen", "127.0.0.1:0"]);
    program.env("GEO_VERMONTER_INVITATION", "sugar house");
    let from_file = Server::on(first, &["--invitation-file", "code.txt"]);
    for server in [from_file, Server::running(program, second.into())] {
        server.try_register("owl", PASSWORD).await.is_refusal(403, "invitation code");
        for wrong in ["", "sugar"] {
            invited(&server, wrong).await.is_refusal(403, "invitation code");
        }
        assert_eq!(invited(&server, "Sugar house ").await.status, 200);
        server.log_in("owl").await;
    }
}

#[tokio::test]
async fn guessing_at_the_code_is_throttled() {
    let server = Server::on(Database::new().await, &["--invitation", "sap"]);
    let mut tries = 0;
    while invited(&server, "syrup").await.status != 429 {
        tries += 1;
        assert!(tries < 1_000);
    }
    assert!(tries >= 400);
}

#[tokio::test]
async fn a_missing_or_empty_code_stops_the_start() {
    let database = Database::new().await;
    let start = || database.command(&["--listen", "127.0.0.1:0", "--invitation-file", "code.txt"]);
    fails(start(), "cannot read code.txt");
    fs::write(database.file("code.txt"), " \n").unwrap();
    fails(start(), "one line of text");
}
