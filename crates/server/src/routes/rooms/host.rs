//! What only a room's host may do.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use geo_vermonter_protocol::{HostOrder, RoomReport, RoomView};
use geo_vermonter_rules::room::{Change, Viewer, deal};

use super::visitor::Visitor;
use crate::name::Name;
use crate::refusal::{Refusal, Result};
use crate::routes::extract::{AppState, text};

pub(super) async fn order(
    State(app): AppState,
    visitor: Visitor,
    body: Bytes,
) -> Result<Json<RoomView>> {
    let room = visitor.as_host()?;
    let order = serde_json::from_str(&text(&body)?)
        .map_err(|_| Refusal::malformed("The request must be one of a host's orders, as JSON."))?;
    let change = match order {
        HostOrder::Start => Change::Started,
        HostOrder::Next => Change::Skipped,
        HostOrder::Pause => Change::Paused,
        HostOrder::Resume => Change::Resumed,
        HostOrder::AddTime { seconds } => Change::TimeAdded { seconds },
        HostOrder::Rename { player, name } => {
            let name = Name::new(&name).map_err(Refusal::untrue)?;
            Change::Renamed { player, name: name.shown, key: name.key }
        }
        HostOrder::Remove { player } => Change::Removed { player },
        HostOrder::Lock { locked } => Change::Locked { locked },
        HostOrder::HideStandings { hidden } => Change::StandingsHidden { hidden },
        HostOrder::Rematch { rounds } => {
            let (game, rounds) = app.checkers.run(move || deal(&rounds)).await??;
            if game != room.look().await?.room().settings().game {
                return Err(Refusal::untrue("A rematch must be of the room's own game."));
            }
            Change::Rematch { rounds }
        }
    };
    room.change(|_| Ok(Some(change))).await?.view(Viewer::Host).map(Json)
}

pub(super) async fn report(visitor: Visitor) -> Result<Json<RoomReport>> {
    Ok(Json(visitor.as_host()?.look().await?.room().report()))
}

pub(super) async fn delete(State(app): AppState, visitor: Visitor) -> Result<StatusCode> {
    app.rooms.delete(visitor.as_host()?).await?;
    Ok(StatusCode::NO_CONTENT)
}
