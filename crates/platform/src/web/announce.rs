//! Live regions carry the news and warnings, so that a screen reader says them unasked.

pub fn announce(_title: &mut String, news: &str) {
    super::host::announce(news);
}

pub fn warn(warning: &str) {
    super::host::warn(warning);
}

pub fn set_language(tag: &str) {
    super::host::set_language(tag);
}
