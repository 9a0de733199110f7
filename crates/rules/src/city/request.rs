//! A citizen's request, as it is stored and as it is shown.
//!
//! The next request is drawn as the last one goes, and shown from a later time. So time alone
//! changes nothing that is stored.

use serde::{Deserialize, Serialize};

use super::{Area, Cents, CitizenId, Wish};
use crate::Millis;

pub(super) const MOST_REQUESTS: usize = 3;

/// Names a request. A later one has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RequestId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Request {
    pub id: RequestId,
    pub citizen: CitizenId,
    pub wish: Wish,
    pub reward: Cents,
    /// When the citizen begins to ask.
    pub from: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Requests {
    pub waiting: Vec<Request>,
    pub drawn: u32,
    pub granted: u32,
}

/// A request, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Asked {
    /// Its id.
    pub id: RequestId,
    /// Who asks.
    pub citizen: CitizenId,
    /// What for.
    pub wish: Wish,
    /// What they say.
    pub words: String,
    /// How to meet it.
    pub advice: String,
    /// Where to look.
    pub place: Area,
    /// What it pays.
    pub reward: Cents,
    /// Whether the reward can be claimed.
    pub is_met: bool,
}
