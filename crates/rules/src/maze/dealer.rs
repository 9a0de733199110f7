//! The generator, which works through a round's mazes a slice at a time.

use super::draft::{Draft, DraftStep, Recipe};
use super::plan::Plan;
use super::rng::SeededRng;
use super::{FLOORS, Options, Setup};
use crate::{Day, Origin};

/// The generator's version. A released version gives the same maze and route for a seed for ever.
pub const GENERATOR: u32 = 1;
/// The first seed of the dailies' series.
const DAILY_SEED: u64 = 0x1816_0606;
/// The same, for the Descent.
const DESCENT_DAILY_SEED: u64 = 0x1927_1103;
/// A slice's work, in units of one tile of a field of distances.
const SLICE: u32 = 400_000;
/// The units that one monster's turn is counted as.
const MONSTER_TURN: u32 = 40;

/// Deals a round a slice at a time, so that a window need not wait for it.
#[derive(Debug)]
pub struct Dealer {
    seed: u64,
    /// `None` for the Descent.
    options: Option<Options>,
    daily: bool,
    rng: SeededRng,
    dealt: Vec<Plan>,
    draft: Option<Draft>,
}

impl Dealer {
    /// The dealer of a single maze. It does no work yet.
    pub fn new(seed: u64, options: Options) -> Self {
        Self::of(seed, Some(options), false)
    }

    /// The dealer of the day's maze.
    pub fn daily(day: Day) -> Self {
        let seed = Origin::seed_in_series(DAILY_SEED, day.number() as u64);
        Self::of(seed, Some(Options::default()), true)
    }

    /// The dealer of the Descent's ten floors.
    pub fn descent(seed: u64) -> Self {
        Self::of(seed, None, false)
    }

    /// The dealer of the day's Descent.
    pub fn daily_descent(day: Day) -> Self {
        Self::of(Origin::seed_in_series(DESCENT_DAILY_SEED, day.number() as u64), None, true)
    }

    pub(super) fn of(seed: u64, options: Option<Options>, daily: bool) -> Self {
        Self { seed, options, daily, rng: SeededRng::new(seed), dealt: Vec::new(), draft: None }
    }

    /// Does a millisecond or two of work. Gives the setup once it is proven, and from then on.
    pub fn work(&mut self) -> Option<Setup> {
        let recipe = match self.options {
            Some(options) => self.dealt.is_empty().then_some(Recipe::Single(options)),
            None => FLOORS.get(self.dealt.len()).map(Recipe::Floor),
        };
        match (recipe, self.draft.take()) {
            (None, _) => {
                let Self { seed, options, daily, .. } = *self;
                let mut below = self.dealt.clone();
                let Plan { rows, route } = below.remove(0);
                return Some(Setup {
                    generator: GENERATOR,
                    seed,
                    options,
                    daily,
                    rows,
                    route,
                    below,
                });
            }
            (Some(recipe), None) => self.draft = Some(Draft::new(&mut self.rng, recipe)),
            (Some(_), Some(draft)) => self.work_on(draft),
        }
        None
    }

    fn work_on(&mut self, mut draft: Draft) {
        let (tiles, measured) = (draft.board.grid.tiles.len() as u32, draft.board.paths.measured());
        let mut spent = 0;
        while spent + (draft.board.paths.measured() - measured) * tiles < SLICE {
            match draft.stage {
                DraftStep::Proven(plan) => return self.dealt.push(plan),
                DraftStep::Abandoned => return,
                DraftStep::Placing => spent += 6 * tiles,
                _ => spent += (draft.board.homes.len() as u32 + 3) * MONSTER_TURN,
            }
            draft.advance(&mut self.rng);
        }
        self.draft = Some(draft);
    }

    pub(super) fn finish(mut self) -> Setup {
        loop {
            if let Some(setup) = self.work() {
                return setup;
            }
        }
    }
}

impl Setup {
    /// A seed's maze, all at once. A [`Dealer`] gives the same a little at a time.
    pub fn deal(seed: u64, options: Options) -> Self {
        Dealer::new(seed, options).finish()
    }

    /// The day's maze, the same for everyone.
    pub fn daily(day: Day) -> Self {
        Dealer::daily(day).finish()
    }

    /// A seed's Descent.
    pub fn descent(seed: u64) -> Self {
        Dealer::descent(seed).finish()
    }

    /// The day's Descent, the same for everyone.
    pub fn daily_descent(day: Day) -> Self {
        Dealer::daily_descent(day).finish()
    }
}
