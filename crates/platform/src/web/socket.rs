//! A WebSocket that only listens.

use reqwest::Url;
use wasm_bindgen::closure::Closure;

/// Passes on each text message until the socket closes, after an empty one when it opens.
pub async fn listen(url: Url, heard: impl FnMut(String) + 'static) {
    super::host::listen(&url.as_str().replacen("http", "ws", 1), &Closure::new(heard)).await;
}
