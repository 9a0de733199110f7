//! One maze in the making: carve, place monsters, prove, and repair until the proof holds.

use super::board::Board;
use super::carve::{Layout, carve, suits_crawlspace};
use super::floors::FIRST_FLOOR;
use super::grid::Index;
use super::hunting::{MonsterState, Turn};
use super::placing::{furnish, place_hunters, place_kinds};
use super::plan::{Plan, board_of, rows_of};
use super::rng::SeededRng;
use super::search::{Search, SearchStatus};
use super::{Ending, Floor, Options, Tile};

/// How often monsters are placed in the hope of catching a walker of the shortest path.
const PLACINGS: u32 = 8;
/// After this many, a new maze is carved.
const REPAIRS: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) enum Recipe {
    Single(Options),
    Floor(&'static Floor),
}

#[derive(Debug)]
pub(super) struct Draft {
    recipe: Recipe,
    pub board: Board,
    shortest: Vec<Index>,
    placings: u32,
    repairs: u32,
    pub stage: DraftStep,
}

#[derive(Debug)]
pub(super) enum DraftStep {
    Placing,
    Walking { turns: usize, monsters: Vec<MonsterState> },
    Searching(Search),
    Proven(Plan),
    Abandoned,
}

impl Draft {
    pub fn new(rng: &mut SeededRng, recipe: Recipe) -> Self {
        let (layout, easy) = match recipe {
            Recipe::Single(options) => {
                (Some(Layout::usual(options.size() as Index)), options.easy())
            }
            Recipe::Floor(floor) => (floor.layout, false),
        };
        let (board, stage) = if let Some(layout) = layout {
            let (grid, start, exit) = carve(rng, layout);
            (Board::new(grid, start, exit, easy), DraftStep::Placing)
        } else {
            let board = first_floor(rng);
            let search = Search::new(&board);
            (board, DraftStep::Searching(search))
        };
        Self { recipe, board, shortest: Vec::new(), placings: 0, repairs: 0, stage }
    }

    pub fn advance(&mut self, rng: &mut SeededRng) {
        match &mut self.stage {
            DraftStep::Placing => self.place_monsters(rng),
            DraftStep::Walking { turns, monsters } => {
                let player = self.shortest[*turns];
                let turn =
                    Turn { player, noisy: *turns > 0, blinking: false, flare: None, doors: &[] };
                match self.board.answer(turn, monsters) {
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
                    if let Recipe::Floor(floor @ Floor { layout: Some(_), .. }) = self.recipe {
                        furnish(&mut self.board, rng, &self.shortest, floor.items);
                    }
                    self.stage = DraftStep::Proven(Plan { rows: rows_of(&self.board), route });
                }
                SearchStatus::Stuck(furthest) if self.repairs < REPAIRS => self.repair(furthest),
                _ => self.stage = DraftStep::Abandoned,
            },
            DraftStep::Proven(_) | DraftStep::Abandoned => {}
        }
    }

    fn place_monsters(&mut self, rng: &mut SeededRng) {
        self.shortest = self.board.shortest_path(self.board.start);
        self.placings += 1;
        let (board, way) = (&mut self.board, &self.shortest);
        let placed = match self.recipe {
            Recipe::Single(options) => {
                place_hunters(board, rng, way, options.monsters() as usize);
                true
            }
            Recipe::Floor(floor) => place_kinds(board, rng, way, floor.monsters).is_some(),
        };
        let walking = DraftStep::Walking { turns: 0, monsters: board.monsters_at_home() };
        self.stage = if placed { walking } else { DraftStep::Abandoned };
    }

    /// Digs a crawlspace as near as can be to where the search stuck, and places monsters anew.
    fn repair(&mut self, furthest: Index) {
        let grid = &mut self.board.grid;
        let stuck = grid.cell(furthest);
        let walls = grid.indices().filter(|&at| suits_crawlspace(grid, at));
        if let Some(wall) = walls.min_by_key(|&at| grid.cell(at).steps_to(stuck)) {
            grid[wall] = Tile::Safe;
        }
        self.repairs += 1;
        self.placings = 0;
        self.stage = DraftStep::Placing;
    }
}

/// Turned or mirrored, in one of eight ways.
fn first_floor(rng: &mut SeededRng) -> Board {
    let (way, size) = (rng.below(8), FIRST_FLOOR.len());
    let mirrored = |line: usize, bit: u16| if way & bit == 0 { line } else { size - 1 - line };
    let symbol = |x, y| {
        let (x, y) = if way & 4 == 0 { (x, y) } else { (y, x) };
        char::from(FIRST_FLOOR[mirrored(y, 1)].as_bytes()[mirrored(x, 2)])
    };
    let rows: Vec<String> = (0..size).map(|y| (0..size).map(|x| symbol(x, y)).collect()).collect();
    board_of(&rows, size as Index, true).expect("the first floor is well drawn")
}
