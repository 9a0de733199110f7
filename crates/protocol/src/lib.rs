//! What Geo Vermonter and its server say to each other, as JSON. `docs/developers/routes.md` has the routes.
//!
//! Times are milliseconds after the Unix epoch. Readers pass over fields that they do not know.

mod account;
mod board;
mod room;
mod sync;

pub use account::{Confirmation, Credentials, Me, NewPassword, Preferences, Token};
pub use board::{Best, Board, GameStatistics, Notice, Player, Row};
pub use geo_vermonter_rules::room::{
    Confusion, Guess, PupilReport, RoomFormat, RoomPhase, RoomPlayer, RoomReport, RoomView,
    RoundReport,
};
pub use room::{HostOrder, JoinRoom, MAX_ROOM_BYTES, NewRoom, RoomPass, RoomPlay};
pub use sync::{Receipt, RecordPage, SaveReceipt, StoredSave};

use serde::{Deserialize, Serialize};

/// The largest body of a request, and of a [`RecordPage`].
pub const MAX_BODY_BYTES: usize = 1_000_000;
/// The largest record of a round that a server stores.
pub const MAX_RECORD_BYTES: usize = 480_000;
/// How many characters a name has.
pub const NAME_LENGTH: std::ops::RangeInclusive<usize> = 1..=32;
/// How many characters a password has.
pub const PASSWORD_LENGTH: std::ops::RangeInclusive<usize> = 8..=256;

/// The body of every answer whose status is 400 or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// A sentence for the player.
    pub error: String,
}
