//! The error of opening a record or a save.

/// Why something stored cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// A later release wrote it, and can still open it.
    #[error("it was saved by a newer version of the game")]
    Newer,
    /// No release can open it.
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
