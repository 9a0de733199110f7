//! What the host and the players may both see.

use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::response::Response;
use axum::{Extension, Json};
use geo_vermonter_protocol::RoomView;
use serde::Deserialize;

use super::visitor::Visitor;
use crate::net::Caller;
use crate::refusal::Result;
use crate::rooms::RoomListener;
use crate::routes::extract::AppState;
use crate::routes::reply::{listening, stored_json};

/// A browser cannot give a WebSocket a header.
#[derive(Deserialize)]
pub(super) struct TokenQuery {
    token: Option<String>,
}

pub(super) async fn view(Visitor { room, viewer }: Visitor) -> Result<Json<RoomView>> {
    room.look().await?.view(viewer).map(Json)
}

pub(super) async fn map(
    State(app): AppState,
    Visitor { room, viewer }: Visitor,
) -> Result<Response> {
    room.look().await?.view(viewer)?;
    room.map(&app.store).await.map(stored_json)
}

pub(super) async fn live(
    State(app): AppState,
    Extension(caller): Extension<Caller>,
    Path(number): Path<String>,
    Query(TokenQuery { token }): Query<TokenQuery>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let Visitor { room, viewer } = Visitor::new(&app, caller, &number, token.as_deref()).await?;
    let listener = RoomListener::new(room, viewer, app.live.hang_ups()).await?;
    Ok(listening(upgrade).on_upgrade(async move |socket| drop(listener.serve(socket).await)))
}
