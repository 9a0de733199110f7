//! The city's name.

use super::{City, MAX_NAME_CHARS, Refused};

/// What a city is called until its player renames it.
pub const FIRST_NAME: &str = "Critter City";
/// Before spaces are tidied away.
const MAX_TYPED_BYTES: usize = 256;

impl City {
    /// The city's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name that typing this would give: the same, with single spaces between its words.
    pub fn check_name(typed: &str) -> Result<String, Refused> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(Refused::NameTooLong);
        }
        let words = typed.split(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        // These would turn round the text that follows in a list of scores.
        let sets_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if name.is_empty() {
            Err(Refused::NoName)
        } else if name.chars().count() > MAX_NAME_CHARS {
            Err(Refused::NameTooLong)
        } else if name.chars().any(|c| c.is_control() || sets_direction(c)) {
            Err(Refused::NameUnprintable)
        } else {
            Ok(name)
        }
    }
}
