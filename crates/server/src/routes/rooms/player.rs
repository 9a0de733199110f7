//! What a player does in a room.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use geo_vermonter_protocol::{RoomPlay, RoomView};
use geo_vermonter_rules::room::{Change, judge};

use super::visitor::Visitor;
use crate::refusal::{Refusal, Result};
use crate::rooms::Snapshot;
use crate::routes::extract::{AppState, text};

/// A code's most, and the fields round it.
const MAX_PLAY_BYTES: usize = 11_000;

pub(super) async fn play(
    State(app): AppState,
    visitor: Visitor,
    body: Bytes,
) -> Result<Json<RoomView>> {
    let (room, player) = (&visitor.room, visitor.player()?);
    if body.len() > MAX_PLAY_BYTES {
        return Err(Refusal::untrue("A play's code has at most 10,000 characters."));
    }
    let shape = "The request must be JSON with a game_number, a round and a code.";
    let RoomPlay { game_number, round, code } =
        serde_json::from_str(&text(&body)?).map_err(|_| Refusal::malformed(shape))?;
    let find = |snapshot: &Snapshot| snapshot.room().round_for(player, game_number, round).cloned();
    let dealt = match room.glance().and_then(|snapshot| find(&snapshot).ok()) {
        Some(dealt) => dealt,
        None => find(&*room.look().await?)?,
    };
    let attempt = app.referees.run(move || judge(&dealt, &code)).await??;
    let snapshot = room.change(move |room| room.take(player, (game_number, round), attempt));
    snapshot.await?.view(visitor.viewer).map(Json)
}

pub(super) async fn next(visitor: Visitor) -> Result<Json<RoomView>> {
    let player = visitor.player()?;
    visitor.room.change(move |room| room.move_on(player)).await?.view(visitor.viewer).map(Json)
}

pub(super) async fn leave(visitor: Visitor) -> Result<StatusCode> {
    let player = visitor.player()?;
    visitor.room.change(move |_| Ok(Some(Change::Left { player }))).await?;
    Ok(StatusCode::NO_CONTENT)
}
