//! Calls to the server's routes.

use std::time::Duration;

use geo_vermonter_platform::download::body_within;
use geo_vermonter_platform::{http, is_loopback};
use geo_vermonter_protocol::Problem;
use geo_vermonter_saves::Trouble;
use reqwest::{Method, Url};
use serde::{Serialize, de::DeserializeOwned};

const TIMEOUT: Duration = Duration::from_secs(30);
/// Above any answer but an account's whole data.
const MAX_BYTES: usize = 4_000_000;
const MAX_DATA_BYTES: usize = 500_000_000;
const MAX_PROBLEM_CHARS: usize = 300;
const NOT_OURS: &str = "The answer is not from a Geo Vermonter server.";

#[derive(Clone)]
pub(crate) struct Api {
    pub server: Url,
    pub token: Option<String>,
}

/// One request, ready to be sent from any thread.
#[must_use]
pub(crate) struct Call {
    method: Method,
    url: Url,
    token: Option<String>,
    body: Option<String>,
    max_bytes: usize,
}

impl Api {
    /// Each part of the path is escaped, so a player's name stays one part.
    pub(crate) fn url(&self, path: &[&str]) -> Url {
        let mut url = self.server.clone();
        url.set_query(None);
        url.set_fragment(None);
        if let Ok(mut parts) = url.path_segments_mut() {
            parts.pop_if_empty().push("api").extend(path);
        }
        url
    }

    pub(crate) fn call(&self, method: Method, path: &[&str]) -> Call {
        Call {
            method,
            url: self.url(path),
            token: self.token.clone(),
            body: None,
            max_bytes: MAX_BYTES,
        }
    }

    pub(crate) fn get(&self, path: &[&str]) -> Call {
        self.call(Method::GET, path)
    }

    pub(crate) fn post(&self, path: &[&str], body: &impl Serialize) -> Call {
        self.call(Method::POST, path).with_json(body)
    }

    /// Whether a password could be sent without the network reading it.
    pub(crate) fn is_private(&self) -> bool {
        self.server.scheme() == "https" || is_loopback(&self.server)
    }
}

impl Call {
    pub(crate) fn query(mut self, name: &str, value: impl ToString) -> Self {
        self.url.query_pairs_mut().append_pair(name, &value.to_string());
        self
    }

    pub(crate) fn with_body(self, json: String) -> Self {
        Self { body: Some(json), ..self }
    }

    pub(crate) fn with_json(self, body: &impl Serialize) -> Self {
        self.with_body(serde_json::to_string(body).expect("requests are plain data"))
    }

    pub(crate) fn of_any_size(self) -> Self {
        Self { max_bytes: MAX_DATA_BYTES, ..self }
    }

    pub(crate) async fn json<T: DeserializeOwned>(self) -> Result<T, Trouble> {
        serde_json::from_str(&self.text().await?).map_err(|_| Trouble::local(NOT_OURS))
    }

    pub(crate) async fn text(self) -> Result<String, Trouble> {
        let unreachable = || Trouble::local("The server cannot be reached.");
        let client = http::client_for_secrets(&self.url).ok_or_else(unreachable)?;
        let mut request = client.request(self.method, self.url).timeout(TIMEOUT);
        if let Some(token) = self.token {
            request = request.bearer_auth(token);
        }
        if let Some(body) = self.body {
            request = request.header("Content-Type", "application/json").body(body);
        }
        let response = request.send().await.map_err(|_| unreachable())?;
        let status = response.status();
        let bytes = body_within(response, self.max_bytes).await.map_err(|_| unreachable())?;
        let text = String::from_utf8(bytes).map_err(|_| Trouble::local(NOT_OURS))?;
        if status.is_success() {
            return Ok(text);
        }
        // A proxy's or a sign-in page's status says nothing about the account.
        let Problem { error } = serde_json::from_str(&text).map_err(|_| {
            Trouble::local(format!("The server answered with error {}.", status.as_u16()))
        })?;
        Err(Trouble {
            status: Some(status.as_u16()),
            text: error.chars().take(MAX_PROBLEM_CHARS).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn api(server: &str) -> Api {
        Api { server: server.parse().unwrap(), token: None }
    }

    #[test]
    fn a_password_goes_only_over_https_or_to_loopback() {
        for server in
            ["https://example.org", "http://localhost:1", "http://127.0.0.1", "http://[::1]"]
        {
            assert!(api(server).is_private(), "{server}");
        }
        for server in ["http://example.org", "http://192.168.1.2", "http://localhost.example.org"] {
            assert!(!api(server).is_private(), "{server}");
        }
    }

    #[test]
    fn a_name_stays_one_part_of_the_path() {
        let url = api("https://example.org/club/?x").url(&["players", "a/b?c#d"]);
        assert_eq!(url.as_str(), "https://example.org/club/api/players/a%2Fb%3Fc%23d");
    }
}
