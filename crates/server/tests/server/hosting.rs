use std::fs;
use std::process::{Command, Output};
use std::sync::Arc;

use futures_util::future::join_all;
use geo_vermonter_protocol::{RecordPage, Token};
use geo_vermonter_rules::{RoundId, city::City, endless::Save};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::rig::client::PASSWORD;
use crate::rig::database::Database;
use crate::rig::now;
use crate::rig::process::Server;
use crate::rig::rounds::{dealt, won};

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[track_caller]
pub fn fails(output: Output, words: &str) -> String {
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && error.contains(words) && !error.contains("panic"),
        "{error}"
    );
    error
}

#[tokio::test]
async fn it_needs_no_set_up() {
    let folder = Arc::new(Database::sqlite());
    let mut program = Command::new(env!("CARGO_BIN_EXE_geo-vermonter-server"));
    program.current_dir(folder.file("")).env_remove("GEO_VERMONTER_DATABASE");
    program.args(["--listen", "127.0.0.1:0"]);
    let server = Server::running(program, folder.clone());
    assert_eq!(server.get("/healthz").await.json::<Value>(), json!({ "status": "ok" }));
    let file = fs::metadata(folder.file("geo-vermonter.sqlite")).unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    assert!(printed(folder.command(&["--help"])).contains("[default: 127.0.0.1:8080]"));
}

#[tokio::test]
async fn what_was_acknowledged_survives_kill_9() {
    let server = Server::new().await;
    let (fox, database) = (server.register("fox").await, server.database.clone());
    let rounds: Vec<_> = (0..30).map(|seed| won(dealt(seed), 1 + seed as usize)).collect();
    join_all(rounds.iter().map(|round| fox.upload(round))).await;
    drop(server);

    let server = Server::on(database, &[]);
    let page: RecordPage = fox.at(&server).get("/api/records").await.json();
    assert!(rounds.iter().all(|round| page.records.contains(&round.to_json())));
    assert_eq!(server.scores("vermonter").await, ["fox 99"]);
}

#[tokio::test]
async fn a_login_works_over_tls() {
    let (database, made) =
        (Database::new().await, rcgen::generate_simple_self_signed(["localhost".into()]).unwrap());
    fs::write(database.file("cert.pem"), made.cert.pem()).unwrap();
    fs::write(database.file("key.pem"), made.signing_key.serialize_pem()).unwrap();
    fs::write(database.file("other.pem"), rcgen::KeyPair::generate().unwrap().serialize_pem())
        .unwrap();
    let start = |cert, key| {
        database.command(&["--listen", "127.0.0.1:0", "--tls-cert", cert, "--tls-key", key])
    };
    fails(start("key.pem", "key.pem"), "cannot read a PEM certificate from key.pem");
    fails(start("cert.pem", "lost.pem"), "cannot read a PEM private key from lost.pem");
    fails(start("cert.pem", "other.pem"), "other.pem is not the key of cert.pem");

    let server = Server::on(database, &["--tls-cert", "cert.pem", "--tls-key", "key.pem"]);
    let mut roots = RootCertStore::empty();
    roots.add(made.cert.der().clone()).unwrap();
    #[allow(deprecated, reason = "it finds the provider that the server uses")]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let tls = TlsConnector::from(Arc::new(config));
    for path in ["/api/register", "/api/login"] {
        let stream = tls.connect("localhost".try_into().unwrap(), server.connect().await).await;
        let body = json!({ "name": "fox", "password": PASSWORD }).to_string();
        server.send_over(stream.unwrap(), "POST", path, body).await.json::<Token>();
    }
}

#[cfg(unix)]
#[tokio::test]
async fn shutting_down_finishes_requests_and_closes_sockets() {
    let server = Server::new().await;
    let (mut listener, mut socket) = (server.listen().await, server.connect().await);
    let body = json!({ "name": "fox", "password": PASSWORD }).to_string();
    let length = body.len();
    let head = format!(
        "POST /api/register HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: {length}\r\n\r\n"
    );
    socket.write_all(head.as_bytes()).await.unwrap();
    socket.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    let stopped = tokio::spawn(server.stop());
    assert_eq!(listener.message().await, None);
    socket.write_all(body.as_bytes()).await.unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(stopped.await.unwrap().contains("stopped"));
}

