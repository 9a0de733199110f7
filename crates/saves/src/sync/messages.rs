//! What is asked of a server, and how that can fail.

use serde::de::DeserializeOwned;

/// A request to send. Its answer goes to [`Sync::take_answer`](super::Sync::take_answer).
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    /// `GET /api/records`.
    FetchRounds {
        /// The cursor.
        after: i64,
    },
    /// `POST /api/records`.
    SendRound {
        /// The record.
        json: String,
    },
    /// `GET /api/saves/{game}`.
    FetchSave {
        /// The game's id.
        game: &'static str,
    },
    /// `PUT /api/saves/{game}`.
    SendSave {
        /// The game's id.
        game: &'static str,
        /// The revision that it goes on from.
        base: i64,
        /// The save.
        json: String,
    },
}

/// Why a request did not succeed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Trouble {
    /// `None` if the server gave no answer that could be used.
    pub status: Option<u16>,
    /// A sentence for the player.
    pub text: String,
}

impl Trouble {
    /// For a fault that is not the server's own refusal.
    pub fn local(text: impl ToString) -> Self {
        Self { status: None, text: text.to_string() }
    }

    /// Whether sending the same again would get the same refusal.
    pub(super) fn is_final(&self) -> bool {
        matches!(self.status, Some(400 | 413 | 422 | 507))
    }
}

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Trouble> {
    serde_json::from_str(json).map_err(|_| Trouble::local("The server's answer cannot be read."))
}
