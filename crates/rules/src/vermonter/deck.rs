//! What a player has learnt of one map, and when each part of it is due again.

use std::collections::BTreeMap;

use geo_vermonter_maps::{Area, Map};
use serde::{Deserialize, Serialize};

use crate::Day;

/// The days until an area is due again, by its level. A miss sends it to level 0.
const DAYS_TO_WAIT: [i16; 7] = [0, 1, 3, 7, 16, 35, 80];
/// Where one starts that was right at first sight. From here up, it counts as known.
const KNOWN: u8 = 2;

/// A kind of question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drill {
    /// "Find Addison County."
    #[default]
    Find,
    /// "What is this one called?"
    Name,
    /// "What is its capital?"
    Capital,
}

impl Drill {
    /// The areas that it can ask about.
    pub fn areas(self, map: &Map) -> Vec<usize> {
        let suits = |area: &Area| {
            !area.is_disputed() && (self != Self::Capital || area.capital().is_some())
        };
        (0..map.areas().len()).filter(|&area| suits(&map.areas()[area])).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    level: u8,
    due: Day,
}

/// For each drill, a card for each area that has come up, by its title.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    cards: BTreeMap<Drill, BTreeMap<String, Card>>,
}

impl Deck {
    /// Whether an area is known, or (`None`) has never come up.
    pub fn knows(&self, drill: Drill, area: &Area) -> Option<bool> {
        Some(self.card(drill, area)?.level >= KNOWN)
    }

    /// Whether it has come up before, and its turn has come again.
    pub fn is_due(&self, drill: Drill, area: &Area, today: Day) -> bool {
        self.card(drill, area).is_some_and(|card| card.due <= today)
    }

    /// Sorts the due first, the weakest of them ahead; then the new; then the rest, soonest first.
    pub(super) fn urgency(&self, drill: Drill, area: &Area, today: Day) -> (u8, i64) {
        match self.card(drill, area) {
            Some(card) if card.due <= today => (0, card.level.into()),
            None => (1, 0),
            Some(card) => (2, card.due.number()),
        }
    }

    pub(super) fn note(&mut self, drill: Drill, area: &Area, is_right: bool, today: Day) {
        let level = match self.card(drill, area) {
            _ if !is_right => 0,
            None => KNOWN,
            // Knowing it early shows nothing about the longer wait.
            Some(card) if card.due > today => return,
            Some(card) => card.level.saturating_add(1).min(DAYS_TO_WAIT.len() as u8 - 1),
        };
        let card = Card { level, due: today.plus(DAYS_TO_WAIT[usize::from(level)]) };
        self.cards.entry(drill).or_default().insert(area.title().to_owned(), card);
    }

    fn card(&self, drill: Drill, area: &Area) -> Option<Card> {
        self.cards.get(&drill)?.get(area.title()).copied()
    }
}
