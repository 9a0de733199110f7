//! A maze with its monsters' homes, and what one turn does in it.

use std::sync::Arc;

use super::action::{Move, move_of};
use super::grid::{FAR, Grid, Index, Tile};
use super::paths::Paths;
use super::{Cell, Ending};
use crate::BadSetup;

/// A monster this many steps away, or fewer, is near: the heartbeat should tell of it.
pub const HEARING: u32 = 12;
/// How far monsters hunt in an easy maze.
const EASY_RANGE: u16 = 12;

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub grid: Grid,
    pub paths: Arc<Paths>,
    pub start: Index,
    pub exit: Index,
    /// In reading order.
    pub homes: Vec<Index>,
    pub easy: bool,
}

impl Board {
    /// Where a move leads, unless into a wall.
    pub fn destination(&self, from: Index, step: Move) -> Option<Index> {
        let to = step.map_or(from, |direction| self.grid.around(from)[direction as usize]);
        (self.grid[to] != Tile::Wall).then_some(to)
    }

    /// The rest of a turn that has brought the player to `player`.
    pub fn answer(&self, player: Index, monsters: &mut [Index]) -> Option<Ending> {
        if player == self.exit {
            return Some(Ending::Escaped);
        }
        if monsters.contains(&player) {
            return Some(Ending::Caught);
        }
        let prey = (self.grid[player] == Tile::Open).then(|| self.paths.towards(player));
        for (monster, &home) in monsters.iter_mut().zip(&self.homes) {
            *monster = match &prey {
                Some(prey) if !self.easy || prey.steps(*monster) <= EASY_RANGE => {
                    prey.next(*monster)
                }
                _ if *monster == home => home,
                _ => self.paths.towards(home).next(*monster),
            };
        }
        monsters.contains(&player).then_some(Ending::Caught)
    }

    /// Plays a route through. If its last turn escapes, gives the cells that it passes.
    pub fn prove(&self, route: &str) -> Result<Vec<Cell>, BadSetup> {
        if route.len() > MAX_TURNS as usize {
            return Err(BadSetup("its route has over 15,000 turns"));
        }
        let (mut player, mut monsters, mut ending) = (self.start, self.homes.clone(), None);
        let mut cells = vec![self.grid.cell(player)];
        for letter in route.chars() {
            if ending.is_some() {
                return Err(BadSetup("its route goes on after the round has ended"));
            }
            let step = move_of(letter)
                .ok_or(BadSetup("its route holds a symbol other than N, E, S, W and ."))?;
            player = self.destination(player, step).ok_or(BadSetup("its route hits a wall"))?;
            ending = self.answer(player, &mut monsters);
            cells.push(self.grid.cell(player));
        }
        match ending {
            Some(Ending::Escaped) => Ok(cells),
            _ => Err(BadSetup("its route does not escape")),
        }
    }

    /// Each monster's steps to the player, as if it could enter the player's own tile; at least
    /// [`FAR`] if it has no path.
    pub fn distances(&self, player: Index, monsters: &[Index], distances: &mut Vec<u16>) {
        distances.clear();
        distances.resize(monsters.len(), FAR);
        let (doors, last_step) = match self.grid[player] {
            Tile::Open => (&[player][..], 0),
            _ => (&self.grid.around(player)[..], 1),
        };
        for &door in doors.iter().filter(|&&door| self.grid[door] == Tile::Open) {
            let towards = self.paths.towards(door);
            for (distance, &monster) in distances.iter_mut().zip(monsters) {
                *distance = (*distance).min(towards.steps(monster) + last_step);
            }
        }
    }
}

/// The turn that ends a round, so that every round fits a share code and a record.
pub const MAX_TURNS: u32 = 15_000;
