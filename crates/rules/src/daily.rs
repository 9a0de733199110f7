//! One of a game's dailies, on one day.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Day;

/// What a player has one ranked try at. It displays, and is stored, as `2026-12-25`, followed by a
/// space and its series if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Daily {
    /// The day that it is set for.
    pub day: Day,
    /// Its [`Game::daily_series`](crate::Game::daily_series).
    pub series: String,
}

impl Daily {
    /// That day's round of a series.
    pub fn new(day: Day, series: &str) -> Self {
        Self { day, series: series.to_owned() }
    }
}

impl From<Day> for Daily {
    fn from(day: Day) -> Self {
        Self::new(day, "")
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.series.is_empty() { "" } else { " " };
        write!(f, "{}{space}{}", self.day, self.series)
    }
}

impl From<Daily> for String {
    fn from(daily: Daily) -> Self {
        daily.to_string()
    }
}

impl TryFrom<String> for Daily {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (day, series) = text.split_once(' ').unwrap_or((&text, ""));
        Ok(Self::new(day.to_owned().try_into()?, series))
    }
}
