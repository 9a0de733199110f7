//! The name of a list of scores: `county`, or with the id of a map before it, `fr:area`.

/// A mode's map, which is empty for a game's usual one, and the rest of its name.
pub fn split_mode(mode: &str) -> (&str, &str) {
    mode.split_once(':').unwrap_or(("", mode))
}
