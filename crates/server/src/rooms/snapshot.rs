//! A room at one moment, as routes and sockets share it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use axum::http::StatusCode;
use geo_vermonter_protocol::RoomView;
use geo_vermonter_rules::room::{Moment, Refused, Room, Viewer};
use serde::Serialize;

use crate::refusal::{Refusal, Result};

/// Who holds each token, by its digest.
pub(super) type Holders = Arc<HashMap<String, Viewer>>;

pub(crate) struct Snapshot {
    number: Arc<str>,
    moment: Moment,
    pub(super) holders: Holders,
    /// The list that every player is shown, as a field of JSON.
    players_json: OnceLock<String>,
}

impl Snapshot {
    pub(super) fn new(number: Arc<str>, moment: Moment, holders: Holders) -> Self {
        Self { number, moment, holders, players_json: OnceLock::new() }
    }

    pub(crate) fn room(&self) -> &Room {
        self.moment.room()
    }

    pub(crate) fn view(&self, viewer: Viewer) -> Result<RoomView> {
        Ok(self.moment.view(&self.number, viewer)?)
    }

    /// Most of a view is its list of players, so that is written once for all who see the same.
    pub(super) fn view_as_json(&self, viewer: Viewer) -> Result<String> {
        let mut view = self.view(viewer)?;
        if view.is_host || view.hides_standings {
            return Ok(to_json(&view));
        }
        let players = std::mem::take(&mut view.players);
        let shared =
            self.players_json.get_or_init(|| format!(r#""players":{}"#, to_json(&players)));
        // No name or title can match, since a quotation mark inside a string is escaped.
        Ok(to_json(&view).replacen(r#""players":[]"#, shared, 1))
    }

    pub(super) fn age(&self) -> (u64, i64) {
        (self.room().events(), self.moment.now())
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view is plain data")
}

/// Also for a token that a room never gave out, so that it does not tell which numbers are in use.
pub(crate) fn no_such_room() -> Refusal {
    Refusal::missing("There is no room with that number. It may have been deleted.")
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        let status = match refused {
            Refused::Unsound(_) | Refused::NoSuchPlayer => StatusCode::UNPROCESSABLE_ENTITY,
            Refused::NotNow(_) | Refused::NameTaken => StatusCode::CONFLICT,
            Refused::Locked | Refused::Full | Refused::Removed | Refused::Left => {
                StatusCode::FORBIDDEN
            }
        };
        Self::new(status, refused.to_string())
    }
}
