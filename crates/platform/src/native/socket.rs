//! A WebSocket that only listens, opened through the HTTP client for its TLS and proxies.

use std::time::Duration;

use futures_util::StreamExt;
use reqwest::{StatusCode, Url};
use tokio::time::timeout;
use tokio_websockets::{ClientBuilder, Limits};

/// The server pings more than twice in this long.
const SILENCE: Duration = Duration::from_secs(50);
const MAX_MESSAGE_BYTES: usize = 16_384;

/// Passes on each text message until the socket closes, after an empty one when it opens.
pub async fn listen(url: Url, mut heard: impl FnMut(String)) -> Option<()> {
    let request = super::http::client_for_secrets(&url)?
        .get(url)
        .header("Connection", "upgrade")
        .header("Upgrade", "websocket");
    // The key guards browsers against caches, and need not change here.
    let request = request
        .header("Sec-WebSocket-Version", "13")
        .header("Sec-WebSocket-Key", "R2VvIFZlcm1vbnRlciEhIQ==");
    let response = timeout(SILENCE, request.send()).await.ok()?.ok();
    let stream = response
        .filter(|response| response.status() == StatusCode::SWITCHING_PROTOCOLS)?
        .upgrade()
        .await
        .ok()?;
    let mut socket = ClientBuilder::new()
        .limits(Limits::default().max_payload_len(Some(MAX_MESSAGE_BYTES)))
        .take_over(stream);
    heard(String::new());
    loop {
        let message = timeout(SILENCE, socket.next()).await.ok()??.ok()?;
        message.as_text().inspect(|text| heard((*text).to_owned()));
    }
}
