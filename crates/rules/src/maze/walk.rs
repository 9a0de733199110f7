//! Walking to a tile and running, a step at a time, by what the player knows and no more.

use super::grid::{FAR, flood};
use super::{Action, Cell, Direction, Maze, Tile};

/// A heartbeat that quickens to this many steps stops a walk: there is then still room to turn.
const ALARM: u32 = 4;

/// Why a walk goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// It has come to its tile, to a wall, to another floor, or to the end of the round.
    #[error("You are there.")]
    Done,
    /// The tile is unseen or a wall, or no seen floor leads to it.
    #[error("You know no way there.")]
    NoWay,
    /// A monster has come into sight, has come near, has heard the player, or is ahead.
    #[error("You stop. A monster is near.")]
    Danger,
}

#[derive(Clone, Copy, Debug)]
enum Aim {
    Tile(Cell),
    Straight(Direction),
}

/// What the player knew of monsters before a step.
#[derive(Clone, Copy, Debug)]
struct Signs {
    in_sight: u32,
    heartbeat: u32,
    heard: bool,
}

/// Many steps for one click or one held key. The first step is taken whatever is near, unless it
/// is into a monster in sight, so that the player can always move.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    aim: Aim,
    depth: u32,
    before: Option<Signs>,
}

impl Walk {
    /// To a tile that has been seen, over tiles that have been seen.
    pub fn to(maze: &Maze, cell: Cell) -> Self {
        Self { aim: Aim::Tile(cell), depth: maze.depth(), before: None }
    }

    /// Straight on, as far as a wall.
    pub fn run(maze: &Maze, direction: Direction) -> Self {
        Self { aim: Aim::Straight(direction), depth: maze.depth(), before: None }
    }

    /// The next step, which the caller is to take before it asks again.
    pub fn next_step(&mut self, maze: &Maze) -> Result<Action, Stop> {
        if maze.ending().is_some() || maze.depth() != self.depth {
            return Err(Stop::Done);
        }
        let from = maze.player();
        let to = match self.aim {
            Aim::Straight(direction) => Some(from.step(direction)).filter(|&to| is_floor(maze, to)),
            Aim::Tile(cell) => maze.way_to(cell).ok_or(Stop::NoWay)?.first().copied(),
        };
        let to = to.ok_or(Stop::Done)?;
        let now = Signs {
            in_sight: maze.level.monsters_in_sight(),
            heartbeat: maze.nearest_monster().unwrap_or(u32::MAX),
            heard: maze.is_heard(),
        };
        let mut in_sight = maze.monsters().map(|it| it.cell).filter(|&cell| maze.sees(cell));
        let is_dangerous = match self.before {
            None => in_sight.any(|cell| cell == to),
            Some(before) => {
                now.in_sight & !before.in_sight != 0
                    || (now.heartbeat <= ALARM && now.heartbeat < before.heartbeat)
                    || (now.heard && !before.heard)
                    || in_sight.any(|cell| cell.steps_to(to) < cell.steps_to(from))
            }
        };
        if is_dangerous {
            return Err(Stop::Danger);
        }
        self.before = Some(now);
        from.direction_to(to).map(Action::Step).ok_or(Stop::Done)
    }
}

impl Maze {
    /// The tiles that a [`Walk`] to a cell would step on, if the player knows a way.
    pub fn way_to(&self, cell: Cell) -> Option<Vec<Cell>> {
        let grid = &self.level.board.grid;
        let is_known = |cell| is_floor(self, cell) && (self.has_seen(cell) || self.lights_on());
        // The exit is always marked.
        let goal = grid.locate(cell).filter(|_| is_known(cell) || cell == self.exit())?;
        let leads_on = |at| is_known(grid.cell(at)) && grid[at] != Tile::Exit;
        let blank = grid.indices().map(|at| if leads_on(at) { FAR } else { FAR + 1 }).collect();
        let field = flood(blank, grid.size, &[goal]);
        let left = |at| field[usize::from(at)];
        let onward = |&at: &_| grid.around(at).into_iter().find(|&next| left(next) < left(at));
        let way = std::iter::successors(onward(&self.level.player), onward);
        (left(self.level.player) < FAR).then(|| way.map(|at| grid.cell(at)).collect())
    }
}

fn is_floor(maze: &Maze, cell: Cell) -> bool {
    maze.tile(cell) != Tile::Wall && !maze.level.is_barred(cell)
}
