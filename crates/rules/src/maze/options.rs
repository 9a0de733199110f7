//! What the player chooses before a round, and the lists in which rounds are ranked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The mode of the day's maze.
pub const DAILY_MODE: &str = "daily";
/// The mode of the Descent.
pub const DESCENT_MODE: &str = "descent";
/// The mode of the day's Descent, and the name of that series of dailies.
pub const DESCENT_DAILY_MODE: &str = "descent-daily";
/// The mode of every round in which the lights have been on. It is not to be ranked.
pub(super) const LIT_MODE: &str = "lit";

/// Why no maze can be dealt as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadOptions {
    /// The size is outside [`Options::SIZES`].
    #[error("a maze's size is from 25 to 100, not {0}")]
    Size(u32),
    /// The count is outside [`Options::monster_range`].
    #[error("a maze of this size has from 1 to {most} monsters, not {asked}")]
    Monsters {
        /// The count that was asked for.
        asked: u32,
        /// The most that the size allows.
        most: u32,
    },
}

/// A size, a number of monsters and a difficulty that go together. The default is size 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Options {
    size: u32,
    monsters: u32,
    easy: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    size: u32,
    monsters: u32,
    easy: bool,
}

impl TryFrom<Unchecked> for Options {
    type Error = BadOptions;

    fn try_from(Unchecked { size, monsters, easy }: Unchecked) -> Result<Self, BadOptions> {
        Ok(Self::new(size)?.with_monsters(monsters)?.with_easy(easy))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::usual(50)
    }
}

impl Options {
    /// Tiles along a side, with the outer wall.
    pub const SIZES: RangeInclusive<u32> = 25..=100;

    /// A maze of this size, with a tenth as many monsters and at least 3.
    pub fn new(size: u32) -> Result<Self, BadOptions> {
        Self::SIZES.contains(&size).then(|| Self::usual(size)).ok_or(BadOptions::Size(size))
    }

    fn usual(size: u32) -> Self {
        Self { size, monsters: (size / 10).max(3), easy: false }
    }

    /// The same, with another number of monsters.
    pub fn with_monsters(self, monsters: u32) -> Result<Self, BadOptions> {
        let range = self.monster_range();
        let refusal = BadOptions::Monsters { asked: monsters, most: *range.end() };
        range.contains(&monsters).then_some(Self { monsters, ..self }).ok_or(refusal)
    }

    /// The same, with monsters that hunt only within 12 steps, or from anywhere.
    #[must_use]
    pub fn with_easy(self, easy: bool) -> Self {
        Self { easy, ..self }
    }

    /// From 1 to a quarter of the size.
    pub fn monster_range(self) -> RangeInclusive<u32> {
        1..=self.size / 4
    }

    /// Tiles along a side.
    pub fn size(self) -> u32 {
        self.size
    }

    /// How many monsters there are.
    pub fn monsters(self) -> u32 {
        self.monsters
    }

    /// Whether monsters hunt only within 12 steps.
    pub fn easy(self) -> bool {
        self.easy
    }

    /// The list in which it is ranked, as in `size-50` or `size-50-monsters-8-easy`.
    pub fn mode(self) -> String {
        let monsters = self.unusual_monsters().map(|count| format!("-monsters-{count}"));
        let easy = if self.easy { "-easy" } else { "" };
        format!("size-{}{}{easy}", self.size, monsters.unwrap_or_default())
    }

    fn unusual_monsters(self) -> Option<u32> {
        Some(self.monsters).filter(|&count| count != Self::usual(self.size).monsters)
    }

    fn from_mode(mode: &str) -> Option<Self> {
        let (rest, easy) = mode.strip_suffix("-easy").map_or((mode, false), |rest| (rest, true));
        let mut numbers = rest.split('-').filter_map(|word| word.parse().ok());
        let usual = Self::new(numbers.next()?).ok()?.with_easy(easy);
        let options = usual.with_monsters(numbers.next().unwrap_or(usual.monsters)).ok()?;
        (options.mode() == mode).then_some(options)
    }

    pub(super) fn label(self) -> String {
        let monsters = match self.unusual_monsters() {
            None => String::new(),
            Some(1) => ", 1 monster".to_owned(),
            Some(count) => format!(", {count} monsters"),
        };
        format!("Size {}{monsters}{}", self.size, if self.easy { ", easy" } else { "" })
    }
}

/// A mode in words for the player, as in `Size 50, 8 monsters, easy`. An unknown one is unchanged.
pub fn mode_label(mode: &str) -> String {
    match mode {
        DAILY_MODE => "Daily".to_owned(),
        DESCENT_MODE => "The Descent".to_owned(),
        DESCENT_DAILY_MODE => "Daily Descent".to_owned(),
        LIT_MODE => "Lights on (unranked)".to_owned(),
        _ => Options::from_mode(mode).map_or_else(|| mode.to_owned(), Options::label),
    }
}
