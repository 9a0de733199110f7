//! What the routes take from a request.

use std::borrow::Cow;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::{header, request::Parts};
use geo_vermonter_text::{Decoded, decode};
use serde::de::DeserializeOwned;

use crate::app::App;
use crate::refusal::{Refusal, Result};
use crate::secrets;
use crate::store::Account;

pub(super) type AppState = State<Arc<App>>;

/// Whoever holds the request's token. As an `Option`, a token that has ended counts as none.
pub(super) struct Login {
    pub(super) account: Account,
    pub(super) token_hash: String,
}

impl OptionalFromRequestParts<Arc<App>> for Login {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Option<Self>> {
        let Some(token_hash) = token(request).map(secrets::digest) else { return Ok(None) };
        Ok(app.store.account_of(&token_hash).await?.map(|account| Self { account, token_hash }))
    }
}

impl FromRequestParts<Arc<App>> for Login {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self> {
        Option::from_request_parts(request, app).await?.ok_or_else(Refusal::logged_out)
    }
}

pub(super) fn token(request: &Parts) -> Option<&str> {
    let (scheme, token) =
        request.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub(super) fn text(body: &Bytes) -> Result<Cow<'_, str>> {
    let Decoded { text, has_errors } = decode(body);
    (!has_errors).then_some(text).ok_or_else(|| Refusal::malformed("The request is not UTF-8."))
}

/// Whatever its `Content-Type`. The refusal gives the `shape`, and never quotes a password back.
pub(super) fn json<T: DeserializeOwned>(body: &Bytes, shape: &str) -> Result<T> {
    serde_json::from_str(&text(body)?).map_err(|_| {
        Refusal::malformed(format!("The request must be JSON with the strings {shape}."))
    })
}
