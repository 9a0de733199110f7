//! The real server, on loopback.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::Process;
use crate::headless::Game;

pub struct Server {
    pub url: String,
    flags: &'static [&'static str],
    folder: TempDir,
    process: Option<Process>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &'static [&'static str]) -> Self {
        let url = "127.0.0.1:0".to_owned();
        let mut server = Self { url, flags, folder: tempdir().unwrap(), process: None };
        server.restart();
        server
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    /// On the same port and database.
    pub fn restart(&mut self) {
        let program =
            Path::new(env!("CARGO_BIN_EXE_geo-vermonter")).with_file_name("geo-vermonter-server");
        let mut command = Command::new(program);
        command.args(["--listen", self.url.trim_start_matches("http://").trim_end_matches('/')]);
        let child = command
            .args(self.flags)
            .current_dir(self.folder.path())
            .env_remove("GEO_VERMONTER_DATABASE")
            .stderr(Stdio::piped())
            .spawn();
        let process = self.process.insert(Process(child.expect("the server has been built")));
        let mut log =
            BufReader::new(process.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        self.url = log
            .find_map(|line| Some(line.parse::<Value>().ok()?["url"].as_str()?.to_owned()))
            .unwrap();
        std::thread::spawn(|| log.count());
    }

    pub fn device(&self, folder: &TempDir, arguments: &[&str]) -> Game {
        Game::launch(folder.path(), &[&["--server", &self.url], arguments].concat())
    }
}
