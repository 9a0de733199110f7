//! One sitting of questions about a map's areas. What is missed comes back until it is right.

use std::collections::{BTreeSet, VecDeque};

use geo_vermonter_maps::Map;

use super::deck::{Deck, Drill};
use crate::Day;
use crate::game::checksum;

const MOST_QUESTIONS: usize = 15;
/// How many other questions come before a missed one is asked again.
const BEFORE_ASKING_AGAIN: usize = 3;
const CHOICES: usize = 4;

/// The questions that are left, and how the others went.
#[derive(Clone, Debug)]
pub struct Quiz {
    drill: Drill,
    seed: u64,
    waiting: VecDeque<usize>,
    missed: BTreeSet<usize>,
    length: usize,
}

impl Quiz {
    /// The areas that are most in need of asking, in a random order.
    pub fn new(map: &Map, drill: Drill, deck: &Deck, today: Day, seed: u64) -> Self {
        let mut areas = drill.areas(map);
        areas.sort_by_cached_key(|&area| {
            (deck.urgency(drill, &map.areas()[area], today), shuffled(seed, area))
        });
        areas.truncate(MOST_QUESTIONS);
        areas.sort_by_cached_key(|&area| shuffled(!seed, area));
        Self { drill, seed, length: areas.len(), waiting: areas.into(), missed: BTreeSet::new() }
    }

    /// What kind of question it asks.
    pub fn drill(&self) -> Drill {
        self.drill
    }

    /// The area that is asked about, until all have been got right.
    pub fn question(&self) -> Option<usize> {
        self.waiting.front().copied()
    }

    /// That area and its nearest neighbours, which are the easiest to confuse with it, by name.
    pub fn choices(&self, map: &Map) -> Vec<usize> {
        let Some(asked) = self.question() else { return Vec::new() };
        let area = |index: usize| &map.areas()[index];
        let mut others = self.drill.areas(map);
        others.retain(|&other| self.label(map, other) != self.label(map, asked));
        others.sort_by_cached_key(|&other| {
            area(asked).label_point().great_circle_to(area(other).label_point())
        });
        others.truncate(2 * CHOICES);
        others.sort_by_cached_key(|&other| shuffled(self.seed ^ asked as u64, other));
        others.truncate(CHOICES - 1);
        others.push(asked);
        others.sort_by_key(|&choice| self.label(map, choice));
        others
    }

    /// What the choice of an area reads as.
    pub fn label<'a>(&self, map: &'a Map, area: usize) -> &'a str {
        let area = &map.areas()[area];
        area.capital().filter(|_| self.drill == Drill::Capital).unwrap_or(area.name())
    }

    /// Takes an answer, or with `None` a wish to be shown it. Returns whether it was right.
    pub fn answer(&mut self, map: &Map, given: Option<usize>, deck: &mut Deck, today: Day) -> bool {
        let Some(asked) = self.waiting.pop_front() else { return false };
        let is_right = given == Some(asked);
        // Getting it right just after being shown is not yet knowing it.
        if !self.missed.contains(&asked) {
            deck.note(self.drill, &map.areas()[asked], is_right, today);
        }
        if !is_right {
            self.missed.insert(asked);
            self.waiting.insert(BEFORE_ASKING_AGAIN.min(self.waiting.len()), asked);
        }
        is_right
    }

    /// How many areas are done with, of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.length - self.waiting.len(), self.length)
    }

    /// The areas that were not right at the first asking.
    pub fn missed(&self) -> &BTreeSet<usize> {
        &self.missed
    }
}

/// A key that sorts in another order for each seed.
fn shuffled(seed: u64, area: usize) -> u32 {
    checksum(&(seed, area as u64)).wrapping_mul(0x9E37_79B9)
}
