//! What several routes answer with.

use axum::http::header;
use axum::response::{IntoResponse, Response};

/// JSON that is stored as text.
pub(super) fn stored_json(body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
