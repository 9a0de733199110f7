//! The generator: carve, place monsters, prove, and repair until the proof holds.

use std::sync::Arc;

use super::board::Board;
use super::carve::{carve, suits_crawlspace};
use super::grid::Index;
use super::paths::Paths;
use super::rng::SeededRng;
use super::search::{Search, SearchStatus};
use super::setup::rows_of;
use super::{Ending, Options, Setup, Tile};
use crate::{Day, Origin};

/// The generator's version. A released version gives the same maze and route for a seed for ever.
pub const GENERATOR: u32 = 1;
/// The first seed of the dailies' series.
const DAILY_SEED: u64 = 0x1816_0606;
/// No monster begins this many steps from the start, or fewer.
const HEAD_START: u16 = 12;
/// How often monsters are placed in the hope of catching a walker of the shortest path.
const PLACINGS: u32 = 8;
/// After this many, a new maze is carved.
const REPAIRS: u32 = 6;
/// A slice's work, in units of one tile of a field of distances.
const SLICE: u32 = 400_000;
/// The units that one monster's turn is counted as.
const MONSTER_TURN: u32 = 40;

/// Deals a maze a slice at a time, so that a window need not wait for it.
#[derive(Debug)]
pub struct Dealer {
    seed: u64,
    options: Options,
    daily: bool,
    rng: SeededRng,
    draft: Option<Draft>,
}

#[derive(Debug)]
struct Draft {
    board: Board,
    shortest: Vec<Index>,
    placings: u32,
    repairs: u32,
    stage: DraftStep,
}

#[derive(Debug)]
enum DraftStep {
    Placing,
    Walking { turns: usize, monsters: Vec<Index> },
    Searching(Search),
    Proven(String),
    Abandoned,
}

impl Dealer {
    /// Does no work yet.
    pub fn new(seed: u64, options: Options) -> Self {
        Self { seed, options, daily: false, rng: SeededRng::new(seed), draft: None }
    }

    /// The dealer of the day's maze.
    pub fn daily(day: Day) -> Self {
        let seed = Origin::seed_in_series(DAILY_SEED, day.number() as u64);
        Self::new(seed, Options::default()).marked_daily(true)
    }

    pub(super) fn marked_daily(self, daily: bool) -> Self {
        Self { daily, ..self }
    }

    /// Does a millisecond or two of work. Gives the maze once it is proven, and from then on.
    pub fn work(&mut self) -> Option<Setup> {
        let Some(draft) = &mut self.draft else {
            self.draft = Some(Draft::new(&mut self.rng, self.options));
            return None;
        };
        let (tiles, measured) = (self.options.size().pow(2), draft.board.paths.measured());
        let mut spent = 0;
        while spent + (draft.board.paths.measured() - measured) * tiles < SLICE {
            match &draft.stage {
                DraftStep::Proven(route) => {
                    let (rows, route) = (rows_of(&draft.board), route.clone());
                    let Self { seed, options, daily, .. } = *self;
                    return Some(Setup { generator: GENERATOR, seed, options, daily, rows, route });
                }
                DraftStep::Abandoned => {
                    self.draft = None;
                    return None;
                }
                DraftStep::Placing => spent += 6 * tiles,
                _ => spent += (self.options.monsters() + 3) * MONSTER_TURN,
            }
            draft.advance(&mut self.rng, self.options);
        }
        None
    }

    pub(super) fn finish(mut self) -> Setup {
        loop {
            if let Some(setup) = self.work() {
                return setup;
            }
        }
    }
}

impl Draft {
    fn new(rng: &mut SeededRng, options: Options) -> Self {
        let (grid, start, exit) = carve(rng, options.size() as Index);
        let paths = Arc::new(Paths::new(&grid));
        let board = Board { grid, paths, start, exit, homes: Vec::new(), easy: options.easy() };
        Self { board, shortest: Vec::new(), placings: 0, repairs: 0, stage: DraftStep::Placing }
    }

    fn advance(&mut self, rng: &mut SeededRng, options: Options) {
        match &mut self.stage {
            DraftStep::Placing => {
                self.place_monsters(rng, options.monsters() as usize);
                self.stage = DraftStep::Walking { turns: 0, monsters: self.board.homes.clone() };
            }
            DraftStep::Walking { turns, monsters } => {
                match self.board.answer(self.shortest[*turns], monsters) {
                    None => *turns += 1,
                    Some(Ending::Escaped) if self.placings < PLACINGS => {
                        self.stage = DraftStep::Placing;
                    }
                    Some(_) => self.stage = DraftStep::Searching(Search::new(&self.board)),
                }
            }
            DraftStep::Searching(search) => match search.advance(&self.board) {
                SearchStatus::Searching => {}
                SearchStatus::Found(route) if self.board.prove(&route).is_ok() => {
                    self.stage = DraftStep::Proven(route);
                }
                SearchStatus::Stuck(furthest) if self.repairs < REPAIRS => self.repair(furthest),
                _ => self.stage = DraftStep::Abandoned,
            },
            DraftStep::Proven(_) | DraftStep::Abandoned => {}
        }
    }

    /// Three in five go on the shortest path, and the rest anywhere.
    fn place_monsters(&mut self, rng: &mut SeededRng, count: usize) {
        self.shortest = shortest_path(&self.board);
        let Board { grid, homes, start, .. } = &mut self.board;
        let from_start = grid.walking_field(&[*start]);
        let anywhere: Vec<_> = grid.indices().collect();
        homes.clear();
        for (tiles, total) in [(&self.shortest, (3 * count + 2) / 5), (&anywhere, count)] {
            let mut free = tiles.clone();
            free.retain(|&at| grid[at] == Tile::Open && from_start[usize::from(at)] > HEAD_START);
            // A home at a safe spot's door would shut the player in for ever.
            free.retain(|&at| grid.around(at).iter().all(|&next| grid[next] != Tile::Safe));
            free.retain(|at| !homes.contains(at));
            while homes.len() < total && !free.is_empty() {
                homes.push(free.swap_remove(rng.below(free.len() as u16).into()));
            }
        }
        homes.sort_unstable();
        self.placings += 1;
    }

    /// Digs a crawlspace as near as can be to where the search stuck, and places monsters anew.
    fn repair(&mut self, furthest: Index) {
        let grid = &mut self.board.grid;
        let stuck = grid.cell(furthest);
        let walls = grid.indices().filter(|&at| suits_crawlspace(grid, at));
        let away =
            |&at: &Index| (grid.cell(at).x - stuck.x).abs() + (grid.cell(at).y - stuck.y).abs();
        if let Some(wall) = walls.min_by_key(away) {
            grid[wall] = Tile::Safe;
        }
        self.repairs += 1;
        self.placings = 0;
        self.stage = DraftStep::Placing;
    }
}

/// The player's shortest path, without the start.
fn shortest_path(Board { grid, start, exit, .. }: &Board) -> Vec<Index> {
    let to_exit = grid.walking_field(&[*exit]);
    let left = |at| to_exit[usize::from(at)];
    let onward = |&at: &Index| grid.around(at).into_iter().find(|&next| left(next) < left(at));
    std::iter::successors(onward(start), onward).collect()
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
}
