//! What a new player might do next.

use super::{Category, City, Kind};

/// From this level on, the player knows the game.
const LEVEL_WITHOUT_HINTS: u32 = 5;

impl City {
    /// One line on what to do next, during the first levels.
    pub fn hint(&self) -> Option<&'static str> {
        let has = |category| Kind::all().any(|k| k.category == category && self.count(k) > 0);
        let level = self.level().number;
        Some(if level >= LEVEL_WITHOUT_HINTS {
            return None;
        } else if !has(Category::House) {
            "Open Build and place a Burrow. Houses bring citizens and gather rent."
        } else if !has(Category::Company) {
            "Build a Berry Stall. Companies gather profit, even while you are away."
        } else if self.employed() == 0 {
            "Give your citizens jobs: their skill raises a company's profit."
        } else if !self.has_collected {
            "Point at a building, or tap it, to collect what it has saved."
        } else if !has(Category::Decoration) {
            "Plant a Flower Bed. Satisfaction raises all your income."
        } else if self.requests().iter().any(|request| request.is_met) {
            "A request has been met. Open Requests to claim its reward."
        } else if self.is_renewed && self.buildings.iter().all(|b| b.commuters == 0) {
            "Lay a road from a company to its workers' homes. It raises profit by up to half."
        } else if self.milestones().iter().any(|it| it.is_reached && !it.is_placed) {
            "You have earned a landmark. It is free, under Build."
        } else if self.is_renewed && self.requests.granted == 0 {
            "Your citizens have requests, and pay for each that you meet."
        } else if self.employed() < self.jobs().min(self.population()) {
            "Some jobs are open, and some citizens are free to take them."
        } else if self.satisfaction() < 0 {
            "Satisfaction is below zero, which lowers your income. Add decorations."
        } else if level == 1 {
            "Keep building: it earns experience, and each level unlocks something new."
        } else {
            return None;
        })
    }
}
