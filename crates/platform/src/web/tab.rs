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

/// The button that was pressed on the page's own welcome card, once.
pub fn take_early_press() -> Option<String> {
    super::host::take_early_press()
}

/// Whether the next visit is to show that card, and how.
pub fn foretell_card(is_due: bool, is_dark: bool, has_played: bool) {
    let _ = super::host::foretell_card(is_due, is_dark, has_played);
}
