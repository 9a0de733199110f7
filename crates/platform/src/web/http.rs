//! The HTTP client, which is the browser's `fetch`.

use reqwest::{Client, Url};

pub fn client_for(_: &Url) -> Option<Client> {
    Client::builder().build().ok()
}

/// A browser never follows a redirect from HTTPS to HTTP.
pub fn client_for_secrets(url: &Url) -> Option<Client> {
    client_for(url)
}
