//! The languages on offer.

/// Each language but English: its [path](Language::path), and its contents.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// One of the folders in `messages/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As "fr".
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    /// The one in which the game was written.
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };
    /// Every one, in the order of their tags.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// The language of a locale such as "fr-CA" or "es_MX.UTF-8", or else English.
    pub fn of_locale(locale: &str) -> Self {
        let tag = locale.split(['-', '_', '.']).next().unwrap_or_default();
        let found = Self::ALL.iter().find(|language| language.tag.eq_ignore_ascii_case(tag));
        found.copied().unwrap_or(Self::ENGLISH)
    }

    /// Its file's name in [`FILES`].
    pub fn path(self) -> String {
        format!("languages/{}.ftl", self.tag)
    }
}
