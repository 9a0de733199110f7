//! The citizens' requests: reading them, claiming their rewards and turning them down.
//!
//! The next request is drawn as the last one goes, and shown from a later time. So time alone
//! changes nothing that is stored.

use serde::{Deserialize, Serialize};

use super::{Area, Cents, CitizenId, City, Effect, Refused, Wish};
use crate::Millis;

pub(super) const MOST_REQUESTS: usize = 3;

/// Names a request. A later one has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RequestId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Request {
    pub id: RequestId,
    pub citizen: CitizenId,
    pub wish: Wish,
    pub reward: Cents,
    /// When the citizen begins to ask.
    pub from: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Requests {
    pub waiting: Vec<Request>,
    pub drawn: u32,
    pub granted: u32,
}

/// A request, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Asked {
    /// Its id.
    pub id: RequestId,
    /// Who asks.
    pub citizen: CitizenId,
    /// What for.
    pub wish: Wish,
    /// What they say.
    pub words: String,
    /// How to meet it.
    pub advice: String,
    /// Where to look.
    pub place: Area,
    /// What it pays.
    pub reward: Cents,
    /// Whether the reward can be claimed.
    pub is_met: bool,
}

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
