//! The HTTP client, which is the browser's `fetch`.

use std::time::Duration;

use reqwest::{Client, Response, StatusCode, Url};

use super::host;
use crate::fault::Fault;

/// A browser reports a 404 with no CORS header as a lost connection, so the page tells them apart.
pub(crate) async fn get(url: Url, timeout: Duration) -> Result<Response, Fault> {
    let sent = Client::builder().build()?.get(url.clone()).timeout(timeout).send().await;
    let sent = sent.map_err(Fault::from);
    match &sent {
        Ok(response) if response.status() == StatusCode::OK => host::note_answered(url.as_str()),
        Err(Fault::NoConnection) => {
            let is_missing = host::is_missing(url.as_str(), timeout.as_secs_f64() * 1000.0).await;
            if is_missing.is_truthy() {
                return Err(Fault::NotFound);
            }
        }
        _ => {}
    }
    sent
}

/// A browser never follows a redirect from HTTPS to HTTP.
pub fn client_for_secrets(_: &Url) -> Option<Client> {
    Client::builder().build().ok()
}
