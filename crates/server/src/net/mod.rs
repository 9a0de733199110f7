//! Connections: accepting them, limiting them, and letting them finish.

mod caller;
mod stream;

use std::path::Path;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use tokio_rustls::rustls::{ServerConfig, crypto::ring};
use tower_service::Service;

pub(crate) use caller::Caller;
use caller::Peer;
pub(crate) use stream::MAX_CONNECTIONS;
use stream::OpenConnections;

use crate::app::App;

/// How long a handshake, a request's headers or a pause in its body may take.
pub(crate) const READ_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HEADER_BYTES: usize = 64 * 1024;

pub(crate) fn tls(chain: &Path, key: &Path) -> Result<TlsAcceptor> {
    let no_chain = || format!("cannot read a PEM certificate from {}", chain.display());
    let certificates = CertificateDer::pem_file_iter(chain).with_context(no_chain)?;
    let certificates: Vec<_> = certificates.collect::<Result<_, _>>().with_context(no_chain)?;
    ensure!(!certificates.is_empty(), no_chain());
    let secret = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("cannot read a PEM private key from {}", key.display()))?;
    #[allow(
        deprecated,
        reason = "the other provider is a long C build; docs/hosts/server.md says so"
    )]
    let provider = Arc::new(ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(certificates, secret)
        .with_context(|| format!("{} is not the key of {}", key.display(), chain.display()))?;
    Ok(Arc::new(config).into())
}

/// Serves until `stop`, and then gives the requests that are under way a while to finish.
pub(crate) async fn serve(
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    router: Router,
    app: &App,
    stop: impl Future<Output = ()>,
) {
    let (connections, stopping, mut stop) =
        (OpenConnections::default(), watch::Sender::new(()), pin!(stop));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let (socket, peer) = match accepted {
            Ok((socket, address)) => (socket, Peer(address.ip().to_canonical())),
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let _ = socket.set_nodelay(true);
        let counted_as = (!peer.is_among(&app.proxies)).then(|| peer.network());
        let Some(stream) = connections.admit(socket, counted_as) else {
            tracing::debug!(address = %peer.0, "too many connections");
            continue;
        };
        let (tls, router, stopping) = (tls.clone(), router.clone(), stopping.subscribe());
        tokio::spawn(async move {
            let stream: Box<dyn Stream> = match tls {
                None => Box::new(stream),
                Some(tls) => match timeout(READ_TIMEOUT, tls.accept(stream)).await {
                    Ok(Ok(stream)) => Box::new(stream),
                    _ => return,
                },
            };
            converse(stream, peer, router, stopping).await;
        });
    }
    drop(listener);
    tracing::info!("stopping");
    stopping.send_replace(());
    app.live.hang_up();
    let _ = timeout(READ_TIMEOUT, connections.emptied()).await;
}

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

async fn converse(
    stream: Box<dyn Stream>,
    peer: Peer,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(READ_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    // Its errors are the other side's: a broken request, or a closed socket.
    let _ = connection.await;
}
