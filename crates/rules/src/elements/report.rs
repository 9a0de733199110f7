//! How far a game has come: its score, and what it gained while the player was away.

use std::cmp::Reverse;
use std::fmt;

use super::{
    Achievement, Challenge, Count, Element, Elementary, Energy, Nuclide, Progress, Reaction,
    Status, Upgrade,
};

const POINTS_FOR_AN_ELEMENT: u64 = 10_u64.pow(16);

/// What games rank by. It displays as `Iron (26) × 1.2k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Score {
    /// The heaviest element ever made.
    pub heaviest: Element,
    /// How much of it is in stock.
    pub amount: Count,
}

impl Score {
    /// Decodes the score of a [`Standing`](crate::Standing).
    pub fn from_points(points: i64) -> Option<Self> {
        let points = u64::try_from(points).ok()?;
        let number = u8::try_from(points / POINTS_FOR_AN_ELEMENT).ok().filter(|z| *z > 0)?;
        let amount = Count(points % POINTS_FOR_AN_ELEMENT);
        Some(Self { heaviest: Element::new(number)?, amount })
    }

    pub(super) fn points(self) -> i64 {
        (u64::from(self.heaviest.number()) * POINTS_FOR_AN_ELEMENT + self.amount.0) as i64
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}) × {}", self.heaviest.name(), self.heaviest.number(), self.amount)
    }
}

/// What collectors, burners and the queue did while the player was away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The energy gained, less what the queue spent.
    pub energy: Energy,
    /// Each stock that grew, and by how much, heaviest first.
    pub gained: Vec<(Nuclide, Count)>,
    /// How many new elements could now be made.
    pub ready: usize,
    /// What was found, bought and earned.
    pub advances: Vec<Advance>,
}

/// A step forward, by hand or by the queue. It displays as a sentence: `Discovered gold.`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    /// An element was made for the first time.
    Discovered(Element),
    /// An upgrade reached this level.
    Bought(Upgrade, u8),
    /// A burner was built.
    Built(Reaction),
    /// An achievement can now be claimed.
    Earned(Achievement),
    /// A challenge was beaten for the first time.
    Beat(Challenge),
}

impl fmt::Display for Advance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Discovered(element) => write!(f, "Discovered {element}."),
            Self::Bought(upgrade, level) => write!(f, "Bought {}.", upgrade.title(level)),
            Self::Built(reaction) => write!(f, "Built a burner for {}.", reaction.product()),
            Self::Earned(achievement) => write!(f, "Earned {}.", achievement.name()),
            Self::Beat(challenge) => write!(f, "Beat {}.", challenge.name()),
        }
    }
}

impl Report {
    pub(super) fn between(earlier: &Elementary, now: &Elementary) -> Self {
        let gain = |of| (of, Count(now.stock(of).0.saturating_sub(earlier.stock(of).0)));
        let mut gained: Vec<_> = Nuclide::all().map(gain).filter(|(_, n)| n.0 > 0).collect();
        gained.sort_by_key(|(nuclide, _)| Reverse(nuclide.nucleons()));
        let is_ready = |element: &Element| now.cell(*element).status == Status::Ready;
        let energy = Energy(now.energy().0 - earlier.energy().0);
        let ready = Element::all().filter(is_ready).count();
        Self { energy, gained, ready, advances: now.advances_since(earlier) }
    }
}

impl Elementary {
    /// What has been found, bought and earned since the game was `earlier`. It is cheap enough for
    /// every frame, and is how a screen learns of what the queue has done.
    pub fn advances_since(&self, earlier: &Self) -> Vec<Advance> {
        let found = Element::all().filter(|it| self.has_found(*it) && !earlier.has_found(*it));
        let mut advances: Vec<_> = found.map(Advance::Discovered).collect();
        for &upgrade in Upgrade::ALL.iter().filter(|it| self.level(**it) > earlier.level(**it)) {
            advances.push(Advance::Bought(upgrade, self.level(upgrade)));
        }
        for &reaction in self.burners.keys().filter(|it| !earlier.burners.contains_key(it)) {
            advances.push(Advance::Built(reaction));
        }
        for earned in self.unclaimed().filter(|it| earlier.progress(*it) != Progress::Earned) {
            advances.push(Advance::Earned(earned));
        }
        for &beaten in self.legacy.beaten.iter().filter(|it| !earlier.has_beaten(**it)) {
            advances.push(Advance::Beat(beaten));
        }
        advances
    }

    /// The heaviest element found, and the amount of it.
    pub fn score(&self) -> Score {
        let heaviest =
            Element::all().rfind(|element| self.has_found(*element)).unwrap_or(Element::HYDROGEN);
        Score {
            heaviest,
            amount: Count(self.cell(heaviest).stock.0.min(POINTS_FOR_AN_ELEMENT - 1)),
        }
    }
}
