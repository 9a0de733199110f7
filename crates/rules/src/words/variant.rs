//! What the player chooses before a round.

use serde::{Deserialize, Serialize};

use super::{Language, Size};
use crate::Millis;

/// How long a round lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    /// Sixty seconds.
    #[default]
    OneMinute,
    /// Three minutes.
    ThreeMinutes,
    /// Until the player finishes.
    Off,
}

impl Clock {
    /// In the order of a menu.
    pub const ALL: [Self; 3] = [Self::OneMinute, Self::ThreeMinutes, Self::Off];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["1 minute", "3 minutes", "No clock"][self as usize]
    }

    /// How long a round lasts without bonuses.
    pub fn length(self) -> Option<Millis> {
        [Some(Millis(60_000)), Some(Millis(180_000)), None][self as usize]
    }

    /// How long a room gives a round. A room always has a clock, so none becomes its longest.
    pub fn room_seconds(self) -> u16 {
        self.length().map_or(600, |length| (length.0 / 1000) as u16)
    }
}

/// What a word is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// The sum of its tiles.
    #[default]
    Tiles,
    /// See [`Self::for_length`].
    Length,
}

impl Scoring {
    /// In the order of a menu.
    pub const ALL: [Self; 2] = [Self::Tiles, Self::Length];

    /// Its name for the player.
    pub fn name(self) -> &'static str {
        ["Tiles", "Length"][self as usize]
    }

    /// A sentence that explains it.
    pub fn description(self) -> &'static str {
        match self {
            Self::Tiles => "A word scores the sum of its tiles.",
            Self::Length => "Three letters score 3, four 6, five 10, six 15, and so on.",
        }
    }

    /// Each letter adds one point more than the one before it did.
    pub fn for_length(letters: usize) -> u32 {
        (letters * letters.saturating_sub(1) / 2) as u32
    }
}

/// The rules of a round. Each variant is ranked apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    /// The board.
    pub size: Size,
    /// The time.
    pub clock: Clock,
    /// The points.
    pub scoring: Scoring,
    /// The tiles and the words.
    pub language: Language,
}

impl Variant {
    /// All 54, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..54).map(|number| Self {
            language: Language::ALL[number / 18],
            size: Size::ALL[number / 6 % 3],
            clock: Clock::ALL[number / 2 % 3],
            scoring: Scoring::ALL[number % 2],
        })
    }

    /// Whether it is the usual round: English, 4×4, one minute, scored by tiles.
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// All four choices in a line, such as "French, 5×5, no clock, scored by length".
    pub fn description(self) -> String {
        let [clock, scoring] =
            [self.clock.name(), self.scoring.name()].map(str::to_ascii_lowercase);
        format!("{}, {}, {clock}, scored by {scoring}", self.language.name(), self.size.name())
    }
}
