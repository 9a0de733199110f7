//! A snapshot and the stretches of actions that follow it, each naming the one before.

use serde::{Deserialize, Serialize};

use super::Endless;

const STRETCH_ENTRIES: usize = 200;
/// With its snapshots, a save of Elementary then stays under 100 kB.
const KEPT_BYTES: usize = 70_000;
const MAX_REPEATS: u8 = 50;
/// More than fit in [`KEPT_BYTES`], however short their actions.
const MAX_STRETCHES: usize = 50;

/// The snapshots that a save's actions lead through, as JSON.
///
/// A server that remembers them can tell whether a later save starts from one that it has checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// Before the first action that is kept; `None` if that is a new game.
    pub start: Option<String>,
    /// Where later saves will start, as their oldest actions are dropped.
    pub passed: Vec<String>,
    /// The present state.
    pub end: String,
}

/// A tick, an action, and how many times in a row it was taken in that tick.
type Entry<G> = (u64, <G as Endless>::Action, u8);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Stretch<G: Endless> {
    /// The checksum of the stretch before, or 0 for the first of a chain.
    after: u32,
    actions: Vec<Entry<G>>,
}

impl<G: Endless> Stretch<G> {
    /// Plays it on `game`, unless the rules refuse some of it or `go_on` says to stop.
    fn replay(&self, game: &mut G, go_on: &dyn Fn() -> bool) -> Option<()> {
        for (tick, action, repeats) in &self.actions {
            if *tick < game.tick() || !(1..=MAX_REPEATS).contains(repeats) {
                return None;
            }
            game.advance(*tick);
            for _ in 0..*repeats {
                go_on().then(|| game.apply(action))?.ok()?;
            }
        }
        Some(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Chain<G: Endless> {
    /// The game before the first stretch that is kept, unless that is a new game.
    base: Option<G::Snapshot>,
    stretches: Vec<Stretch<G>>,
}

impl<G: Endless> Chain<G> {
    pub(super) fn new(base: Option<G::Snapshot>) -> Self {
        Self { base, stretches: Vec::new() }
    }

    /// Writes an action down. Returns `None` if old stretches had to go and would not replay.
    pub(super) fn push(&mut self, seed: u64, tick: u64, action: G::Action) -> Option<()> {
        if let Some(Stretch { actions, .. }) = self.stretches.last_mut() {
            if let Some((at, last, repeats)) = actions.last_mut()
                && (*at, &*last) == (tick, &action)
                && *repeats < MAX_REPEATS
            {
                *repeats += 1;
                return Some(());
            }
            if actions.len() < STRETCH_ENTRIES {
                actions.push((tick, action, 1));
                return Some(());
            }
        }
        self.stretches.push(Stretch { after: self.end(), actions: vec![(tick, action, 1)] });
        while self.stretches.len() > 1 && json(&self.stretches).len() > KEPT_BYTES {
            let mut game = self.start(seed)?;
            self.stretches.remove(0).replay(&mut game, &|| true)?;
            self.base = Some(game.snapshot());
        }
        Some(())
    }

    /// Ties the two ends of the chain to the state that it led to.
    pub(super) fn seal(&self, state: &G::Snapshot) -> u32 {
        checksum(&(&self.base, self.stretches.first().map(|first| first.after), self.end(), state))
    }

    /// Whether each stretch names the one before, and no action is later than `tick`.
    pub(super) fn is_linked(&self, tick: u64) -> bool {
        let mut entries = self.stretches.iter().flat_map(|stretch| &stretch.actions);
        let lacks_its_start =
            self.base.is_none() && self.stretches.first().is_some_and(|first| first.after != 0);
        !lacks_its_start
            && entries.all(|(at, ..)| *at <= tick)
            && self.stretches.windows(2).all(|two| two[1].after == checksum(&two[0]))
    }

    /// Plays every action and then waits for `tick`, unless the rules refuse one.
    pub(super) fn retrace(&self, seed: u64, tick: u64, go_on: &dyn Fn() -> bool) -> Option<Trace> {
        if self.stretches.len() > MAX_STRETCHES {
            return None;
        }
        let (mut game, mut passed) = (self.start(seed)?, Vec::new());
        for stretch in &self.stretches {
            stretch.replay(&mut game, go_on)?;
            if stretch.actions.len() == STRETCH_ENTRIES {
                passed.push(json(&game.snapshot()));
            }
        }
        game.advance(tick);
        Some(Trace { start: self.base.as_ref().map(json), passed, end: json(&game.snapshot()) })
    }

    /// The game as its last action left it.
    pub(super) fn replay(&self, seed: u64) -> Option<G> {
        let mut game = self.start(seed).filter(|_| self.stretches.len() <= MAX_STRETCHES)?;
        self.stretches.iter().try_for_each(|stretch| stretch.replay(&mut game, &|| true))?;
        Some(game)
    }

    fn start(&self, seed: u64) -> Option<G> {
        self.base.as_ref().map_or_else(|| Some(G::begin(seed)), |base| G::restore(base).ok())
    }

    fn end(&self) -> u32 {
        self.stretches.last().map_or(0, checksum)
    }
}

fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(json(value).as_bytes())
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("snapshots and actions are plain data")
}
