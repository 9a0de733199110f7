//! The command line.

use std::fs;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use directories::ProjectDirs;
use ipnet::IpNet;

use crate::store::Address;

const DATABASE_FILE: &str = "geo-vermonter.sqlite";

/// Accounts, cloud saves and checked leaderboards for Geo Vermonter.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Cli {
    /// An SQLite file, or a postgres:// address [default: geo-vermonter.sqlite, in this folder or
    /// with --lan in your data folder]
    #[arg(long, global = true, value_name = "URL")]
    #[arg(env = "GEO_VERMONTER_DATABASE", hide_env_values = true)]
    database: Option<String>,
    #[command(flatten)]
    pub(crate) serving: ServeOptions,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

impl Cli {
    /// With `--lan` the file is the same wherever the program is started.
    pub(crate) fn database(&self) -> Result<Address> {
        match &self.database {
            Some(given) => Address::new(given),
            None if self.serving.lan => {
                let folders = ProjectDirs::from("", "", "geo-vermonter-server")
                    .context("there is no home folder; name a file with --database")?;
                let folder = folders.data_local_dir();
                fs::create_dir_all(folder)
                    .with_context(|| format!("cannot make {}", folder.display()))?;
                Ok(Address::File(folder.join(DATABASE_FILE)))
            }
            None => Address::new(DATABASE_FILE),
        }
    }
}

#[derive(Args)]
pub(crate) struct ServeOptions {
    /// Serve this machine's network over plain HTTP, and print the address and a QR code
    #[arg(long, conflicts_with_all = ["tls_cert", "require_login"])]
    pub(crate) lan: bool,
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    #[arg(default_value_if("lan", "true", "0.0.0.0:8080"))]
    pub(crate) listen: SocketAddr,
    /// Serve the browser build from this folder, and not the one inside the program
    #[arg(long, value_name = "DIR")]
    pub(crate) web: Option<PathBuf>,
    /// Have the site ask for an account before play
    #[arg(long)]
    pub(crate) require_login: bool,
    /// Have the site contact no built-in service, whatever its config.json says
    #[arg(long)]
    pub(crate) offline: bool,
    /// Take no new accounts
    #[arg(long)]
    pub(crate) close_registration: bool,
    /// Ask new accounts for this code
    #[arg(long, value_name = "CODE", env = "GEO_VERMONTER_INVITATION", hide_env_values = true)]
    pub(crate) invitation: Option<String>,
    /// Ask new accounts for the code in this file
    #[arg(long, value_name = "FILE")]
    pub(crate) invitation_file: Option<PathBuf>,
    /// Serve HTTPS with this certificate chain, in PEM
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    pub(crate) tls_cert: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    pub(crate) tls_key: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long, value_name = "IP", value_delimiter = ',', value_parser = network)]
    pub(crate) trusted_proxy: Vec<IpNet>,
    /// Log every request, and not only those that are refused
    #[arg(long)]
    pub(crate) verbose: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Copy the whole database to a new SQLite file, while the server runs or not
    Backup { file: PathBuf },
    /// Fill an empty database from a backup
    Restore { file: PathBuf },
    /// Give an account a new, random password, print it, and end its logins
    ResetPassword { name: String },
    /// Delete an account, with its rounds, saves and scores
    RemoveUser { name: String },
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|mut all| all.next());
    found.ok_or("it needs an address and a port, as in 127.0.0.1:8080 or [::]:443")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "it needs an address or a network, as in 127.0.0.1 or 10.0.0.0/8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lan_listens_beyond_loopback_unasked() {
        let listen = |line: &str| Cli::parse_from(line.split(' ')).serving.listen.to_string();
        assert_eq!(listen("server"), "127.0.0.1:8080");
        assert_eq!(listen("server --lan"), "0.0.0.0:8080");
        assert_eq!(listen("server --lan --listen 127.0.0.1:9000"), "127.0.0.1:9000");
    }
}
