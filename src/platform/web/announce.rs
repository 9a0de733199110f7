//! Live regions carry the news and warnings, so that a screen reader says them unasked.

use bevy::window::Window;

pub(crate) fn announce(_: &mut Window, news: &str) {
    super::host::announce(news);
}

pub(crate) fn warn(warning: &str) {
    super::host::warn(warning);
}
