//! A room as far as this instance has read its log.

use std::collections::HashMap;
use std::sync::Arc;

use geo_vermonter_rules::room::{Change, Event, Refused, Room, Settings, Viewer};

use super::snapshot::Holders;
use crate::refusal::{Refusal, Result};
use crate::store::{Addition, LockedRoom, LogLine};

/// How long after its last sign of life a server may still have shown the room moving on. An
/// outage is counted from then, so that it does not open a round again after its reveal.
const LAST_SIGN_TO_OUTAGE: i64 = 2_000;
/// Instances' clocks and signs of life may be this far out.
const SHORTEST_OUTAGE: i64 = 1_000;

type Decide = dyn FnOnce(&Room) -> Result<Option<Change>, Refused> + Send;
/// What came of each of a batch of requests.
pub(super) type Outcomes = Vec<Result<(), Refused>>;

/// A request to change a room.
pub(super) struct Write {
    /// Given the room as it stands under the lock, what is to happen to it.
    pub(super) decide: Box<Decide>,
    /// Of a newcomer's token; otherwise empty.
    pub(super) token_hash: String,
}

#[derive(Clone)]
pub(super) struct Replica {
    /// As of its last event, and never later: another instance may yet add one that came sooner.
    pub(super) room: Room,
    pub(super) holders: Holders,
}

impl Replica {
    /// From the first line of a log.
    pub(super) fn open(LogLine { token_hash, body }: &LogLine) -> Result<Self> {
        let settings = Settings::from_json(body).map_err(Refusal::fault)?;
        let holders = Arc::new(HashMap::from([(token_hash.clone(), Viewer::Host)]));
        Ok(Self { room: Room::open(settings).map_err(Refusal::fault)?, holders })
    }

    /// Takes the next line that is stored.
    pub(super) fn read(&mut self, LogLine { token_hash, body }: &LogLine) -> Result<()> {
        let event = Event::from_json(body).map_err(Refusal::fault)?;
        self.apply(&event, token_hash).map_err(Refusal::fault)
    }

    /// Takes what other instances have added, and then the writes. Returns what is to be stored.
    pub(super) fn extend(
        &mut self,
        locked: LockedRoom,
        writes: Vec<Option<Write>>,
        now: i64,
        is_newly_opened: bool,
    ) -> Result<(Addition, Outcomes)> {
        locked.new_lines.iter().try_for_each(|line| self.read(line))?;
        let (at, expiry) = (now.max(self.room.last_event()), self.room.kept_until());
        let mut lines = Vec::new();
        if is_newly_opened && let Some(outage) = self.outage(locked.watched, at) {
            lines.push(self.record(&outage, String::new())?);
        }
        let take = |write: Option<Write>| {
            if let Some(Write { decide, token_hash }) = write
                && let Some(change) = decide(&self.room.at(at))?
            {
                lines.push(self.record(&Event { at, change }, token_hash)?);
            }
            Ok(())
        };
        let outcomes = writes.into_iter().map(take).collect();
        let new_expiry = Some(self.room.kept_until()).filter(|&new| new != expiry);
        Ok((Addition { lines, new_expiry }, outcomes))
    }

    fn record(&mut self, event: &Event, token_hash: String) -> Result<LogLine, Refused> {
        self.apply(event, &token_hash)?;
        Ok(LogLine { token_hash, body: event.to_json() })
    }

    /// The event that gives players back their time, if no server has run the clock for a while.
    fn outage(&self, watched: i64, now: i64) -> Option<Event> {
        let since = watched.max(self.room.last_event()) + LAST_SIGN_TO_OUTAGE;
        let was_stopped = now > since + SHORTEST_OUTAGE && self.room.at(since).is_ticking();
        was_stopped.then_some(Event { at: now, change: Change::Outage { since } })
    }

    fn apply(&mut self, event: &Event, token_hash: &str) -> Result<(), Refused> {
        self.room.apply(event)?;
        if matches!(event.change, Change::Joined { .. }) {
            let id = self.holders.len() as u32 - 1;
            Arc::make_mut(&mut self.holders).insert(token_hash.to_owned(), Viewer::Player(id));
        }
        Ok(())
    }
}
