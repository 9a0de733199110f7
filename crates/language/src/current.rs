//! The language in use.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use crate::language::Language;
use crate::translation::Translation;

static ENGLISH: LazyLock<Translation> = LazyLock::new(|| {
    Translation::new(Language::ENGLISH, include_str!(concat!(env!("OUT_DIR"), "/en.ftl")))
});

thread_local! {
    // The app's systems share one thread, and tests run several apps at once.
    static CURRENT: RefCell<Option<Arc<Translation>>> = const { RefCell::new(None) };
}

/// Sets this thread's language. `None` is English.
pub fn speak(translation: Option<Arc<Translation>>) {
    CURRENT.set(translation);
}

/// Use [`t!`](crate::t). What the language in use lacks is given in English.
#[doc(hidden)]
pub fn format(id: &str, values: &[(&str, &dyn Display)]) -> String {
    let own = CURRENT.with_borrow(|current| current.as_ref()?.format(id, values));
    own.or_else(|| ENGLISH.format(id, values)).unwrap_or_else(|| id.to_owned())
}

/// English that came from the rules, a server or a save, in the language in use if it is known.
pub fn translated(english: impl Display) -> String {
    let english = english.to_string();
    CURRENT.with_borrow(|current| current.as_ref()?.sentence(&english, 0)).unwrap_or(english)
}

/// The name of a country or a continent in the language in use. Any other name stays as it is.
pub fn country(english: &str) -> String {
    let own = CURRENT.with_borrow(|current| current.as_ref()?.country(english));
    own.unwrap_or_else(|| english.to_owned())
}
