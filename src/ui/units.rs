//! Distances and heights, in the player's units.

use std::sync::LazyLock;

use geo_vermonter_language::{decimal, number, t};
use geo_vermonter_platform::locale;
use serde::{Deserialize, Serialize};

const MILE: f64 = 1609.344;
const FOOT: f64 = 0.3048;
/// The countries whose road signs are in miles.
const MILE_COUNTRIES: [&str; 4] = ["US", "GB", "LR", "MM"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Units {
    Kilometres,
    Miles,
}

impl Units {
    pub(super) fn of_system() -> Self {
        static UNITS: LazyLock<Units> = LazyLock::new(|| Units::of_locale(&locale::tag()));
        *UNITS
    }

    fn of_locale(tag: &str) -> Self {
        let mut parts = tag.split(['-', '_', '.']).skip(1);
        if parts.any(|part| MILE_COUNTRIES.contains(&part)) {
            Self::Miles
        } else {
            Self::Kilometres
        }
    }

    /// The metres in one, and its symbol.
    pub(crate) fn unit(self) -> (f64, &'static str) {
        match self {
            Self::Kilometres => (1000.0, "km"),
            Self::Miles => (MILE, "mi"),
        }
    }

    /// As "240 m", "3.4 km" or "1,250 mi".
    pub(crate) fn distance(self, metres: u32) -> String {
        let (length, symbol) = self.unit();
        match f64::from(metres) / length {
            count if count < 0.2 || (self == Self::Kilometres && count < 1.0) => {
                self.height(metres)
            }
            count if count < 9.95 => format!("{} {symbol}", decimal(count, 1)),
            count => format!("{} {symbol}", number(count.round() as i64)),
        }
    }

    /// As "1,339 m" or "4,393 ft".
    pub(crate) fn height(self, metres: u32) -> String {
        match self {
            Self::Kilometres => format!("{} m", number(metres.into())),
            Self::Miles => {
                t!("units-feet", feet = number((f64::from(metres) / FOOT).round() as i64))
            }
        }
    }

    /// As "16 to 40 km", from limits that are multiples of 1,600 m, which is taken for a mile.
    pub(crate) fn band(self, (least, most): (Option<u32>, Option<u32>)) -> String {
        let per_unit = if self == Self::Miles { 1600.0 } else { 1000.0 };
        let figure = |metres: u32| number((f64::from(metres) / per_unit).round() as i64);
        let symbol = self.unit().1;
        match (least.map(figure), most.map(figure)) {
            (Some(least), Some(most)) => t!("units-between", least, most, symbol),
            (Some(least), None) => t!("units-over", least, symbol),
            (None, most) => t!("units-under", most = most.unwrap_or_default(), symbol),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Units::{self, *};

    #[test]
    fn miles_go_by_the_country_and_not_by_the_language() {
        let tags = ["en-US", "es_US.UTF-8", "en-GB", "en-CA", "fr-FR", "en", "C", ""];
        assert_eq!(
            tags.map(|tag| Units::of_locale(tag) == Miles),
            [true, true, true, false, false, false, false, false]
        );
    }

    #[test]
    fn a_distance_has_as_many_figures_as_are_worth_reading() {
        let metres = [24, 999, 3_440, 9_960, 2_011_680];
        assert_eq!(
            metres.map(|it| Kilometres.distance(it)),
            ["24 m", "999 m", "3.4 km", "10 km", "2,012 km"]
        );
        assert_eq!(
            metres.map(|it| Miles.distance(it)),
            ["79 ft", "0.6 mi", "2.1 mi", "6.2 mi", "1,250 mi"]
        );
        let band = (Some(16_000), Some(40_000));
        assert_eq!([Kilometres.band(band), Miles.band(band)], ["16 to 40 km", "10 to 25 mi"]);
    }
}
