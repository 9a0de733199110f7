//! A maze spelled out, as records hold it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::grid::{Grid, Index};
use super::paths::Paths;
use super::{Options, Tile};
use crate::BadSetup;

/// Each can cost 20 kB. A dealt maze of size 100 has under half as many.
const MAX_JUNCTIONS: usize = 3_000;

/// A maze, and the proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(super) generator: u32,
    pub(super) seed: u64,
    pub(super) options: Options,
    pub(super) daily: bool,
    pub(super) rows: Vec<String>,
    pub(super) route: String,
}

impl Setup {
    /// What was asked for.
    pub fn options(&self) -> Options {
        self.options
    }

    /// From north to south: `#` wall, `.` open, `+` safe, `@` player, `M` monster, `E` exit.
    pub fn rows(&self) -> &[String] {
        &self.rows
    }

    /// The winning route, a letter for each turn; see [`Action::from_letter`](super::Action).
    pub fn route(&self) -> &str {
        &self.route
    }

    /// Reads the rows, and checks all but the route.
    pub(super) fn board(&self) -> Result<Board, BadSetup> {
        let size = self.options.size() as usize;
        if self.rows.len() != size || self.rows.iter().any(|row| row.len() != size) {
            return Err(BadSetup("its rows do not make a square of its size"));
        }
        if self.daily && self.options != Options::default() {
            return Err(BadSetup("a daily maze has the default options"));
        }
        let symbols = self.rows.concat().into_bytes();
        let tiles = symbols.iter().map(|symbol| match symbol {
            b'#' => Ok(Tile::Wall),
            b'.' | b'@' | b'M' => Ok(Tile::Open),
            b'+' => Ok(Tile::Safe),
            b'E' => Ok(Tile::Exit),
            _ => Err(BadSetup("its rows hold a symbol other than # . + @ M and E")),
        });
        let grid = Grid { size: size as Index, tiles: tiles.collect::<Result<_, _>>()? };
        if grid.indices().any(|at| grid[at] != Tile::Wall && grid.on_rim(at)) {
            return Err(BadSetup("its outer wall has a gap"));
        }
        let all = |symbol| -> Vec<Index> {
            grid.indices().filter(|&at| symbols[usize::from(at)] == symbol).collect()
        };
        let (&[start], &[exit]) = (&all(b'@')[..], &all(b'E')[..]) else {
            return Err(BadSetup("it needs exactly one start and one exit"));
        };
        let homes = all(b'M');
        if homes.len() != self.options.monsters() as usize {
            return Err(BadSetup("it has another number of monsters than its options say"));
        }
        let paths = Arc::new(Paths::new(&grid));
        if paths.junctions() > MAX_JUNCTIONS {
            return Err(BadSetup("it has over 3,000 junctions"));
        }
        Ok(Board { grid, paths, start, exit, homes, easy: self.options.easy() })
    }
}

pub(super) fn rows_of(board: &Board) -> Vec<String> {
    let symbol = |at| match board.grid[at] {
        Tile::Wall => '#',
        Tile::Safe => '+',
        Tile::Exit => 'E',
        Tile::Open if at == board.start => '@',
        Tile::Open if board.homes.contains(&at) => 'M',
        Tile::Open => '.',
    };
    let size = board.grid.size;
    (0..size).map(|y| (y * size..(y + 1) * size).map(symbol).collect()).collect()
}
