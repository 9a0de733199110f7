//! The player's language and country.

/// As "en-US"; empty if the system does not say.
pub fn tag() -> String {
    sys_locale::get_locale().unwrap_or_default()
}
