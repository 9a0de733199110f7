//! A window is never reloaded and has no page before it, and a desktop has a keyboard.

pub fn remember_game(_: &str) {}

pub fn recall_game() -> Option<String> {
    None
}

pub fn is_touch_only() -> bool {
    false
}

pub fn take_early_press() -> Option<String> {
    None
}

pub fn foretell_card(_is_due: bool, _is_dark: bool, _has_played: bool) {}
