//! A valley's river, ponds, woods and rocks. Saves and codes hold only the seed, so this is frozen.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::cell::TILES;
use super::{Area, Cell, MAP_SIDE, Tile, Valley};

/// Always grass, so that every city has room to begin.
const CLEARING: Area = Area { first: Cell::new(13, 13), last: Cell::new(18, 18) };
/// The river's western column where it passes the first plots, before the map is turned.
const FORD: i32 = 11;
/// What grows in patches anywhere: how many patches, and the least and most tiles of each.
const PATCHES: [(Tile, u32, i32, i32); 3] =
    [(Tile::Water, 3, 5, 9), (Tile::Woods, 6, 7, 14), (Tile::Rocks, 6, 2, 4)];

struct Terrain {
    tiles: Vec<Tile>,
    random: ChaCha8Rng,
}

/// Every tile, row by row. The first plots always hold some water, woods and rocks.
pub(super) fn tiles_of(valley: Valley) -> Vec<Tile> {
    let random = ChaCha8Rng::seed_from_u64(u32::from(valley).into());
    let mut terrain = Terrain { tiles: vec![Tile::Grass; TILES], random };
    terrain.river();
    let (woods, rocks) = (terrain.between(15, 19), terrain.between(15, 19));
    terrain.patch(Tile::Rocks, Cell::new(rocks, 19), 4);
    terrain.patch(Tile::Woods, Cell::new(woods, 12), 10);
    for (tile, patches, least, most) in PATCHES {
        for _ in 0..patches {
            let start =
                Cell::new(terrain.between(1, MAP_SIDE - 2), terrain.between(1, MAP_SIDE - 2));
            let size = terrain.between(least, most);
            terrain.patch(tile, start, size);
        }
    }
    let turn = terrain.between(0, 7);
    let turned = |Cell { x, y }| {
        let mirrored = |at, bit: i32| if turn & bit == 0 { at } else { MAP_SIDE - 1 - at };
        let (x, y) = (mirrored(x, 1), mirrored(y, 2));
        if turn & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
    };
    Cell::all().filter_map(|cell| turned(cell).index()).map(|index| terrain.tiles[index]).collect()
}

impl Terrain {
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.random.next_u32() % (high - low + 1) as u32) as i32
    }

    /// Whether the cell was free to take it.
    fn put(&mut self, tile: Tile, cell: Cell) -> bool {
        let is_free = |index: &usize| self.tiles[*index] == Tile::Grass && !CLEARING.contains(cell);
        cell.index().filter(is_free).map(|index| self.tiles[index] = tile).is_some()
    }

    /// It winds from the middle to each edge, two tiles wide and three at a bend.
    fn river(&mut self) {
        for (mut y, step) in [(MAP_SIDE / 2 - 1, -1), (MAP_SIDE / 2, 1)] {
            let (mut x, mut drift) = (FORD, 0);
            while (0..MAP_SIDE).contains(&y) {
                let is_by_the_town = (12..20).contains(&y);
                let most = if is_by_the_town { FORD } else { MAP_SIDE - 5 };
                let next = (x + drift).clamp(3, most);
                for column in x.min(next)..=x.max(next) + 1 {
                    self.put(Tile::Water, Cell::new(column, y));
                }
                if self.between(0, 1) == 0 {
                    drift = if drift == 0 {
                        2 * self.between(0, 1) - 1
                    } else {
                        drift * self.between(0, 1)
                    };
                }
                (x, y) = (next, y + step);
            }
        }
    }

    /// It grows from the start, a side at a time, and may stay smaller if it is hemmed in.
    fn patch(&mut self, tile: Tile, start: Cell, size: i32) {
        self.put(tile, start);
        let mut cells = vec![start];
        for _ in 0..4 * size {
            let from = cells[self.between(0, cells.len() as i32 - 1) as usize];
            let next = from.sides()[self.between(0, 3) as usize];
            if cells.len() < size as usize && self.put(tile, next) {
                cells.push(next);
            }
        }
    }
}
