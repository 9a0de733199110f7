//! Whose token a request to a room carries.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::{StatusCode, request::Parts};
use geo_vermonter_rules::room::Viewer;

use crate::app::App;
use crate::net::Caller;
use crate::refusal::{Refusal, Result};
use crate::rooms::{RoomHandle, no_such_room};
use crate::routes::extract::token;
use crate::secrets;

/// The host of the room in the path, or someone who joined it. They may since have gone.
pub(super) struct Visitor {
    pub(super) room: Arc<RoomHandle>,
    pub(super) viewer: Viewer,
}

impl Visitor {
    pub(super) async fn new(
        app: &App,
        Caller(address): Caller,
        number: &str,
        token: Option<&str>,
    ) -> Result<Self> {
        let no_token = || Refusal::new(StatusCode::UNAUTHORIZED, "Please join the room first.");
        let token_hash = secrets::digest(token.ok_or_else(no_token)?);
        check_number(number)?;
        let (room, viewer) = app.rooms.admit(number, &token_hash).await?;
        app.limits.room_requests.take((room.id, viewer))?;
        room.note_visit(address);
        Ok(Self { room, viewer })
    }

    pub(super) fn as_host(&self) -> Result<&RoomHandle> {
        match self.viewer {
            Viewer::Host => Ok(&self.room),
            Viewer::Player(_) => Err(forbidden("Only the room's host can do that.")),
        }
    }

    pub(super) fn player(&self) -> Result<u32> {
        match self.viewer {
            Viewer::Player(id) => Ok(id),
            Viewer::Host => Err(forbidden("Only a player can do that. A host joins to play.")),
        }
    }
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let path = Path::<String>::from_request_parts(request, app).await;
        let Path(number) = path.map_err(|_| no_such_room())?;
        let caller = *request.extensions.get().expect("the layer adds it");
        Self::new(app, caller, &number, token(request)).await
    }
}

pub(super) fn check_number(number: &str) -> Result<()> {
    let is_number = number.len() == 6 && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some(()).ok_or_else(|| Refusal::missing("A room's number has six digits."))
}

fn forbidden(sentence: &'static str) -> Refusal {
    Refusal::new(StatusCode::FORBIDDEN, sentence)
}