#[cfg(unix)]
#[tokio::test]
async fn the_log_is_json_and_holds_no_secret() {
    let server = Server::on(Database::new().await, &["--verbose"]);
    let reply = server.try_register("fox", PASSWORD).await;
    let Token { token } = reply.json();
    server.logged_in_by(&reply).get(&format!("/api/me?token={token}")).await;
    server.get(&format!("/{token}")).await;
    server.try_login(PASSWORD, "typed in the wrong box").await;

    let log = server.stop().await;
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/me" && line["status"] == 200));
    assert!(lines.iter().any(|line| line["route"] == "/api/login" && line["status"] == 401));
    assert!([&token, PASSWORD, "wrong box", "argon2"].iter().all(|secret| !log.contains(secret)));
}

#[tokio::test]
async fn the_operator_can_reset_a_password_and_remove_a_user_while_it_runs() {
    let server = Server::new().await;
    let fox = server.register("fox").await;
    fox.upload(&won(dealt(1), 0)).await;
    let password = printed(server.database.command(&["reset-password", "FOX"]));
    assert_eq!(fox.get("/api/me").await.status, 401);
    assert_eq!(server.try_login("fox", PASSWORD).await.status, 401);
    assert_eq!(server.try_login("fox", &password).await.status, 200);

    assert_eq!(printed(server.database.command(&["remove-user", "fox"])), "Removed fox.");
    assert!(server.scores("vermonter").await.is_empty());
    fails(server.database.command(&["remove-user", "fox"]), "no account named \"fox\"");
}

#[tokio::test]
async fn a_backup_of_a_running_server_restores_everything() {
    let server = Server::new().await;
    let (fox, round) = (server.register("fox").await, won(dealt(1), 2));
    fox.upload(&round).await;
    let city = Save::<City>::new(RoundId(1), now()).to_json();
    assert_eq!(fox.send("PUT", "/api/saves/city", city).await.status, 200);
    let backup = server.database.file("monday's backup?.sqlite");
    let backup = backup.to_str().unwrap();
    printed(server.database.command(&["backup", backup]));
    fails(server.database.command(&["backup", backup]), "exists already");
    fails(server.database.command(&["restore", backup]), "has accounts already");

    let database = Database::new().await;
    fs::copy(backup, database.file("backup")).unwrap();
    printed(database.command(&["restore", "backup"]));
    assert_eq!(fs::read(database.file("backup")).unwrap(), fs::read(backup).unwrap());
    fs::write(database.file("notes"), "").unwrap();
    fails(database.command(&["restore", "notes"]), "notes is no backup");
    let restored = Server::on(database, &[]);
    assert_eq!(restored.board("vermonter").await, server.board("vermonter").await);
    assert_eq!(
        fox.at(&restored).get("/api/me/data").await.body,
        fox.get("/api/me/data").await.body
    );
    assert!(!restored.log_in("fox").await.upload(&won(dealt(1), 0)).await.ranked);
}

#[tokio::test]
async fn a_database_and_a_backup_of_the_first_release_open_whole() {
    const SCHEMA: &str = include_str!("../databases/version-1.sql");
    let server = Server::on(Database::sqlite(), &[]);
    let fox = server.register("fox").await;
    assert!(fox.upload(&won(dealt(1), 0)).await.ranked);

    let (old, restored) = (Database::sqlite(), Database::new().await);
    for database in [&old, &restored] {
        fs::write(database.file("club.sqlite"), "").unwrap();
        database.execute(SCHEMA).await;
    }
    let source = server.database.file("club.sqlite");
    let mut sql = format!("ATTACH '{}' AS source;", source.display());
    for table in ["accounts", "logins", "records", "claims", "bests"] {
        sql += &format!("INSERT INTO {table} SELECT * FROM source.{table};");
    }
    old.execute(&sql).await;
    printed(restored.command(&["restore", old.file("club.sqlite").to_str().unwrap()]));

    for database in [old, restored] {
        let opened = Server::on(database, &[]);
        assert_eq!(opened.board("vermonter").await, server.board("vermonter").await);
        let data = opened.log_in("fox").await.get("/api/me/data").await.body;
        assert_eq!(data, fox.get("/api/me/data").await.body);
    }
}

#[tokio::test]
async fn a_start_that_fails_says_why() {
    let start = ["--listen", "127.0.0.1:0"];
    let server = Server::new().await;
    fails(server.database.command(&["--listen", &server.address.to_string()]), "cannot listen on");
    server.database.execute("UPDATE _sqlx_migrations SET version = version + 999").await;
    fails(server.database.command(&start), "newer version");

    let mut database = Database::sqlite();
    fails(database.command(&["backup", "copy"]), "there is no database at");
    fs::write(database.file("club.sqlite"), "These are my notes, and not a database.").unwrap();
    fails(database.command(&start), "not a database");
    database.url = "postgres://fox:hunter2@[".to_owned();
    assert!(!fails(database.command(&start), "the PostgreSQL database").contains("hunter2"));
}
