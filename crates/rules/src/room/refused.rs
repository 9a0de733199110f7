//! Why a room turns something down.

/// It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    /// A setting, a round or a play that no room would take.
    #[error("{0}")]
    Unsound(&'static str),
    /// Something that this room cannot take as it stands.
    #[error("{0}")]
    NotNow(&'static str),
    /// A newcomer to a locked room.
    #[error("The host has locked this room.")]
    Locked,
    /// A newcomer to a room with no place left.
    #[error("This room is full.")]
    Full,
    /// A name whose key a player in the room has.
    #[error("Someone in this room has that name, or one too like it. Please choose another.")]
    NameTaken,
    /// An order about someone who is not in the room.
    #[error("There is no such player in this room.")]
    NoSuchPlayer,
    /// Anything from a player who was removed.
    #[error("The host has removed you from this room.")]
    Removed,
    /// Anything from a player who left.
    #[error("You have left this room.")]
    Left,
}
