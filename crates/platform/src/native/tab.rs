//! A window is never reloaded, so it has nothing to remember, and a desktop has a keyboard.

pub fn remember_game(_: &str) {}

pub fn recall_game() -> Option<String> {
    None
}

pub fn is_touch_only() -> bool {
    false
}
