//! Who asks for what next, when, and for what reward.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::building::MINUTE;
use super::request::{MOST_REQUESTS, Request};
use super::{
    Category, Cents, Citizen, City, Kind, MOST_COUNTED, Neighbour, Refused, RequestId, Wish,
};
use crate::Millis;

/// The time between requests, which keeps a new player busy and then grows. Without it, moving
/// things to and fro would earn without limit.
const FIRST_GAP: u64 = 15_000;
const REQUESTS_AT_FIRST_GAP: u32 = 45;
const GAP_GROWTH: u64 = 5000;
const LONGEST_GAP: u64 = 10 * MINUTE;
/// A reward is this, and half of what the city earns in a gap.
const LEAST_REWARD: Cents = Cents(4000);
const MOST_DRAWS: u32 = 40;
/// Citizens are drawn from the streams below this.
const FIRST_STREAM: u64 = 1 << 32;

impl City {
    /// Replaces the requests that have gone, after any action.
    pub(super) fn keep_asking(&mut self) {
        if !self.is_renewed {
            return;
        }
        let mut waiting = std::mem::take(&mut self.requests.waiting);
        waiting.retain(|request| self.still_stands(request));
        self.requests.waiting = waiting;
        while self.requests.waiting.len() < MOST_REQUESTS
            && let Some(request) = self.next_request()
        {
            self.requests.waiting.push(request);
            self.requests.drawn = self.requests.drawn.saturating_add(1);
        }
    }

    fn next_request(&self) -> Option<Request> {
        let number = self.requests.drawn;
        let slowed = u64::from(number.saturating_sub(REQUESTS_AT_FIRST_GAP));
        let gap = (FIRST_GAP + GAP_GROWTH * slowed).min(LONGEST_GAP);
        let last = self.requests.waiting.iter().map(|it| it.from).fold(self.now, Millis::max);
        let wait = if (number as usize) < MOST_REQUESTS { 0 } else { gap };
        let earned = self.income().total().0.saturating_mul(gap) / (2 * MINUTE);
        let reward = LEAST_REWARD + Cents(earned / 100 * 100);

        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(FIRST_STREAM + u64::from(number));
        let mut below = |count: usize| random.next_u32() as usize % count.max(1);
        let (citizen, wish) = (0..MOST_DRAWS).find_map(|_| {
            let citizen = self.citizens.get(below(self.citizens.len()))?;
            let wish = self.wish_of(citizen, reward, &mut below)?;
            let is_new = self.requests.waiting.iter().all(|other| !are_alike(other.wish, wish));
            (is_new && !wish.is_met(citizen, self)).then_some((citizen.id, wish))
        })?;
        let from = Millis(last.0.saturating_add(wait));
        Some(Request { id: RequestId(number), citizen, wish, reward, from })
    }

    /// Only for what the city has or can soon afford, and what does its building good.
    fn wish_of(
        &self,
        citizen: &Citizen,
        reward: Cents,
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Wish> {
        let budget = self.cash + reward + reward;
        let is_in_reach = |kind: Kind| {
            kind.category != Category::Landmark
                && self.price(kind) <= budget
                && matches!(self.check_buy(kind), Ok(()) | Err(Refused::ShortBy(_)))
        };
        let building = self.building(citizen.job.filter(|_| below(2) == 0).or(citizen.home)?)?;
        match below(10) {
            0..5 => {
                let likings = building.kind.likings();
                let liking = likings[below(likings.len())];
                let (sort, tiles) = (liking.neighbour, liking.counted(&building.nearby));
                if liking.percent < 0 {
                    return Some(Wish::Away(building.id, sort));
                }
                let is_wild =
                    matches!(sort, Neighbour::Water | Neighbour::Trees | Neighbour::Rocks);
                let can_be_had = (is_wild && self.valley.is_some())
                    || sort
                        .kinds()
                        .any(|kind| is_in_reach(kind) || self.count(kind) > tiles.into());
                (can_be_had && tiles < MOST_COUNTED).then_some(Wish::Near(
                    building.id,
                    sort,
                    tiles + 1,
                ))
            }
            5 | 6 if citizen.job.is_some() => Some(Wish::Road),
            5 | 6 => (self.employed() < self.jobs()).then_some(Wish::Job),
            7 | 8 => {
                let kinds: Vec<_> = Kind::all().filter(|&kind| is_in_reach(kind)).collect();
                kinds.get(below(kinds.len())).map(|&kind| Wish::Count(kind, self.count(kind) + 1))
            }
            _ => {
                let is_crowded = self.buildings.len() as u32 >= 3 * self.plots_owned();
                let can_buy = self.land_price() <= budget && self.plots_for_sale().next().is_some();
                (is_crowded && can_buy).then_some(Wish::Land(self.plots_owned() + 1))
            }
        }
    }
}

/// Whether the two would read as one request made twice.
fn are_alike(a: Wish, b: Wish) -> bool {
    match (a, b) {
        (Wish::Near(a, a_sort, _), Wish::Near(b, b_sort, _)) => (a, a_sort) == (b, b_sort),
        (Wish::Count(a, _), Wish::Count(b, _)) => a == b,
        (Wish::Land(_), Wish::Land(_)) => true,
        _ => a == b,
    }
}
