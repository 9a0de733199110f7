//! Which tile to ask for next, and which to forget. It takes the time as an argument and touches
//! nothing, so its tests need no socket.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::time::Duration;

use geo_vermonter_atlas::TileId;
use geo_vermonter_platform::download::Fault;

use super::health::{Connection, Health, back_off};

/// How many zooms out a stand-in for a missing tile may come from. Past that it is a blur.
const MOST_ENLARGED: usize = 5;
/// The zoom-out of the few tiles that fill the screen while the sharp ones are on their way.
const BACKDROP_LEVELS: usize = 3;
/// How many tiles at the centre go ahead of that backdrop.
const AHEAD_OF_BACKDROP: usize = 4;
pub(super) const MEMORY_BUDGET: usize = 64 << 20;
/// A view that is being glided away from is still on screen.
const GRACE: Duration = Duration::from_secs(2);
const MISSING_LIFE: Duration = Duration::from_secs(3600);
/// An oversized tile is costly to ask for, and unlikely to shrink.
const OVERSIZE_BACK_OFF: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub source: usize,
    pub tile: TileId,
}

/// How much of a view can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    Whole,
    /// Some of it is still to come.
    Partial,
    /// The source has no imagery there.
    Void,
}

pub(super) struct Arrival {
    pub bytes: usize,
    pub life: Duration,
    pub from_source: bool,
}

#[derive(Clone, Copy)]
enum State {
    InFlight,
    Ready { bytes: usize, stale_at: Duration },
    Missing { stale_at: Duration },
    Failed { retry_at: Duration },
}

struct Slot {
    state: State,
    failures: u32,
    fault: Option<Fault>,
    last_wanted: Duration,
}

pub(in crate::map) struct Scheduler {
    max_zooms: Vec<u8>,
    at_once: usize,
    in_flight: usize,
    /// The tiles of each wanted view, the most urgent first.
    views: Vec<Vec<TileId>>,
    slots: BTreeMap<Key, Slot>,
    /// The source on screen. Sources differ in season, so a view never mixes them.
    shown: usize,
    pub(super) health: Health,
}

impl Scheduler {
    pub(super) fn new(max_zooms: impl IntoIterator<Item = u8>, at_once: usize) -> Self {
        let max_zooms: Vec<_> = max_zooms.into_iter().collect();
        let (health, slots) = (Health::new(max_zooms.len()), BTreeMap::new());
        Self { max_zooms, at_once, in_flight: 0, views: Vec::new(), slots, shown: 0, health }
    }

    pub(super) fn want(&mut self, views: Vec<Vec<TileId>>) {
        self.views = views;
        self.choose_shown();
    }

    /// The requests to make now. Each must be answered through [`Self::settle`].
    pub(super) fn take_requests(&mut self, now: Duration) -> Vec<Key> {
        let Some(source) = self.health.choose(now) else { return Vec::new() };
        let mut requests = self.wanted(source);
        requests.retain(|key| match self.state(*key) {
            Some(State::Failed { retry_at }) => retry_at <= now,
            state => state.is_none(),
        });
        requests.truncate(self.at_once - self.in_flight);
        for &key in &requests {
            let new = Slot { state: State::InFlight, failures: 0, fault: None, last_wanted: now };
            self.slots.entry(key).or_insert(new).state = State::InFlight;
        }
        self.in_flight += requests.len();
        if self.in_flight == 0 && self.cover_by(source, self.lead()) == Coverage::Void {
            self.health.rest(source, Fault::NotFound, now);
            self.slots.retain(|key, slot| {
                key.source != source || !matches!(slot.state, State::Missing { .. })
            });
            return self.take_requests(now);
        }
        requests
    }

    pub(super) fn settle(&mut self, key: Key, result: Result<Arrival, Fault>, now: Duration) {
        let Some(slot) = self.slots.get_mut(&key) else { return };
        self.in_flight -= 1;
        slot.fault = result.as_ref().err().copied().filter(|&fault| fault != Fault::NotFound);
        slot.state = match result {
            Ok(Arrival { bytes, life, from_source }) => {
                if from_source {
                    self.health.succeeded(key.source, now);
                }
                State::Ready { bytes, stale_at: now.saturating_add(life) }
            }
            Err(Fault::NotFound) => State::Missing { stale_at: now + MISSING_LIFE },
            Err(fault) => {
                self.health.failed(key.source, key.tile, fault, now);
                slot.failures += 1;
                let oversize = matches!(fault, Fault::TooManyBytes(_) | Fault::TooManyPixels);
                let wait = if oversize { OVERSIZE_BACK_OFF } else { back_off(slot.failures) };
                State::Failed { retry_at: now + wait }
            }
        };
        self.choose_shown();
    }

    /// When there will be something more to ask for, if nothing changes before then.
    pub(super) fn next_due(&self, now: Duration) -> Option<Duration> {
        let wanted = self.wanted(self.health.active());
        let retries = wanted.iter().filter_map(|&key| match self.state(key) {
            Some(State::Failed { retry_at }) if retry_at > now => Some(retry_at),
            _ => None,
        });
        self.health.all_rest_until(now).filter(|_| !wanted.is_empty()).or(retries.min())
    }

