//! The HTTP clients.

use std::sync::LazyLock;
use std::time::Duration;

use reqwest::{Client, ClientBuilder, Response, Url, redirect::Policy};

use crate::address::is_loopback;
use crate::fault::Fault;

const USER_AGENT: &str = concat!("geo-vermonter/", env!("CARGO_PKG_VERSION"));
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);

static OUTSIDE: LazyLock<Option<Client>> = LazyLock::new(|| build(|builder| builder));
/// A proxy, from a variable or from the system's settings, would otherwise apply to loopback too.
static LOOPBACK: LazyLock<Option<Client>> = LazyLock::new(|| build(ClientBuilder::no_proxy));
static OUTSIDE_DIRECT: LazyLock<Option<Client>> =
    LazyLock::new(|| build(|builder| builder.redirect(Policy::none())));
static LOOPBACK_DIRECT: LazyLock<Option<Client>> =
    LazyLock::new(|| build(|builder| builder.no_proxy().redirect(Policy::none())));

pub(crate) async fn get(url: Url, timeout: Duration) -> Result<Response, Fault> {
    let client = if is_loopback(&url) { LOOPBACK.clone() } else { OUTSIDE.clone() };
    Ok(client.ok_or(Fault::NoConnection)?.get(url).timeout(timeout).send().await?)
}

/// It follows no redirect, which could carry a password to another host, or over plain HTTP.
pub fn client_for_secrets(url: &Url) -> Option<Client> {
    if is_loopback(url) { LOOPBACK_DIRECT.clone() } else { OUTSIDE_DIRECT.clone() }
}

fn build(adjust: fn(ClientBuilder) -> ClientBuilder) -> Option<Client> {
    // This fails only when the other client has installed it already.
    #[allow(deprecated, reason = "the other provider is a long C build, for public pictures")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let builder =
        || adjust(Client::builder()).user_agent(USER_AGENT).connect_timeout(CONNECT_TIMEOUT);
    let client = builder().build().or_else(|_| {
        log::warn!("This system has no root certificates, so no https:// service can be reached.");
        builder().tls_certs_only([]).build()
    });
    client.ok()
}
