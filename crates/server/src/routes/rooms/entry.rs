//! Opening a room and joining one, which need no token.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::{Extension, Json};
use geo_vermonter_protocol::{JoinRoom, RoomFormat, RoomPass};
use geo_vermonter_rules::room::{Room, Settings, deal};
use geo_vermonter_rules::vermonter::StoredMap;
use serde::Deserialize;

use super::visitor::check_number;
use crate::name::{Name, check_shown};
use crate::net::Caller;
use crate::refusal::{Refusal, Result};
use crate::rooms::no_such_room;
use crate::routes::extract::{AppState, json, text};
use crate::store::LogLine;
use crate::{clock, secrets};

/// The protocol's `NewRoom`, but 5 MB of any JSON would take many times that to hold.
#[derive(Deserialize)]
struct NewRoom {
    title: String,
    format: RoomFormat,
    seconds: u16,
    rounds: Vec<String>,
    map: Option<StoredMap>,
}

pub(super) async fn open(
    State(app): AppState,
    Extension(Caller(address)): Extension<Caller>,
    body: Bytes,
) -> Result<Json<RoomPass>> {
    app.limits.rooms_opened.take(address)?;
    let (room, map) = app.checkers.run(move || read_room(&body)).await??;
    if map.is_some() {
        app.limits.room_maps.take(address)?;
    }
    let token = secrets::new_token();
    let settings = LogLine { token_hash: secrets::digest(&token), body: room.settings().to_json() };
    let (id, number) = app.store.add_room(&settings, room.kept_until(), map.as_deref()).await?;
    app.rooms.handle(id, &number).note_visit(address);
    Ok(Json(RoomPass { number, token }))
}

/// Returns the room, and its map as JSON.
fn read_room(body: &Bytes) -> Result<(Room, Option<String>)> {
    let shape =
        "The request must be JSON with a title, a format, seconds, rounds and perhaps a map.";
    let NewRoom { title, format, seconds, rounds, map } =
        serde_json::from_str(&text(body)?).map_err(|_| Refusal::malformed(shape))?;
    let (game, rounds) = deal(&rounds)?;
    let (game, has_map, opened) = (game.to_owned(), map.is_some(), clock::now());
    let room = Room::open(Settings { title, game, format, seconds, rounds, has_map, opened })?;
    check_shown(&room.settings().title).map_err(|_| {
        Refusal::untrue(
            "Others would see that title, and it may offend them. Please choose another.",
        )
    })?;
    Ok((room, map.map(|map| serde_json::to_string(&map).expect("a map is plain data"))))
}

pub(super) async fn join(
    State(app): AppState,
    Extension(Caller(address)): Extension<Caller>,
    Path(number): Path<String>,
    body: Bytes,
) -> Result<Json<RoomPass>> {
    let JoinRoom { name } = json(&body, "name")?;
    check_number(&number)?;
    let name = Name::new(&name).map_err(Refusal::untrue)?;
    // A number that this address is known to have is no guess, so its class is never shut out.
    let room = match app.rooms.in_memory(&number).filter(|room| room.is_known_to(address)) {
        Some(room) => room,
        None => {
            let Some(id) = app.store.room_numbered(&number).await? else {
                app.limits.wrong_room_numbers.take(address)?;
                return Err(no_such_room());
            };
            // Otherwise a guesser could go on until the answer was not 429.
            app.limits.wrong_room_numbers.check(&address)?;
            app.rooms.handle(id, &number)
        }
    };
    room.note_visit(address);
    app.limits.room_joins.take((room.id, address))?;
    let token = secrets::new_token();
    room.join(name.shown, name.key, secrets::digest(&token)).await?;
    Ok(Json(RoomPass { number, token }))
}