    /// Drops what is not wanted and is stale or over the budget, and returns its keys.
    pub(super) fn forget_unwanted(&mut self, now: Duration) -> Vec<Key> {
        for key in [self.health.active(), self.shown].map(|source| self.wanted(source)).concat() {
            self.slots.entry(key).and_modify(|slot| slot.last_wanted = now);
        }
        let mut oldest_first: Vec<_> = self.slots.iter().collect();
        oldest_first.sort_by_key(|(_, slot)| slot.last_wanted);
        let mut used: usize = self.slots.values().map(Slot::bytes).sum();
        let mut forgotten = Vec::new();
        for (&key, slot) in oldest_first {
            let useless = match slot.state {
                State::InFlight => continue,
                State::Ready { stale_at, .. } | State::Missing { stale_at } => stale_at <= now,
                State::Failed { .. } => true,
            };
            let unwanted_for = now.saturating_sub(slot.last_wanted);
            if (useless && unwanted_for > GRACE)
                || (used > MEMORY_BUDGET && !unwanted_for.is_zero())
            {
                used -= slot.bytes();
                forgotten.push(key);
            }
        }
        for key in &forgotten {
            self.slots.remove(key);
        }
        forgotten
    }

    pub(in crate::map) fn reach(&self) -> Connection {
        self.health.reach()
    }

    /// Whether the source on screen has sent any tile, and has not failed since.
    pub(in crate::map) fn has_tiles(&self) -> bool {
        let is_ready = |slot: &Slot| matches!(slot.state, State::Ready { .. });
        matches!(self.reach(), Connection::Good | Connection::Unknown)
            && self.slots.values().any(is_ready)
    }

    pub(in crate::map) fn shown(&self) -> usize {
        self.shown
    }

    pub(in crate::map) fn passed_over(&self) -> Option<(usize, Fault)> {
        self.health.passed_over().filter(|&(source, _)| source != self.shown)
    }

    pub(in crate::map) fn cover(&self, tiles: &[TileId]) -> Coverage {
        self.cover_by(self.shown, tiles)
    }

    /// A fault that keeps a tile of the first view away, and that one retry has not mended.
    pub(in crate::map) fn flaw(&self) -> Option<Fault> {
        let keys = self.lead().iter().flat_map(|&tile| self.chain(self.shown, tile));
        keys.filter_map(|key| self.slots.get(&key)).find_map(|slot| match slot.fault? {
            fault @ (Fault::TooManyBytes(_) | Fault::TooManyPixels) => Some(fault),
            fault => (slot.failures > 1).then_some(fault),
        })
    }

    /// Whether it is part of one of the first `views` that are wanted, or stands in for a part.
    pub(super) fn is_in_first(&self, views: usize, tile: TileId) -> bool {
        let mut tiles = self.views.iter().take(views).flatten();
        tiles.any(|&wanted| ancestors(wanted).any(|it| it == tile))
    }

    pub(super) fn is_idle(&self) -> bool {
        self.in_flight == 0
    }

    fn lead(&self) -> &[TileId] {
        self.views.first().map_or(&[], Vec::as_slice)
    }

    fn state(&self, key: Key) -> Option<State> {
        self.slots.get(&key).map(|slot| slot.state)
    }

    /// The tile that the source has for `tile`, followed by the parents that must stand in for
    /// it: one for each that is missing, and one for a first that fails.
    fn chain(&self, source: usize, tile: TileId) -> impl Iterator<Item = Key> {
        let max_zoom = self.max_zooms.get(source);
        let first = ancestors(tile).find(|tile| max_zoom.is_some_and(|&most| tile.z <= most));
        let next = move |&tile: &TileId| {
            let slot = self.slots.get(&Key { source, tile })?;
            let failing = slot.fault.is_some() && Some(tile) == first;
            (failing || matches!(slot.state, State::Missing { .. })).then(|| tile.parent())?
        };
        successors(first, next).take(1 + MOST_ENLARGED).map(move |tile| Key { source, tile })
    }

    fn wanted(&self, source: usize) -> Vec<Key> {
        let (centre, rest) = self.lead().split_at(self.lead().len().min(AHEAD_OF_BACKDROP));
        let backdrop = self.lead().iter().filter_map(|&tile| ancestors(tile).nth(BACKDROP_LEVELS));
        let later = rest.iter().chain(self.views.iter().skip(1).flatten()).copied();
        let tiles = centre.iter().copied().chain(backdrop).chain(later);
        let mut seen = BTreeSet::new();
        tiles.flat_map(|tile| self.chain(source, tile)).filter(|&key| seen.insert(key)).collect()
    }

    /// How many of the tiles can be drawn, and how many the source does not have.
    fn tally(&self, source: usize, tiles: &[TileId]) -> (usize, usize) {
        let ends = tiles.iter().map(|&tile| self.state(self.chain(source, tile).last()?));
        ends.fold((0, 0), |(ready, missing), state| match state {
            Some(State::Ready { .. }) => (ready + 1, missing),
            Some(State::Missing { .. }) => (ready, missing + 1),
            _ => (ready, missing),
        })
    }

    fn cover_by(&self, source: usize, tiles: &[TileId]) -> Coverage {
        match self.tally(source, tiles) {
            (ready, missing) if ready + missing < tiles.len() => Coverage::Partial,
            (0, 1..) => Coverage::Void,
            _ => Coverage::Whole,
        }
    }

    /// The screen changes source only once the new one has as much of the view to show.
    fn choose_shown(&mut self) {
        let active = self.health.active();
        if active != self.shown
            && self.tally(active, self.lead()).0 >= self.tally(self.shown, self.lead()).0.max(1)
        {
            self.shown = active;
        }
    }
}

impl Slot {
    fn bytes(&self) -> usize {
        match self.state {
            State::Ready { bytes, .. } => bytes,
            // Not nothing, so that the budget bounds their number too.
            _ => 16 << 10,
        }
    }
}

/// The tile itself, then its parent, and so on up.
pub(crate) fn ancestors(tile: TileId) -> impl Iterator<Item = TileId> {
    successors(Some(tile), |tile| tile.parent())
}
