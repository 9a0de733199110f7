//! Why a download failed.

use std::time::Duration;

/// Why something could not be had. It never holds an address, which would give away the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the game is in offline mode")]
    Offline,
    #[error("there is no connection")]
    NoConnection,
    #[error("the server took too long to answer")]
    TimedOut,
    #[error("the server is busy and asked for a pause")]
    Busy(Option<Duration>),
    #[error("the server refused access; it may need a valid key")]
    Denied,
    #[error("the server answered with error {0}")]
    Status(u16),
    #[error("the server has nothing for this place")]
    NotFound,
    #[error("the answer was over the limit of {} MB", .0 / 1_000_000)]
    TooManyBytes(usize),
    #[error("a tile was over the limit of 2048 pixels")]
    TooManyPixels,
    #[error("the answer was not a whole picture; the network may want you to sign in")]
    NotAPicture,
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::TimedOut } else { Self::NoConnection }
    }
}
