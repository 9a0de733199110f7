//! What a player chooses before a round.

use std::ops::RangeInclusive;

use geo_vermonter_maps::Map;
use serde::{Deserialize, Serialize};

/// What is asked of the player. Each is ranked apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Challenge {
    /// Name the county; on another map, its own kind of area.
    #[default]
    County,
    /// Name the town.
    Town,
    /// Name the neighbourhood.
    Burlington,
    /// Name the county of the day's village.
    Daily,
    /// Name the areas of several spots in a row.
    Tour,
    /// Drop a pin on each of several spots.
    Pin,
    /// Drop a pin on each of the day's five spots.
    PinDaily,
    /// Name areas until the first miss.
    Streak,
}

impl Challenge {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::County,
        Self::Town,
        Self::Burlington,
        Self::Daily,
        Self::Tour,
        Self::Pin,
        Self::PinDaily,
        Self::Streak,
    ];

    /// Its name for programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::County => "county",
            Self::Town => "town",
            Self::Burlington => "burlington",
            Self::Daily => "daily",
            Self::Tour => "tour",
            Self::Pin => "pin",
            Self::PinDaily => "pin-daily",
            Self::Streak => "streak",
        }
    }

    /// The list in which it is ranked, as in `county`, `tour-clues-chart` or `fr:area`.
    pub fn mode(self, map: &str, clues: bool, surface: Surface) -> String {
        let clues = if clues { "-clues" } else { "" };
        let chart = if surface == Surface::Chart { "-chart" } else { "" };
        match (map, self) {
            (Map::VERMONT, _) => format!("{}{clues}{chart}", self.id()),
            (_, Self::County) => format!("{map}:area{clues}{chart}"),
            _ => format!("{map}:{}{clues}{chart}", self.id()),
        }
    }

    /// Whether the answer is a pin, and not a name.
    pub fn is_pinned(self) -> bool {
        matches!(self, Self::Pin | Self::PinDaily)
    }

    /// The nearest to it that a map can offer.
    pub fn on(self, map: &Map) -> Self {
        match self {
            _ if map.id() == Map::VERMONT => self,
            Self::Daily | Self::PinDaily => Self::PinDaily,
            _ if !map.has_divisions() => Self::Pin,
            Self::Town | Self::Burlington => Self::County,
            _ => self,
        }
    }

    /// Whether village starts are always on, always off, or (`None`) the player's choice.
    pub fn villages(self) -> Option<bool> {
        match self {
            Self::County | Self::Tour => None,
            Self::Burlington => Some(false),
            _ => Some(true),
        }
    }

    /// Whether clues are always on, always off, or (`None`) the player's choice.
    pub fn clues(self) -> Option<bool> {
        match self {
            Self::Town | Self::Daily => Some(true),
            Self::Pin | Self::PinDaily => Some(false),
            _ => None,
        }
    }

    /// Whether Vermont plays it by the rules of the first release.
    pub(super) fn is_classic(self) -> bool {
        !self.is_pinned() && self != Self::Streak
    }

    /// How many spots it has when it is ranked.
    pub(super) fn spots(self) -> usize {
        match self {
            Self::Tour | Self::Pin | Self::PinDaily => 5,
            Self::Streak => 50,
            _ => 1,
        }
    }
}

impl std::str::FromStr for Challenge {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_ascii_lowercase();
        let named = Self::ALL.iter().copied().find(|known| known.id() == text);
        named.or((text == "area").then_some(Self::County)).ok_or(
            "the modes are county, town, burlington, daily, tour, area, pin, pin-daily and streak"
                .to_owned(),
        )
    }
}

/// What the player chooses before a round. The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choices {
    /// What is asked.
    pub challenge: Challenge,
    /// Start in or beside a village, where the challenge leaves that open.
    pub villages: bool,
    /// Offer clues, where the challenge leaves that open.
    pub clues: bool,
    /// For [`Challenge::Pin`].
    #[serde(default)]
    pub pins: PinChoices,
}

impl From<Challenge> for Choices {
    fn from(challenge: Challenge) -> Self {
        Self { challenge, ..Self::default() }
    }
}

/// How pins are played. Only the default is ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PinChoices {
    /// Within [`Self::ROUNDS`].
    pub rounds: u8,
    /// The time limit of each round.
    pub seconds: Option<u16>,
    /// Whether the player may walk.
    pub moving: bool,
    /// Start anywhere on land, and not in or near a settlement.
    pub wild: bool,
}

impl PinChoices {
    /// How many rounds there may be.
    pub const ROUNDS: RangeInclusive<u8> = 1..=20;
}

impl Default for PinChoices {
    fn default() -> Self {
        Self { rounds: 5, seconds: None, moving: true, wild: false }
    }
}

/// What the player looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    /// Aerial or satellite imagery.
    Imagery,
    /// The drawn chart.
    Chart,
}
