//! What each kind likes to have near it, read from `data/city/neighbours.tsv`.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Area, Category, Cell, Kind};

/// How many tiles of one sort of neighbour count, at most. Every landmark counts.
pub const MOST_COUNTED: u8 = 3;
/// In tiles from a footprint, along a row, a column or a diagonal.
pub(super) const REACH: i32 = 2;
pub(super) const LANDMARK_REACH: i32 = 4;
/// For the table's columns: loves, likes, likes and dislikes.
const PERCENTS: [i32; 4] = [25, 10, 10, -20];
const LANDMARK_PERCENT: i32 = 20;

/// What a tile counts as to the buildings near it. Saves hold these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Neighbour {
    Water,
    Trees,
    Rocks,
    Flowers,
    Seats,
    Lights,
    Homes,
    Shops,
    Kitchens,
    Workshops,
    Stages,
    Landmarks,
}

impl Neighbour {
    /// Every sort, in the order of `neighbour as usize`.
    pub const ALL: [Self; 12] = {
        use Neighbour::*;
        [
            Water, Trees, Rocks, Flowers, Seats, Lights, Homes, Shops, Kitchens, Workshops, Stages,
            Landmarks,
        ]
    };

    /// The kinds that count as this.
    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        Kind::all().filter(move |kind| kind.counts_as() == self)
    }
}

/// In lower case, for the middle of a sentence.
impl fmt::Display for Neighbour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_ascii_lowercase())
    }
}

/// For each [`Neighbour`], how many tiles of it are in reach; or how many landmarks.
pub(super) type Nearby = [u8; Neighbour::ALL.len()];

/// What one sort of neighbour does to a building's bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Liking {
    /// The sort.
    pub neighbour: Neighbour,
    /// What each tile of it adds, or each landmark. It is negative for a dislike.
    pub percent: i32,
}

impl Liking {
    pub(super) fn counted(self, nearby: &Nearby) -> u8 {
        let count = nearby[self.neighbour as usize];
        if self.neighbour == Neighbour::Landmarks { count } else { count.min(MOST_COUNTED) }
    }
}

/// For each kind, what it counts as and its likings.
static TABLE: LazyLock<Vec<(Neighbour, Vec<Liking>)>> = LazyLock::new(|| {
    let rows: Vec<Vec<&str>> = geo_vermonter_data::CITY_NEIGHBOURS
        .lines()
        .map(|line| line.split('\t').collect())
        .collect();
    let named = |name: &str| Neighbour::ALL.into_iter().find(|it| it.to_string() == name);
    let of = |kind: Kind| {
        if kind.category == Category::Landmark {
            return Some((Neighbour::Landmarks, Vec::new()));
        }
        let row = rows.iter().find(|row| row[0] == kind.id)?;
        let mut likings = Vec::new();
        for (name, percent) in row[2..].iter().zip(PERCENTS) {
            likings.push(Liking { neighbour: named(name)?, percent });
        }
        likings.push(Liking { neighbour: Neighbour::Landmarks, percent: LANDMARK_PERCENT });
        Some((named(row[1])?, likings))
    };
    Kind::all().map(of).collect::<Option<_>>().expect("the built-in neighbours are well formed")
});

impl Kind {
    /// What its tiles count as to the buildings near it.
    pub fn counts_as(self) -> Neighbour {
        TABLE[self.index()].0
    }

    /// What it loves, the two that it likes, what it dislikes, and landmarks. A landmark has none.
    pub fn likings(self) -> &'static [Liking] {
        &TABLE[self.index()].1
    }

    /// Its likings for the player: `Loves flowers. Likes trees and water. Dislikes kitchens.`
    pub fn likings_in_words(self) -> String {
        match self.likings() {
            [loves, first, second, dislikes, ..] => format!(
                "Loves {}. Likes {} and {}. Dislikes {}.",
                loves.neighbour, first.neighbour, second.neighbour, dislikes.neighbour
            ),
            _ => format!("Gives +{LANDMARK_PERCENT}% to all within {LANDMARK_REACH} tiles."),
        }
    }

    /// With its corner here, the cells that it affects. Other than landmarks, only they affect it.
    pub fn reach(self, corner: Cell) -> Area {
        let is_landmark = self.category == Category::Landmark;
        Area::square(corner, self.side).widened(if is_landmark { LANDMARK_REACH } else { REACH })
    }

    /// A dislike only eats into the likes, so that no city earns less for where things stand.
    pub(super) fn bonus_among(self, nearby: &Nearby) -> u32 {
        let percent = |liking: &Liking| liking.percent * i32::from(liking.counted(nearby));
        self.likings().iter().map(percent).sum::<i32>().max(0) as u32
    }
}
