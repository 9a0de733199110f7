//! The window's title carries the news, for task bars and screen readers.

pub fn announce(title: &mut String, news: &str) {
    *title = format!("Geo Vermonter: {news}");
}

pub fn warn(warning: &str) {
    eprintln!("note: {warning}");
}

/// A desktop's screen reader goes by the system's language.
pub fn set_language(_tag: &str) {}
