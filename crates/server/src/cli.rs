//! The command line.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use ipnet::IpNet;

/// Accounts, cloud saves and checked leaderboards for Geo Vermonter.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Cli {
    /// An SQLite file, or a postgres:// address
    #[arg(long, global = true, value_name = "URL", default_value = "geo-vermonter.sqlite")]
    #[arg(env = "GEO_VERMONTER_DATABASE", hide_env_values = true)]
    pub(crate) database: String,
    #[command(flatten)]
    pub(crate) serving: ServeOptions,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Args)]
pub(crate) struct ServeOptions {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    pub(crate) listen: SocketAddr,
    /// Serve the browser build from this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) web: Option<PathBuf>,
    /// Have the site ask for an account before play
    #[arg(long, requires = "web")]
    pub(crate) require_login: bool,
    /// Have the site contact no built-in service, whatever its config.json says
    #[arg(long, requires = "web")]
    pub(crate) offline: bool,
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
