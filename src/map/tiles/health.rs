//! Which source to ask, and when to leave one alone.

use std::collections::HashSet;
use std::time::Duration;

use geo_vermonter_atlas::TileId;
use geo_vermonter_platform::download::Fault;

/// So many different tiles failing in a row is an outage; fewer is bad luck or a bad tile.
const FAILURES_IN_AN_OUTAGE: usize = 5;
const FIRST_BACK_OFF: Duration = Duration::from_millis(500);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(15);
/// The pause for a busy server that names none, or whose header a browser hides.
const USUAL_PAUSE: Duration = Duration::from_secs(5);

/// Whether imagery can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Connection {
    /// No source has answered yet.
    Unknown,
    Good,
    /// One source has failed, and another is being tried.
    Failing(Fault),
    /// Every source has failed. They are still being tried.
    Lost(Fault),
}

pub(super) fn back_off(failures: u32) -> Duration {
    (FIRST_BACK_OFF * 2_u32.pow(failures.saturating_sub(1).min(8))).min(LONGEST_BACK_OFF)
}

#[derive(Default)]
struct SourceHealth {
    failed_in_a_row: HashSet<TileId>,
    outages: u32,
    rests_until: Duration,
    fault: Option<Fault>,
}

pub(super) struct Health {
    records: Vec<SourceHealth>,
    /// Those that may be asked, the preferred one first.
    order: Vec<usize>,
    active: usize,
    /// The sources that have failed since any tile last came.
    down: HashSet<usize>,
    reach: Connection,
}

impl Health {
    pub(super) fn new(sources: usize) -> Self {
        Self {
            records: (0..sources).map(|_| SourceHealth::default()).collect(),
            order: (0..sources).collect(),
            active: 0,
            down: HashSet::new(),
            reach: if sources == 0 {
                Connection::Lost(Fault::Offline)
            } else {
                Connection::Unknown
            },
        }
    }

    pub(super) fn reach(&self) -> Connection {
        self.reach
    }

    pub(super) fn active(&self) -> usize {
        self.active
    }

    /// The preferred source and its fault, while another stands in for it.
    pub(super) fn passed_over(&self) -> Option<(usize, Fault)> {
        let preferred = *self.order.first()?;
        (self.active != preferred).then_some((preferred, self.records[preferred].fault?))
    }

    /// Goes back to the first of these, unless it is resting.
    pub(super) fn prefer(&mut self, order: &[usize], now: Duration) {
        if self.order != order && !self.records.is_empty() && !order.contains(&self.active) {
            // How the others fared says nothing of these.
            self.reach = Connection::Unknown;
        }
        self.order = order.to_vec();
        let is_rested = |&first: &usize| self.records[first].rests_until <= now;
        let first = order
            .first()
            .copied()
            .filter(|first| is_rested(first) || !order.contains(&self.active));
        self.active = first.unwrap_or(self.active);
    }

    /// The source to ask now: the same as before while it works, else the next that is rested.
    pub(super) fn choose(&mut self, now: Duration) -> Option<usize> {
        let first = self.order.iter().position(|&source| source == self.active).unwrap_or(0);
        let mut in_turn = self.order[first..].iter().chain(&self.order[..first]).copied();
        self.active = in_turn.find(|&source| self.records[source].rests_until <= now)?;
        Some(self.active)
    }

    /// When the first source will be rested, if none is now.
    pub(super) fn all_rest_until(&self, now: Duration) -> Option<Duration> {
        self.order
            .iter()
            .map(|&source| self.records[source].rests_until)
            .min()
            .filter(|&until| until > now)
    }

    pub(super) fn succeeded(&mut self, source: usize, now: Duration) {
        // A straggler does not call off a pause that the server asked for.
        if self.records[source].rests_until <= now {
            self.records[source] = SourceHealth::default();
            self.down.clear();
            self.reach = Connection::Good;
        }
    }

    pub(super) fn failed(&mut self, source: usize, tile: TileId, fault: Fault, now: Duration) {
        let record = &mut self.records[source];
        let busy = matches!(fault, Fault::Busy(_));
        if record.rests_until > now {
            record.rests_until = record.rests_until.max(now + pause_asked(fault));
            return;
        }
        record.failed_in_a_row.insert(tile);
        if busy || record.failed_in_a_row.len() >= FAILURES_IN_AN_OUTAGE {
            self.rest(source, fault, now);
        }
    }

    pub(super) fn rest(&mut self, source: usize, fault: Fault, now: Duration) {
        let record = &mut self.records[source];
        record.outages += 1;
        record.failed_in_a_row.clear();
        record.fault = Some(fault);
        record.rests_until = now + back_off(record.outages).max(pause_asked(fault));
        self.down.insert(source);
        let all_down = self.order.iter().all(|source| self.down.contains(source));
        self.reach = if all_down { Connection::Lost(fault) } else { Connection::Failing(fault) };
    }
}

fn pause_asked(fault: Fault) -> Duration {
    match fault {
        Fault::Busy(pause) => pause.unwrap_or(USUAL_PAUSE),
        _ => Duration::ZERO,
    }
}
