//! `--lan`, held to loopback by `--listen`.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::process::Command;
use std::sync::Arc;

use crate::rig::process::Server;
use crate::site::with_site;

#[tokio::test]
async fn it_says_where_it_listens_and_where_it_keeps_things() {
    let folder = Arc::new(with_site().await);
    let lan = || {
        let mut program = Command::new(env!("CARGO_BIN_EXE_geo-vermonter-server"));
        program.current_dir(folder.file("")).env_remove("GEO_VERMONTER_DATABASE");
        program.env("XDG_DATA_HOME", folder.file("data")).arg("--lan");
        program
    };
    let mut program = lan();
    program.args(["--listen", "127.0.0.1:0", "--web", "site"]);
    program.stdout(File::create(folder.file("said")).unwrap());
    let server = Server::running(program, folder.clone());
    server.register("fox").await;

    let said = fs::read_to_string(folder.file("said")).unwrap();
    let database = folder.file("data/geo-vermonter-server/geo-vermonter.sqlite");
    assert!(said.contains(&format!("Open http://{}/ ", server.address)), "{said}");
    assert!(said.contains('█') && said.contains(database.to_str().unwrap()), "{said}");
    assert!(database.is_file());
    assert!(lan().args(["remove-user", "fox"]).output().unwrap().status.success());

    let page = server.get("/").await;
    for needs_https in ["strict-transport-security", "content-security-policy", "set-cookie"] {
        assert!(!page.headers.contains_key(needs_https));
    }
}
