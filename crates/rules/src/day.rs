//! The date in Vermont, which is everybody's date for a daily round.

use std::fmt;

use jiff::civil::{Date, date};
use jiff::{Span, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

/// Spelled out, so that no device's own time zone data can give it another daily.
const VERMONT_TIME: &str = "EST5EDT,M3.2.0,M11.1.0";
const FIRST: Date = date(2026, 1, 1);

/// A day in Vermont. It displays, and is stored, as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

impl Day {
    /// The day of daily number 1.
    pub const FIRST: Self = Self(FIRST);

    /// The day in Vermont at a moment given in milliseconds after the Unix epoch; never one
    /// before [`Self::FIRST`].
    pub fn at(unix_millis: i64) -> Self {
        let moment = Timestamp::from_millisecond(unix_millis).unwrap_or_default();
        Self(vermont_time().to_datetime(moment).date().max(FIRST))
    }

    /// When it begins in Vermont, in milliseconds after the Unix epoch.
    pub fn begins(self) -> i64 {
        let midnight = vermont_time().to_timestamp(self.0.into());
        midnight.map_or(i64::MAX, Timestamp::as_millisecond)
    }

    /// Its daily's number, from 1.
    pub fn number(self) -> i64 {
        self.0.duration_since(FIRST).as_hours() / 24 + 1
    }

    /// The day so many days later, or earlier.
    #[must_use]
    pub fn plus(self, days: i16) -> Self {
        Self(self.0.saturating_add(Span::new().days(days)))
    }

    /// Its year, its month from 1, and its day of the month from 1.
    pub fn parts(self) -> (i16, i8, i8) {
        (self.0.year(), self.0.month(), self.0.day())
    }

    /// From 0 for Sunday.
    pub fn weekday(self) -> i8 {
        self.0.weekday().to_sunday_zero_offset()
    }

    /// How many days in a row, up to this one, are among those `won`. A day that is not won yet
    /// does not break the run before it.
    pub fn streak(self, won: impl Fn(Self) -> bool) -> usize {
        let last = if won(self) { self } else { self.plus(-1) };
        let back = std::iter::successors(Some(last), |day| Some(day.plus(-1)));
        back.take_while(|&day| day >= Self::FIRST && won(day)).count()
    }
}

fn vermont_time() -> TimeZone {
    TimeZone::posix(VERMONT_TIME).expect("the rule is well formed")
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        // jiff's own parser reads every ISO 8601 form, which browsers would have to download.
        let mut parts = text.splitn(3, '-');
        let mut read = || {
            let year = parts.next()?.parse().ok()?;
            Date::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?).ok()
        };
        read().map(Self).ok_or_else(|| format!("{text:.20} is not a date, as in 2026-12-25"))
    }
}
