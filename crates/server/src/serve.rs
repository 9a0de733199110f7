//! The server's life from start to shutdown.

use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::app::{App, Limits};
use crate::cli::ServeOptions;
use crate::live::NoticeHub;
use crate::registration::Registration;
use crate::rooms::RoomHub;
use crate::store::{Address, Store};
use crate::workers::Workers;
use crate::{lan, net, routes};

/// Request bodies held at once, by all connections together.
const BODY_BYTES: usize = 256_000_000;

pub(crate) async fn serve(options: ServeOptions, database: &Address) -> Result<()> {
    start_log(options.verbose);
    // Many systems allow only 1,024 sockets until asked.
    if let Err(cause) = rlimit::increase_nofile_limit(2 * net::MAX_CONNECTIONS as u64) {
        tracing::warn!(%cause, "cannot raise the limit on open files");
    }
    let files = options.tls_cert.as_deref().zip(options.tls_key.as_deref());
    let tls = files.map(|(chain, key)| net::tls(chain, key)).transpose()?;
    let switches = [("require_login", options.require_login), ("offline", options.offline)];
    let site = routes::site(options.web.as_deref(), switches).await?;
    let registration = Registration::new(&options)?;
    let listener = TcpListener::bind(options.listen).await.with_context(|| {
        format!("cannot listen on {}; choose another address with --listen", options.listen)
    })?;
    let live = NoticeHub::start();
    let store = Store::open(database).await?.announcing_to(live.clone()).await?;
    let app = Arc::new(App {
        rooms: RoomHub::start(store.clone()).await?,
        store,
        live,
        registration,
        proxies: options.trusted_proxy,
        body_bytes: Arc::new(Semaphore::new(BODY_BYTES)),
        hashers: Workers::new(200),
        checkers: Workers::new(256),
        referees: Workers::new(4_000),
        limits: Limits::new(),
    });

    let stop = stop_signal()?;
    let scheme = if tls.is_some() { "https" } else { "http" };
    tracing::info!(url = format!("{scheme}://{}/", listener.local_addr()?), "listening");
    if options.lan {
        lan::announce(listener.local_addr()?, database, site.is_some());
    } else if tls.is_none() && app.proxies.is_empty() && !options.listen.ip().is_loopback() {
        tracing::warn!("players cannot log in without HTTPS: see --tls-cert and --trusted-proxy");
    }
    net::serve(listener, tls, routes::router(&app, site), &app, stop).await;
    app.store.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// One JSON object a line. Other crates are left out, since they may quote what they handle.
fn start_log(verbose: bool) {
    let level = if verbose { Level::DEBUG } else { Level::INFO };
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    tracing_subscriber::registry()
        .with(lines.with_writer(std::io::stderr).log_internal_errors(false))
        .with(Targets::new().with_target(env!("CARGO_CRATE_NAME"), level))
        .init();
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
