//! Satisfaction, and the rate at which each building earns.

use std::fmt;

use super::totals::{Income, Totals};
use super::{Building, BuildingId, Cents, City, Kind};

/// What roads add to a company's profit, in thousandths, when every job has a commuter.
const MOST_FROM_ROADS: u32 = 500;

/// What an income is multiplied by, in thousandths. It displays as `×1.25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Factor(pub u32);

impl Factor {
    fn one_plus_percent(percent: u32) -> Self {
        Self(1000 + 10 * percent)
    }
}

impl Building {
    /// What roads from its workers' homes do to a company's profit: from ×1 to ×1.5.
    pub fn road_factor(&self) -> Factor {
        Factor(1000 + (MOST_FROM_ROADS * self.commuters).checked_div(self.kind.jobs).unwrap_or(0))
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = format!("{}.{:03}", self.0 / 1000, self.0 % 1000);
        write!(f, "×{}", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// How a building's income a minute comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakdown {
    /// The catalogue's rate.
    pub base: Cents,
    /// What multiplies it, each with its label, such as `12 citizens`.
    pub factors: Vec<(String, Factor)>,
    /// The product, rounded down to a cent.
    pub total: Cents,
}

impl City {
    /// From -100 to 100.
    pub fn satisfaction(&self) -> i32 {
        self.totals.satisfaction.clamp(-100, 100)
    }

    /// What satisfaction does to all income: ×0.5 at -100, ×1 at 0 and ×3 at 100.
    pub fn satisfaction_factor(&self) -> Factor {
        Factor((1000 + self.satisfaction_slope() * self.satisfaction()) as u32)
    }

    /// What each point of satisfaction adds to its factor, in thousandths.
    pub(super) fn satisfaction_slope(&self) -> i32 {
        if self.satisfaction() < 0 { 5 } else { 20 }
    }

    /// What the city gathers in a minute.
    pub fn income(&self) -> Income {
        self.totals.income
    }

    /// How a house's or a company's income comes about.
    pub fn breakdown(&self, id: BuildingId) -> Option<Breakdown> {
        let building = self.building(id).filter(|b| b.kind.earns())?;
        let mut factors = Vec::new();
        if let Some(trade) = building.kind.trade {
            let population = self.population();
            let citizens =
                format!("{population} citizen{}", if population == 1 { "" } else { "s" });
            factors.push((citizens, Factor::one_plus_percent(population)));
            let staff = format!("Staff's {trade} {}", building.skill);
            factors.push((staff, Factor::one_plus_percent(building.skill)));
        }
        let satisfaction = match self.satisfaction() {
            0 => "Satisfaction 0".to_owned(),
            satisfaction => format!("Satisfaction {satisfaction:+}"),
        };
        factors.push((satisfaction, self.satisfaction_factor()));
        if self.is_renewed {
            factors.push(("Neighbours".to_owned(), Factor::one_plus_percent(building.bonus)));
            if building.kind.trade.is_some() {
                let roads = format!("Roads to {} of {}", building.commuters, building.kind.jobs);
                factors.push((roads, building.road_factor()));
            }
        }
        Some(Breakdown { base: building.kind.rate, factors, total: building.rate })
    }

    /// What the building would gather in a minute with this bonus.
    pub(super) fn rate_with(&self, building: &Building, bonus: u32) -> Cents {
        rate(building, bonus, self.population(), self.satisfaction_factor())
    }

    /// Works out all that follows from the jobs, after any change to them.
    pub(super) fn count_totals(&mut self) {
        let mut totals = Totals { counts: vec![0; Kind::all().len()], ..Totals::default() };
        let mut extra_hundredths = 0;
        for building in &mut self.buildings {
            extra_hundredths += building.kind.satisfaction.max(0) * building.bonus as i32;
            totals.counts[building.kind.index()] += 1;
            totals.room += building.kind.room;
            totals.jobs += building.kind.jobs;
            totals.satisfaction += building.kind.satisfaction;
            (building.staff, building.skill, building.commuters) = (0, 0, 0);
        }
        totals.satisfaction += extra_hundredths / 100;
        for citizen in &mut self.citizens {
            citizen.desk = citizen.job.and_then(|job| {
                let index = self.buildings.binary_search_by_key(&job, |b| b.id).ok()?;
                Some((index, self.buildings[index].kind.trade?))
            });
            if let Some((index, trade)) = citizen.desk {
                self.buildings[index].staff += 1;
                self.buildings[index].skill += u32::from(citizen.stat(trade).value);
                totals.employed += 1;
                let home = self.buildings.binary_search_by_key(&citizen.home, |b| Some(b.id));
                let has_road =
                    |home: usize| self.buildings[home].has_road_to(&self.buildings[index]);
                self.buildings[index].commuters +=
                    u32::from(self.is_renewed && home.is_ok_and(has_road));
            }
        }
        self.totals = totals;
        self.set_rates();
    }

    pub(super) fn set_rates(&mut self) {
        let (population, satisfaction) = (self.population(), self.satisfaction_factor());
        let mut income = Income::default();
        for building in &mut self.buildings {
            building.rate = rate(building, building.bonus, population, satisfaction);
            match building.kind.trade {
                Some(_) => income.profit += building.rate,
                None => income.rent += building.rate,
            }
        }
        self.totals.income = income;
    }
}

fn rate(building: &Building, bonus: u32, population: u32, satisfaction: Factor) -> Cents {
    let customers = if building.kind.trade.is_some() { population } else { 0 };
    let product = u128::from(building.kind.rate.0)
        * u128::from(100 + customers)
        * u128::from(100 + building.skill)
        * u128::from(satisfaction.0)
        * u128::from(100 + bonus)
        * u128::from(building.road_factor().0);
    Cents::capped(product / (100 * 100 * 1000 * 100 * 1000))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::city::Cell;

    fn rate_of(id: &str, citizens: u32, skill: u32, satisfaction: u32) -> Cents {
        let kind = Kind::with_id(id).unwrap();
        let building = Building::new(BuildingId(0), kind, Cell::new(0, 0), Cents(0));
        rate(&Building { skill, ..building }, 0, citizens, Factor(satisfaction))
    }

    #[test]
    fn profit_is_the_product_of_its_factors_rounded_down() {
        // $16 × 1.5 × 1.8 × 2
        assert_eq!(rate_of("berry-stall", 50, 80, 2000), Cents(8640));
        // $25 × 1.07 × 1.33 × 0.985 = $35.0438375
        assert_eq!(rate_of("soup-kettle", 7, 33, 985), Cents(3504));
        // $2,000 × 11 × 11 × 3
        assert_eq!(rate_of("moonlight-theatre", 1000, 1000, 3000), Cents(72_600_000));
    }

    #[test]
    fn rent_depends_on_satisfaction_alone() {
        assert_eq!(rate_of("burrow", 500, 0, 500), Cents(400));
    }
}
