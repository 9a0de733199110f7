//! What a player's finished rounds on one map say about how well they know it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use geo_vermonter_atlas::{Atlas, Position, TownId, TownLines};
use geo_vermonter_maps::{Map, Terrain};
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::choices::{Challenge, Choices, Surface};
use super::leg::Leg;
use super::setup::{Setup, Spot};
use crate::Origin;

/// Enough for the rarest county to turn up all but surely.
const PRACTICE_DRAWS: u64 = 5_000;

/// What statistics keep of one spot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LegFacts {
    answer: Answer,
    wrong: Vec<Answer>,
    /// What it earned.
    pub score: i64,
    /// `None` in the lines that the first release wrote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_pinned: bool,
    /// How far off its pin was, if one was dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub metres: Option<u32>,
}

impl LegFacts {
    pub(super) fn of(leg: &Leg, challenge: Challenge) -> Self {
        Self {
            answer: leg.spot().answer.clone(),
            wrong: leg.wrong_guesses().to_vec(),
            score: leg.score(),
            position: Some(leg.spot().position),
            is_pinned: challenge.is_pinned(),
            metres: leg.pin().map(|(_, metres)| metres),
        }
    }
}

/// How one area has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Knowledge {
    /// How often it was the answer.
    pub seen: u32,
    /// How often it was then the first guess.
    pub first_time: u32,
}

impl Knowledge {
    /// The share named at the first guess, from 0 to 100; `None` if it has never come up.
    pub fn percent(self) -> Option<u32> {
        (u64::from(self.first_time) * 100).checked_div(self.seen.into()).map(|share| share as u32)
    }
}

/// The sum of many spots, oldest first. Only those that asked for an area count toward knowing one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    areas: BTreeMap<Answer, Knowledge>,
    confusions: BTreeMap<(Answer, Answer), u32>,
    histogram: [u32; 11],
    legs: Vec<LegFacts>,
}

impl FromIterator<LegFacts> for Progress {
    fn from_iter<I: IntoIterator<Item = LegFacts>>(legs: I) -> Self {
        let mut progress = Self { legs: legs.into_iter().collect(), ..Self::default() };
        for leg in progress.legs.iter().filter(|leg| !leg.is_pinned) {
            progress.histogram[leg.score.clamp(0, Leg::FULL_SCORE) as usize / 10] += 1;
            if matches!(leg.answer, Answer::County(_) | Answer::Area(_)) {
                let knowledge = progress.areas.entry(leg.answer.clone()).or_default();
                knowledge.seen += 1;
                knowledge.first_time += u32::from(leg.score > 0 && leg.wrong.is_empty());
                for guess in &leg.wrong {
                    *progress.confusions.entry((leg.answer.clone(), guess.clone())).or_default() +=
                        1;
                }
            }
        }
        progress
    }
}

impl Progress {
    /// A pin this near finds its town.
    pub const FINDS_TOWN_METRES: u32 = 5_000;
    /// How many pins the mean miss is taken over.
    pub const PINS_IN_MEAN: usize = 10;

    /// How an area has gone.
    pub fn of(&self, area: &Answer) -> Knowledge {
        self.areas.get(area).copied().unwrap_or_default()
    }

    /// The answer, what it was taken for, and how often; the commonest first.
    pub fn confusions(&self) -> Vec<(&Answer, &Answer, u32)> {
        let pairs = self.confusions.iter().map(|((answer, guess), &count)| (answer, guess, count));
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_by_key(|&(.., count)| Reverse(count));
        pairs
    }

    /// How many named spots scored 0 to 9, 10 to 19, and so on; and last, 100.
    pub fn histogram(&self) -> [u32; 11] {
        self.histogram
    }

    /// After each pin, the mean miss in metres of the latest [`Self::PINS_IN_MEAN`].
    pub fn mean_misses(&self) -> Vec<u32> {
        let misses: Vec<u64> =
            self.legs.iter().filter_map(|leg| leg.metres.map(u64::from)).collect();
        let mean = |end: usize| {
            let latest = &misses[end.saturating_sub(Self::PINS_IN_MEAN)..end];
            (latest.iter().sum::<u64>() / latest.len() as u64) as u32
        };
        (1..=misses.len()).map(mean).collect()
    }

    /// Each town of Vermont that a round has begun in, and whether the player has found it: by
    /// naming it, or by a pin within [`Self::FINDS_TOWN_METRES`].
    pub fn towns(&self, lines: Option<&TownLines>) -> BTreeMap<TownId, bool> {
        let mut towns = BTreeMap::new();
        for leg in &self.legs {
            let located = || Some(Atlas::vermont().locate(leg.position?, lines)?.town_id);
            let (town, is_found) = match leg.answer {
                Answer::Town(town) => (Some(town), leg.score > 0),
                _ => {
                    (located(), leg.metres.is_some_and(|metres| metres <= Self::FINDS_TOWN_METRES))
                }
            };
            if let Some(town) = town {
                *towns.entry(town).or_default() |= is_found;
            }
        }
        towns
    }

    /// A round in which an area that is always missed is up to eleven times as likely as one that
    /// is always named, and one never seen lies between.
    pub fn deal_practice(
        &self,
        map: &Map,
        mut choices: Choices,
        surface: Surface,
        seed: u64,
    ) -> Setup {
        let weight =
            |area| u64::from(110 - self.of(&Answer::of(map, area)).percent().unwrap_or(50));
        let weights: Vec<_> = (0..map.areas().len()).map(weight).collect();
        let mut left =
            Origin::seed_in_series(0, seed).rotate_left(32) % weights.iter().sum::<u64>().max(1);
        let wanted = weights.iter().position(|&weight| {
            let here = left < weight;
            left = left.saturating_sub(weight);
            here
        });
        choices.challenge = Challenge::County;
        let deal = |draw| Setup::on_map(map, choices, surface, Origin::seed_in_series(seed, draw));
        let in_area = wanted.filter(|_| map.has_divisions()).and_then(|area| match map.id() {
            Map::VERMONT => {
                let answer = Answer::of(map, area);
                (0..PRACTICE_DRAWS).map(deal).find(|setup| setup.spots[0].answer == answer)
            }
            _ => {
                let start = map.draw_start_in(area, seed, Terrain::Settled)?;
                Some(Setup { spots: vec![Spot::of_start(map, &start)], ..deal(0) })
            }
        });
        in_area.unwrap_or_else(|| deal(0))
    }
}
