//! The milestones, each of which gives a landmark, read from `data/city/milestones.tsv`.

use super::{City, Kind, Refused};

/// A goal, and how near the city is to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestone {
    /// Its reward, which is free to build.
    pub landmark: Kind,
    /// What it asks, such as `House 150 citizens`.
    pub goal: String,
    /// How many the city has, up to `needed`.
    pub done: u32,
    /// How many it asks for.
    pub needed: u32,
    /// Once its landmark has stood, this stays true.
    pub is_reached: bool,
    /// Whether its landmark stands.
    pub is_placed: bool,
}

impl City {
    /// Every milestone, easiest first.
    pub fn milestones(&self) -> Vec<Milestone> {
        let milestones = geo_vermonter_data::CITY_MILESTONES.lines().map(|row| self.milestone(row));
        milestones.collect::<Option<_>>().expect("the built-in milestones are well formed")
    }

    fn milestone(&self, row: &str) -> Option<Milestone> {
        let mut fields = row.split('\t');
        let (landmark, counted) = (Kind::with_id(fields.next()?)?, fields.next()?);
        let needed: u32 = fields.next()?.parse().ok()?;
        let (has, goal) = match counted {
            "requests" => (self.requests_met(), format!("Meet {needed} requests")),
            "citizens" => (self.population(), format!("House {needed} citizens")),
            "plots" => (self.plots_owned(), format!("Own {needed} plots of land")),
            "level" => (self.level().number, format!("Reach level {needed}")),
            _ => return None,
        };
        let is_reached = has >= needed || self.most_built[landmark.index()] > 0;
        let (done, is_placed) = (if is_reached { needed } else { has }, self.count(landmark) > 0);
        Some(Milestone { landmark, goal, done, needed, is_reached, is_placed })
    }

    pub(super) fn check_landmark(&self, kind: Kind) -> Result<(), Refused> {
        match self.milestones().iter().find(|milestone| milestone.landmark == kind) {
            Some(milestone) if milestone.is_placed => Err(Refused::OnlyOne(kind)),
            Some(milestone) if milestone.is_reached => Ok(()),
            _ => Err(Refused::NotEarned(kind)),
        }
    }
}
