//! The player's choices.

use std::collections::BTreeMap;

use bevy::prelude::*;
use geo_vermonter_language::Language;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::units::Units;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub dark: bool,
    pub motion: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    /// Keeps offensive words out of every game.
    pub family: bool,
    /// The id of one of the map's sources. Any other means the first of them.
    pub imagery: String,
    /// `None` follows the system's locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<Units>,
    /// A language's tag. `None` follows the system's locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Each game's own choices, by its id.
    pub games: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: false,
            motion: true,
            volume: 80,
            muted: false,
            family: true,
            imagery: String::new(),
            units: None,
            language: None,
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(crate) fn units(&self) -> Units {
        self.units.unwrap_or_else(Units::of_system)
    }

    pub(crate) fn language(&self, system_locale: &str) -> Language {
        Language::of_locale(self.language.as_deref().unwrap_or(system_locale))
    }

    /// A game's own choices. Any that this version cannot read count as never made.
    pub(crate) fn of_game<T: DeserializeOwned + Default>(&self, game: &str) -> T {
        self.games.get(game).and_then(|saved| T::deserialize(saved).ok()).unwrap_or_default()
    }

    pub(crate) fn set_for_game(&mut self, game: &str, choices: impl Serialize) {
        self.games.insert(game.to_owned(), serde_json::json!(choices));
    }
}
