//! An endless game, its clock and its written account, kept in step.

use serde::{Deserialize, Serialize};

use super::Endless;
use super::chain::{Chain, Trace, json};
use super::clock::{Clock, SHORTEST_ABSENCE};
use crate::{Millis, Origin, RoundId, Standing, Summary, Unreadable};

/// The one mode in which an endless game is ranked.
pub const MODE: &str = "endless";
const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1_000_000;

/// The part of a save that every format keeps, and that says how to read the rest.
#[derive(Deserialize)]
struct Heading {
    format: u32,
    rules: u32,
    game: String,
}

/// Generic so that it can be written from references, and read into values.
#[derive(Serialize, Deserialize)]
struct Stored<Snapshot, Actions> {
    format: u32,
    rules: u32,
    game: String,
    id: RoundId,
    began: i64,
    clock: Clock,
    ranked: bool,
    state: Snapshot,
    chain: Actions,
    seal: u32,
}

/// A minute or more in which the game was closed or hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Absence<Report> {
    /// How long it lasted.
    pub length: Millis,
    /// What happened in it.
    pub report: Report,
}

/// A game of `G`, with its clock and its latest actions.
pub struct Save<G: Endless> {
    id: RoundId,
    began: i64,
    clock: Clock,
    ranked: bool,
    chain: Chain<G>,
    game: G,
}

impl<G: Endless> Save<G> {
    /// Begins a game, `began` milliseconds after the Unix epoch. The id is also its seed.
    pub fn new(id: RoundId, began: i64) -> Self {
        let (clock, chain) = (Clock::new(began), Chain::new(None));
        let mut save = Self { id, began, clock, ranked: true, chain, game: G::begin(id.0) };
        save.renew();
        save
    }

    /// Brings the game up to a reading of the wall clock, in milliseconds after the Unix epoch.
    ///
    /// When the clock is set back, so is the game, as far as its last action. Absences make up the
    /// rest. So a clock that was wrong for a while leaves the game level with a server's.
    pub fn catch_up(&mut self, wall: i64) -> Option<Absence<G::Report>> {
        let step_back = self.clock.step_back_to(wall);
        let length = self.clock.read(wall);
        if step_back >= SHORTEST_ABSENCE
            && let Some(game) = self.chain.replay(self.id.0)
        {
            self.clock.go_back(step_back, Millis(game.tick() * G::TICK.0));
            self.game = game;
        }
        let earlier = (length >= SHORTEST_ABSENCE).then(|| self.game.clone());
        self.game.advance(self.clock.time().0 / G::TICK.0);
        earlier.map(|earlier| Absence { length, report: self.game.report(&earlier) })
    }

    /// Takes an action at the time of the last [`Self::catch_up`], and writes it down.
    pub fn apply(&mut self, action: G::Action) -> Result<G::Effect, G::Refused> {
        self.renew();
        self.take(action)
    }

    fn renew(&mut self) {
        if let Some(action) = self.game.renewal() {
            self.take(action).ok();
        }
    }

    fn take(&mut self, action: G::Action) -> Result<G::Effect, G::Refused> {
        let effect = self.game.apply(&action)?;
        if self.chain.push(self.id.0, self.game.tick(), action).is_none() {
            self.ranked = false;
            self.restart_chain();
        }
        Ok(effect)
    }

    /// The save as it is stored.
    pub fn to_json(&self) -> String {
        let state = self.game.snapshot();
        json(&Stored {
            format: FORMAT,
            rules: G::RULES,
            game: G::ID.to_owned(),
            id: self.id,
            began: self.began,
            clock: self.clock,
            ranked: self.ranked,
            seal: self.chain.seal(&state),
            state,
            chain: &self.chain,
        })
    }

    /// Opens a stored save of at most 1 MB, as it was when it was written.
    ///
    /// If its chain of actions is broken it still opens, but is never ranked again. Only checksums
    /// are compared here: [`Self::retrace`] plays the actions through.
    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        if json.len() > MAX_BYTES {
            return Err(damaged("a save takes at most 1 MB"));
        }
        let json = &*geo_vermonter_text::decode(json.as_bytes()).text;
        let heading: Heading = serde_json::from_str(json)?;
        if heading.game != G::ID {
            return Err(damaged("it belongs to another game"));
        }
        if heading.format > FORMAT || heading.rules > G::RULES {
            return Err(Unreadable::Newer);
        }
        let Stored::<G::Snapshot, Chain<G>> {
            id, began, clock, ranked, state, chain, seal, ..
        } = serde_json::from_str(json)?;
        let game = G::restore(&state).map_err(|cause| damaged(cause.0))?;
        if clock.tick(G::TICK) != Some(game.tick()) {
            return Err(damaged("its clock and its state disagree"));
        }
        let mut save = Self { id, began, clock, ranked, chain, game };
        if heading.rules < G::OLDEST_REPLAYED {
            // Its actions were taken under rules that are gone.
            save.restart_chain();
        } else if !save.chain.is_linked(save.game.tick()) || save.chain.seal(&state) != seal {
            save.ranked = false;
            save.restart_chain();
        }
        Ok(save)
    }

    /// Plays the actions that are kept through the rules, and tells what they passed. `None` unless
    /// they lead to the present state, and as soon as `go_on` is false.
    pub fn retrace(&self, go_on: impl Fn() -> bool) -> Option<Trace> {
        let trace = self.chain.retrace(self.id.0, self.game.tick(), &go_on)?;
        (trace.end == json(&self.game.snapshot())).then_some(trace)
    }

    /// Its line in a list of scores, in the mode `endless`.
    pub fn summary(&self) -> Summary {
        let random = Origin::Random { seed: self.id.0, generator: 1 };
        Summary {
            id: self.id,
            game: G::ID.to_owned(),
            mode: MODE.to_owned(),
            puzzle: 0,
            origin: if self.ranked { random } else { Origin::Custom },
            began: self.began,
            standing: self.standing(),
            title: self.game.title(),
            facts: serde_json::Value::Null,
        }
    }

    /// The game as it is now.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What tells this game from every other.
    pub fn id(&self) -> RoundId {
        self.id
    }

    /// When it began, in milliseconds after the Unix epoch.
    pub fn began(&self) -> i64 {
        self.began
    }

    /// Game time, with the part of a tick that has yet to count.
    pub fn time(&self) -> Millis {
        self.clock.time()
    }

    /// Whether its chain of actions has never been broken.
    pub fn is_ranked(&self) -> bool {
        self.ranked
    }

    /// How it ranks.
    pub fn standing(&self) -> Standing {
        self.game.standing()
    }

    /// Forgets the actions that are kept. A server cannot then tell how the game got so far.
    pub fn restart_chain(&mut self) {
        self.chain = Chain::new(Some(self.game.snapshot()));
    }
}
