//! What the fair player is told.

use geo_vermonter_rules::maze::{Cell, HEARING, Maze, Monster, SIGHT, Tile};

/// All that the screen tells a person on one turn.
pub struct Senses {
    pub at: Cell,
    pub tiles: Vec<(Cell, Tile)>,
    pub monsters: Vec<Monster>,
    pub heartbeat: Option<u32>,
    pub stepped: bool,
}

impl Senses {
    pub fn shows(&self, cell: Cell) -> bool {
        self.tiles.iter().any(|&(lit, _)| lit == cell)
    }

    pub fn of(maze: &Maze) -> Self {
        let at = maze.player();
        let row = |dy| (-SIGHT..=SIGHT).map(move |dx| Cell::new(at.x + dx, at.y + dy));
        let lit = (-SIGHT..=SIGHT).flat_map(row).filter(|&cell| maze.sees(cell));
        Self {
            at,
            tiles: lit.map(|cell| (cell, maze.tile(cell))).collect(),
            monsters: maze.monsters().filter(|monster| maze.sees(monster.cell)).collect(),
            heartbeat: maze.nearest_monster().filter(|&steps| steps <= HEARING),
            stepped: !maze.next_step_is_silent(),
        }
    }
}
