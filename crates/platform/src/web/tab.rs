//! What a browser's tab remembers over a reload, and what it knows of its device.

pub fn remember_game(id: &str) {
    let _ = super::host::remember_game(id);
}

pub fn recall_game() -> Option<String> {
    super::host::recall_game().ok()?
}

/// Until a key is pressed.
pub fn is_touch_only() -> bool {
    super::host::is_touch_only()
}
