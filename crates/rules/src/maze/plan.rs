//! One maze as rows of symbols, and the route that wins it.

use serde::{Deserialize, Serialize};

use super::board::{Board, Home};
use super::grid::{Grid, Index};
use super::{Item, Kind, Tile};
use crate::BadSetup;

/// Each can cost 20 kB. A dealt maze of size 100 has under half as many.
const MAX_JUNCTIONS: usize = 3_000;
/// The homes of sentries. The other end of each one's beat is its letter in lower case.
const SENTRIES: &[u8] = b"ABC";
/// By [`Item::ALL`].
const ITEMS: &[u8] = b"o/*?";
/// What only the Descent has, all of it on open floor.
const DESCENT_SYMBOLS: &[u8] = b"LSABCabcDo/*?";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Plan {
    pub rows: Vec<String>,
    pub route: String,
}

/// Reads a square of rows.
pub(super) fn board_of(rows: &[String], size: Index, descent: bool) -> Result<Board, BadSetup> {
    let side = usize::from(size);
    if rows.len() != side || rows.iter().any(|row| row.len() != side) {
        return Err(BadSetup("its rows do not make a square of its size"));
    }
    let symbols = rows.concat().into_bytes();
    let tiles = symbols.iter().map(|symbol| match symbol {
        b'#' => Ok(Tile::Wall),
        b'.' | b'@' | b'M' => Ok(Tile::Open),
        b'+' => Ok(Tile::Safe),
        b'E' => Ok(Tile::Exit),
        _ if !descent => Err(BadSetup("its rows hold a symbol other than # . + @ M and E")),
        _ if DESCENT_SYMBOLS.contains(symbol) => Ok(Tile::Open),
        _ => Err(BadSetup("a floor holds a symbol that the Descent does not have")),
    });
    let grid = Grid { size, tiles: tiles.collect::<Result<_, _>>()? };
    if grid.indices().any(|at| grid[at] != Tile::Wall && grid.on_rim(at)) {
        return Err(BadSetup("its outer wall has a gap"));
    }
    let only = |symbol| {
        let mut found = (0..size * size).filter(|&at| symbols[usize::from(at)] == symbol);
        found.next().filter(|_| found.next().is_none())
    };
    let (Some(start), Some(exit)) = (only(b'@'), only(b'E')) else {
        return Err(BadSetup("it needs exactly one start and one exit"));
    };
    let mut board = Board::new(grid, start, exit, false);
    if board.paths.junctions() > MAX_JUNCTIONS {
        return Err(BadSetup("it has over 3,000 junctions"));
    }
    for (at, &symbol) in (0..).zip(&symbols) {
        let home = |kind| Home { at, kind, post: at };
        match symbol {
            b'M' => board.homes.push(home(Kind::Hunter)),
            b'L' => board.homes.push(home(Kind::Listener)),
            b'S' => board.homes.push(home(Kind::Statue)),
            b'D' => board.doors.push(at),
            _ if SENTRIES.contains(&symbol) => {
                let post = only(symbol.to_ascii_lowercase())
                    .ok_or(BadSetup("a sentry's beat needs exactly one other end"))?;
                board.homes.push(Home { post, ..home(Kind::Sentry) });
            }
            _ => {
                let item = ITEMS.iter().position(|&item| item == symbol);
                board.items.extend(item.map(|item| (at, Item::ALL[item])));
            }
        }
    }
    Ok(board)
}

pub(super) fn rows_of(board: &Board) -> Vec<String> {
    let mut symbols: Vec<u8> =
        board.grid.tiles.iter().map(|&tile| b"#.+E"[tile as usize]).collect();
    let mut mark = |at: Index, symbol| symbols[usize::from(at)] = symbol;
    let mut sentries = SENTRIES.iter();
    mark(board.start, b'@');
    board.doors.iter().for_each(|&at| mark(at, b'D'));
    board.items.iter().for_each(|&(at, item)| mark(at, ITEMS[item as usize]));
    for home in &board.homes {
        let symbol = match home.kind {
            Kind::Hunter => b'M',
            Kind::Listener => b'L',
            Kind::Statue => b'S',
            Kind::Sentry => *sentries.next().expect("no floor has more sentries than letters"),
        };
        mark(home.post, symbol.to_ascii_lowercase());
        mark(home.at, symbol);
    }
    let row = |row: &[u8]| row.iter().copied().map(char::from).collect();
    symbols.chunks(board.grid.size.into()).map(row).collect()
}
