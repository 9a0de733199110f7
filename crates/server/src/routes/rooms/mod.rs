//! The routes of rooms.

mod entry;
mod host;
mod player;
mod visitor;
mod watch;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{delete, get, post};

use crate::app::App;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        // The layer round every route has limited the body already.
        .route("/api/rooms", post(entry::open).layer(DefaultBodyLimit::disable()))
        .route("/api/rooms/{number}", get(watch::view).delete(host::delete))
        .route("/api/rooms/{number}/live", get(watch::live))
        .route("/api/rooms/{number}/map", get(watch::map))
        .route("/api/rooms/{number}/players", post(entry::join))
        .route("/api/rooms/{number}/players/me", delete(player::leave))
        .route("/api/rooms/{number}/plays", post(player::play))
        .route("/api/rooms/{number}/next", post(player::next))
        .route("/api/rooms/{number}/orders", post(host::order))
        .route("/api/rooms/{number}/report", get(host::report))
}
