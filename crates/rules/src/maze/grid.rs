//! The square of tiles.

use serde::{Deserialize, Serialize};

/// A tile's place, from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its column, growing eastwards.
    pub x: i32,
    /// Its row, growing southwards.
    pub y: i32,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Its neighbour.
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The way to a neighbour.
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == next)
    }

    /// The steps to another cell, if there were no walls.
    pub(super) fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// A way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// In the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// It stops steps and sight.
    Wall,
    /// Floor for the player and monsters alike.
    Open,
    /// Floor that no monster enters.
    Safe,
    /// The way out.
    Exit,
}

/// A cell as its number in reading order.
pub(super) type Index = u16;

/// More steps than any path has. In a field, it marks a tile that no path reaches.
pub(super) const FAR: u16 = 30_000;

/// Its rim is all wall, so every other tile has four neighbours.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub size: Index,
    pub tiles: Vec<Tile>,
}

impl std::ops::Index<Index> for Grid {
    type Output = Tile;

    fn index(&self, at: Index) -> &Tile {
        &self.tiles[usize::from(at)]
    }
}

impl std::ops::IndexMut<Index> for Grid {
    fn index_mut(&mut self, at: Index) -> &mut Tile {
        &mut self.tiles[usize::from(at)]
    }
}

impl Grid {
    pub fn indices(&self) -> std::ops::Range<Index> {
        0..self.size * self.size
    }

    pub fn cell(&self, at: Index) -> Cell {
        Cell::new(i32::from(at % self.size), i32::from(at / self.size))
    }

    pub fn locate(&self, Cell { x, y }: Cell) -> Option<Index> {
        let side = 0..i32::from(self.size);
        (side.contains(&x) && side.contains(&y)).then(|| (y * side.end + x) as Index)
    }

    /// Outside the maze, all is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.locate(cell).map_or(Tile::Wall, |at| self[at])
    }

    pub fn on_rim(&self, at: Index) -> bool {
        [at % self.size, at / self.size].iter().any(|&line| line == 0 || line == self.size - 1)
    }

    pub fn around(&self, at: Index) -> [Index; 4] {
        around(self.size, at)
    }

    /// The player's steps from each tile to the nearest of `sources`.
    pub fn walking_field(&self, sources: &[Index]) -> Vec<u16> {
        flood(self.blank_field(|tile| tile != Tile::Wall), self.size, sources)
    }

    /// What [`flood`] begins with.
    pub fn blank_field(&self, passable: fn(Tile) -> bool) -> Vec<u16> {
        self.tiles.iter().map(|&tile| if passable(tile) { FAR } else { FAR + 1 }).collect()
    }
}

/// The neighbours, in the order of [`Direction::ALL`].
pub(super) fn around(size: Index, at: Index) -> [Index; 4] {
    [at - size, at + 1, at + size, at - 1]
}

/// Fills a blank field with each tile's steps from the nearest of `sources`.
pub(super) fn flood(mut field: Vec<u16>, size: Index, sources: &[Index]) -> Vec<u16> {
    let mut queue = Vec::with_capacity(field.len());
    for &source in sources {
        field[usize::from(source)] = 0;
        queue.push(source);
    }
    let mut done = 0;
    while let Some(&at) = queue.get(done) {
        done += 1;
        let steps = field[usize::from(at)] + 1;
        let mut reach = |next: Index| {
            if field[usize::from(next)] == FAR {
                field[usize::from(next)] = steps;
                queue.push(next);
            }
        };
        // Spelled out, since this is the hottest loop and the browser's build unrolls nothing.
        reach(at - size);
        reach(at + 1);
        reach(at + size);
        reach(at - 1);
    }
    field
}
