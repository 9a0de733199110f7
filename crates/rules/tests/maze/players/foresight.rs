//! How the fair player expects each kind of monster to move, on the ground that it has seen.

use std::collections::BTreeMap;

use geo_vermonter_rules::maze::{Cell, Kind, Monster, SIGHT, Tile};

use super::chart::{Chart, FAR, around, spread};

/// A monster that it knows of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Belief {
    pub cell: Cell,
    pub kind: Kind,
    /// A sentry's next tile, or a listener's noise.
    goal: Option<Cell>,
}

impl Belief {
    pub fn of(monster: &Monster) -> Self {
        let next = monster.heading.map(|way| monster.cell.step(way));
        Self { cell: monster.cell, kind: monster.kind, goal: next.or(monster.noise) }
    }

    pub fn hunter(cell: Cell) -> Self {
        Self { cell, kind: Kind::Hunter, goal: None }
    }
}

pub struct Foresight<'a> {
    known: &'a Chart<Option<Tile>>,
    size: i32,
    range: u32,
    fields: BTreeMap<Cell, Chart<u32>>,
}

impl<'a> Foresight<'a> {
    pub fn new(known: &'a Chart<Option<Tile>>, size: i32, range: u32) -> Self {
        Self { known, size, range, fields: BTreeMap::new() }
    }

    /// A monster's steps to a cell.
    pub fn steps_to(&mut self, cell: Cell) -> &Chart<u32> {
        let is_open = |cell| self.known[cell] == Some(Tile::Open);
        self.fields.entry(cell).or_insert_with(|| spread(self.size, cell, self.range, is_open))
    }

    /// It does not know their homes, so it expects those that would go home to stand still.
    pub fn answer(&mut self, monsters: &mut [Belief], at: Cell, moved: bool, moved_before: bool) {
        let exposed = self.is_open(at);
        for monster in monsters {
            let from = monster.cell;
            match monster.kind {
                Kind::Hunter if exposed => monster.cell = self.nearer(from, at),
                Kind::Sentry => self.patrol(monster, at),
                Kind::Listener => {
                    if exposed && moved && moved_before && self.steps_to(at)[from] <= 8 {
                        monster.goal = Some(at);
                    }
                    monster.cell = monster.goal.map_or(from, |noise| self.nearer(from, noise));
                }
                Kind::Statue if exposed => {
                    for _ in 0..2 {
                        if !(moved && self.would_see(at, monster.cell)) {
                            monster.cell = self.nearer(monster.cell, at);
                        }
                    }
                }
                Kind::Hunter | Kind::Statue => {}
            }
        }
    }

    /// A sentry goes on, and at a fork it is expected to take the worst way.
    fn patrol(&mut self, sentry: &mut Belief, player: Cell) {
        let Some(next) = sentry.goal else { return };
        let mut ways = around(next).to_vec();
        ways.retain(|&cell| cell != sentry.cell && self.is_open(cell));
        let steps = self.steps_to(player);
        (sentry.cell, sentry.goal) = (next, ways.into_iter().min_by_key(|&cell| steps[cell]));
    }

    /// It takes a tile to be in sight if it is near, and no wall lengthens the way to it much.
    fn would_see(&mut self, at: Cell, cell: Cell) -> bool {
        let (dx, dy) = (at.x.abs_diff(cell.x), at.y.abs_diff(cell.y));
        let steps = self.steps_to(at)[cell];
        steps <= 2 || (dx.min(dy) == 0 && steps == dx + dy && steps <= SIGHT as u32)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.known[cell] == Some(Tile::Open)
    }

    fn nearer(&mut self, from: Cell, to: Cell) -> Cell {
        let steps = self.steps_to(to);
        let is_nearer = |&cell: &Cell| steps[from] < FAR && steps[cell] < steps[from];
        around(from).into_iter().find(is_nearer).unwrap_or(from)
    }
}
