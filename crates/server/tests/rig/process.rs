//! The server's own program, on a free port of loopback.

use std::io::{BufRead, BufReader, Read};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use serde_json::Value;

use super::client::Client;
use super::database::Database;

/// It stands in for a client with no login. Dropping it is `kill -9`.
pub struct Server {
    pub database: Arc<Database>,
    stranger: Client,
    child: Child,
    log: Option<JoinHandle<String>>,
}

impl Server {
    pub async fn new() -> Self {
        Self::on(Database::new().await, &[])
    }

    pub fn on(database: impl Into<Arc<Database>>, arguments: &[&str]) -> Self {
        let database = database.into();
        let mut program = database.program(arguments);
        program.args(["--listen", "127.0.0.1:0"]);
        Self::running(program, database)
    }

    pub fn running(mut program: Command, database: Arc<Database>) -> Self {
        let mut child = program.stderr(Stdio::piped()).spawn().unwrap();
        let (mut lines, mut log) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        let url = loop {
            let start = log.len();
            if lines.read_line(&mut log).unwrap() == 0 {
                panic!("the server ended with {}: {log}", child.wait().unwrap());
            }
            let line: Value = serde_json::from_str(&log[start..]).unwrap_or_default();
            if let Some(url) = line["url"].as_str() {
                break url.to_owned();
            }
        };
        let log = thread::spawn(move || {
            lines.read_to_string(&mut log).unwrap();
            log
        });
        let stranger = Client::new(url.split('/').nth(2).unwrap().parse().unwrap());
        Self { database, stranger, child, log: Some(log) }
    }

    /// The most memory that it has held, where Linux tells.
    #[allow(dead_code, reason = "only the benchmark asks")]
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        let kibibytes: f64 = line.trim_end_matches("kB").trim().parse().ok()?;
        Some((kibibytes * 1024.0 / 1e6).round())
    }

    /// Sends SIGTERM, expects a clean exit, and returns the log.
    pub async fn stop(mut self) -> String {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let ended = tokio::task::spawn_blocking(move || {
            assert!(self.child.wait().unwrap().success());
            self.log.take().unwrap().join().unwrap()
        });
        ended.await.unwrap()
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.stranger
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if thread::panicking()
            && let Some(Ok(log)) = self.log.take().map(JoinHandle::join)
        {
            eprintln!("{log}");
        }
    }
}
