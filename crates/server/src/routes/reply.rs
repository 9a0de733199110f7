//! What several routes answer with.

use axum::extract::WebSocketUpgrade;
use axum::http::header;
use axum::response::{IntoResponse, Response};

/// A listener has nothing to say, so it gets little room to say it in.
const SOCKET_BYTES: usize = 1024;

/// A WebSocket on which only the server speaks.
pub(super) fn listening(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(SOCKET_BYTES)
        .max_frame_size(SOCKET_BYTES)
        .max_message_size(SOCKET_BYTES)
}

/// JSON that is stored as text.
pub(super) fn stored_json(body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
