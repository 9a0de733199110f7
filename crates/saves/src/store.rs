//! What the saves need of a disk or a browser.

/// Text under keys. Changes can be read back at once, and become lasting in the order made.
pub trait Store: Send + Sync {
    /// Every key that has a value.
    fn keys(&self) -> Vec<String>;

    /// Fails if the store cannot say what is there.
    fn get(&self, key: &str) -> Result<Option<String>, String>;

    /// `None` removes the key.
    fn set(&mut self, key: &str, value: Option<String>);

    /// Begins to write the changes so far. What fails is kept, and goes with the next ones.
    fn commit(&mut self);

    /// How far that has got.
    fn state(&self) -> StoreState;
}

/// Whether the changes so far will outlast the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreState {
    /// They will.
    Written,
    /// It is not known yet.
    Writing,
    /// Not yet, for this cause. They may once there is room.
    Failing(String),
    /// Never, for this cause.
    Unavailable(String),
}

/// Whether a key's value is short, and may become lasting ahead of its turn. Its removal may not.
pub fn is_small(key: &str) -> bool {
    let part = key.split_once('/').map_or(key, |(_, part)| part);
    matches!(part, "device" | "profile" | "document/settings") || part.starts_with("clock/")
}

/// Whether a key's value is worked out from the others, and must go if any of those is lost.
pub fn is_derived(key: &str) -> bool {
    key.split_once('/').is_some_and(|(_, part)| part == "sync" || part.starts_with("index/"))
}
