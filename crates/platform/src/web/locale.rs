//! The player's language and country.

/// As "en-US".
pub fn tag() -> String {
    super::host::language()
}
