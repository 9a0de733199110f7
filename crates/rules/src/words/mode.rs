//! The lists in which rounds are ranked, and their names.

use serde::{Deserialize, Serialize};

use super::Variant;

/// Where a round's board and words come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// Any board, with a built-in dictionary.
    Standard,
    /// The day's board, by the usual rules.
    Daily,
    /// Any board, with a player's own list.
    OwnList,
    /// A board with a teacher's words planted in it. It is never ranked.
    Vocabulary,
}

impl Mode {
    /// In the order of a menu.
    pub const ALL: &[Self] = &[Self::Standard, Self::Daily, Self::OwnList, Self::Vocabulary];

    /// Its [`Game::mode`](crate::Game::mode) in the usual variant.
    pub const fn id(self) -> &'static str {
        ["standard", "daily", "own-list", "vocabulary"][self as usize]
    }

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["Standard", "Daily", "Own list", "Vocabulary"][self as usize]
    }

    /// Its [`Game::mode`](crate::Game::mode), such as `standard-fr-5x5-3min-length`.
    pub fn id_with(self, variant: Variant) -> String {
        if matches!(self, Self::Daily | Self::Vocabulary) {
            return self.id().to_owned();
        }
        let parts = [
            self.id(),
            ["", "-fr", "-es"][variant.language as usize],
            ["", "-5x5", "-6x6"][variant.size as usize],
            ["", "-3min", "-untimed"][variant.clock as usize],
            ["", "-length"][variant.scoring as usize],
        ];
        parts.concat()
    }

    /// Undoes [`Self::id_with`].
    pub fn parse(id: &str) -> Option<(Self, Variant)> {
        let mode = *Self::ALL.iter().find(|mode| id.starts_with(mode.id()))?;
        Some((mode, Variant::all().find(|&variant| mode.id_with(variant) == id)?))
    }
}

/// A [`Game::mode`](crate::Game::mode) in plain words: "Daily", or "Own list, 5×5, no clock".
pub fn mode_name(id: &str) -> String {
    let Some((mode, variant)) = Mode::parse(id) else { return id.to_owned() };
    let (description, usual) = (variant.description(), Variant::default().description());
    let choices = description.split(", ").filter(|choice| !usual.contains(choice));
    let kind = (mode != Mode::Standard || variant.is_default()).then(|| mode.name());
    let mut name = kind.into_iter().chain(choices).collect::<Vec<_>>().join(", ");
    name[..1].make_ascii_uppercase();
    name
}
