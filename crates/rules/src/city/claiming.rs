//! The citizens' requests: reading them, claiming their rewards and turning them down.

use super::request::{MOST_REQUESTS, Request};
use super::{Asked, Cents, City, Effect, Refused, RequestId};
use crate::Millis;

impl City {
    /// What citizens are asking for now: at most three, oldest first.
    pub fn requests(&self) -> Vec<Asked> {
        let asked = |&Request { id, citizen, wish, reward, .. }: &Request| {
            let asker = self.citizen(citizen)?;
            let (words, advice) = wish.in_words(asker, self);
            let (place, is_met) = (wish.place_to_look(asker, self), wish.is_met(asker, self));
            Some(Asked { id, citizen, wish, words, advice, place, reward, is_met })
        };
        self.requests.waiting.iter().filter(|it| it.from <= self.now).filter_map(asked).collect()
    }

    /// How long it is until another citizen asks, if one will.
    pub fn next_request_in(&self) -> Option<Millis> {
        let next = self.requests.waiting.iter().find(|request| request.from > self.now)?;
        Some(Millis(next.from.0 - self.now.0))
    }

    /// How many rewards have been claimed.
    pub fn requests_met(&self) -> u32 {
        self.requests.granted
    }

    pub(super) fn claim(&mut self, id: RequestId) -> Result<Effect, Refused> {
        let index = self.request_index(id)?;
        let Request { citizen, wish, reward, .. } = self.requests.waiting[index];
        self.citizen(citizen).filter(|asker| wish.is_met(asker, self)).ok_or(Refused::NotMet)?;
        self.requests.waiting.remove(index);
        self.requests.granted = self.requests.granted.saturating_add(1);
        self.cash += reward;
        Ok(Effect::Claimed(citizen, reward))
    }

    pub(super) fn decline(&mut self, id: RequestId) -> Result<Effect, Refused> {
        let index = self.request_index(id)?;
        self.requests.waiting.remove(index);
        Ok(Effect::Declined)
    }

    fn request_index(&self, id: RequestId) -> Result<usize, Refused> {
        let is_it = |request: &Request| request.id == id && request.from <= self.now;
        self.requests.waiting.iter().position(is_it).ok_or(Refused::NoSuchRequest)
    }

    /// Whether its citizen and its building are still here.
    pub(super) fn still_stands(&self, request: &Request) -> bool {
        self.citizen(request.citizen).is_some()
            && request.wish.building().is_none_or(|id| self.building(id).is_some())
    }

    pub(super) fn has_possible_requests(&self) -> bool {
        let waiting = &self.requests.waiting;
        waiting.len() <= MOST_REQUESTS
            && waiting.iter().all(|it| self.still_stands(it) && it.reward <= Cents::MAX)
    }
}
