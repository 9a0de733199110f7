//! A maze as it was dealt: its tiles, its monsters' homes, and what lies in it.

use std::sync::Arc;

use super::action::Move;
use super::grid::{FAR, Grid, Index, Tile};
use super::paths::Paths;
use super::{Item, Kind};

/// Where a monster begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Home {
    pub at: Index,
    pub kind: Kind,
    /// The other end of a sentry's beat. For the rest it is the home itself.
    pub post: Index,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub grid: Grid,
    pub paths: Arc<Paths>,
    pub start: Index,
    pub exit: Index,
    pub homes: Vec<Home>,
    pub doors: Vec<Index>,
    pub items: Vec<(Index, Item)>,
    pub easy: bool,
}

impl Board {
    /// With nothing in it yet.
    pub fn new(grid: Grid, start: Index, exit: Index, easy: bool) -> Self {
        let paths = Arc::new(Paths::new(&grid));
        let (homes, doors, items) = (Vec::new(), Vec::new(), Vec::new());
        Self { grid, paths, start, exit, homes, doors, items, easy }
    }

    /// Where a move leads, unless into a wall.
    pub fn destination(&self, from: Index, step: Move) -> Option<Index> {
        let to = step.map_or(from, |direction| self.grid.around(from)[direction as usize]);
        (self.grid[to] != Tile::Wall).then_some(to)
    }

    /// The player's shortest path to the exit, without the tile that it begins on.
    pub fn shortest_path(&self, from: Index) -> Vec<Index> {
        let to_exit = self.grid.walking_field(&[self.exit]);
        let left = |at| to_exit[usize::from(at)];
        let onward =
            |&at: &Index| self.grid.around(at).into_iter().find(|&next| left(next) < left(at));
        std::iter::successors(onward(&from), onward).collect()
    }

    /// A monster's steps to the player, as if it could enter the player's own tile; at least
    /// [`FAR`] if it has no path.
    pub fn distance(&self, player: Index, monster: Index) -> u16 {
        if self.grid[player] == Tile::Open {
            return self.paths.towards(player).steps(monster).min(FAR);
        }
        let ways_in =
            self.grid.around(player).into_iter().filter(|&at| self.grid[at] == Tile::Open);
        ways_in.fold(FAR, |least, at| least.min(self.paths.towards(at).steps(monster) + 1))
    }
}
