//! A WebSocket that only listens, opened through the HTTP client for its TLS and proxies.

use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Url;
use reqwest_websocket::{Message, Upgrade};
use tokio::time::timeout;
use tungstenite::protocol::WebSocketConfig;

/// The server pings more than twice in this long.
const SILENCE: Duration = Duration::from_secs(50);
const MAX_MESSAGE_BYTES: usize = 1_000_000;

/// Passes on each text message until the socket closes, after an empty one when it opens.
pub async fn listen(url: Url, mut heard: impl FnMut(String)) -> Option<()> {
    let limits = WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let request =
        super::http::client_for_secrets(&url)?.get(url).upgrade().web_socket_config(limits);
    let mut socket =
        timeout(SILENCE, request.send()).await.ok()?.ok()?.into_websocket().await.ok()?;
    heard(String::new());
    loop {
        if let Message::Text(text) = timeout(SILENCE, socket.next()).await.ok()??.ok()? {
            heard(text);
        }
    }
}
