//! The maze's walls: corridors, rooms, loops and safe spots.
//!
//! Corridors join nodes, the tiles whose column and row are both odd.

use super::Tile;
use super::grid::{Grid, Index};
use super::rng::SeededRng;

const LOOP_PERCENT: u16 = 30;
/// It makes 8 rooms at size 50.
const TILES_PER_ROOM: u16 = 300;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub size: Index,
    pub rooms: u16,
    /// Crawlspaces are dug beside tiles that are more steps than this from safety.
    pub reach: u16,
}

impl Layout {
    /// A single maze's.
    pub fn usual(size: Index) -> Self {
        Self { size, rooms: odd_size(size).pow(2) / TILES_PER_ROOM, reach: 6 }
    }
}

fn odd_size(size: Index) -> Index {
    size - (1 - size % 2)
}

/// A maze with its start and its exit, which are in opposite corners.
pub(super) fn carve(rng: &mut SeededRng, layout: Layout) -> (Grid, Index, Index) {
    let Layout { size, rooms, reach } = layout;
    let odd = odd_size(size);
    let mut grid = Grid { size: odd, tiles: vec![Tile::Wall; usize::from(odd * odd)] };
    let corner = usize::from(rng.below(4));
    let ends = |size: Index| {
        let corners = [(1, 1), (size - 2, 1), (size - 2, size - 2), (1, size - 2)];
        [corner, (corner + 2) % 4].map(|corner| corners[corner].1 * size + corners[corner].0)
    };
    let [start, exit] = ends(odd);
    grid[exit] = Tile::Exit;
    dig_corridors(&mut grid, rng, start);
    let door = rng.pick(&neighbours(&grid, exit, Tile::Open)).expect("a corner has neighbours");
    grid[exit.midpoint(door)] = Tile::Open;
    // Two ways out, so that the start is no trap.
    for next in neighbours(&grid, start, Tile::Open) {
        grid[start.midpoint(next)] = Tile::Open;
    }
    for _ in 0..rooms {
        clear_room(&mut grid, rng);
    }
    settle_dead_ends(&mut grid, rng);
    if odd < size {
        grid = stretched(&grid, rng);
    }
    dig_crawlspaces(&mut grid, rng, reach);
    let [start, exit] = ends(size);
    (grid, start, exit)
}

/// The nodes of one kind that are next to a node.
fn neighbours(grid: &Grid, node: Index, tile: Tile) -> Vec<Index> {
    let between = grid.around(node).into_iter().filter(|&at| !grid.on_rim(at));
    between.map(|at| 2 * at - node).filter(|&next| grid[next] == tile).collect()
}

fn dig_corridors(grid: &mut Grid, rng: &mut SeededRng, start: Index) {
    grid[start] = Tile::Open;
    let mut trail = vec![start];
    while let Some(&node) = trail.last() {
        match rng.pick(&neighbours(grid, node, Tile::Wall)) {
            Some(next) => {
                grid[node.midpoint(next)] = Tile::Open;
                grid[next] = Tile::Open;
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
}

/// Five or seven tiles a side, with about half of its pillars standing. It keeps off the outermost
/// nodes, and so off the start and the exit.
fn clear_room(grid: &mut Grid, rng: &mut SeededRng) {
    let [columns, rows] = [(); 2].map(|()| {
        let nodes = 3 + rng.below(2);
        let first = 3 + 2 * rng.below(grid.size / 2 - 1 - nodes);
        first..first + 2 * nodes - 1
    });
    for y in rows {
        for x in columns.clone() {
            let at = y * grid.size + x;
            if x % 2 == 1 || y % 2 == 1 || rng.below(2) == 0 {
                grid[at] = Tile::Open;
            }
        }
    }
}

/// Opens some dead ends into loops, and makes the rest safe.
fn settle_dead_ends(grid: &mut Grid, rng: &mut SeededRng) {
    let is_dead_end = |grid: &Grid, at| {
        grid[at] == Tile::Open
            && grid.around(at).iter().filter(|&&next| grid[next] == Tile::Wall).count() == 3
    };
    let mut dead_ends: Vec<_> = grid.indices().filter(|&at| is_dead_end(grid, at)).collect();
    rng.shuffle(&mut dead_ends);
    for &node in &dead_ends[..dead_ends.len() * usize::from(LOOP_PERCENT) / 100] {
        let mut walled_off = neighbours(grid, node, Tile::Open);
        walled_off.retain(|&next| grid[node.midpoint(next)] == Tile::Wall);
        if let Some(next) = rng.pick(&walled_off) {
            grid[node.midpoint(next)] = Tile::Open;
        }
    }
    for node in dead_ends {
        if is_dead_end(grid, node) {
            grid[node] = Tile::Safe;
        }
    }
}

/// One tile larger, by doubling a column and a row that lie between nodes.
fn stretched(grid: &Grid, rng: &mut SeededRng) -> Grid {
    let [column, row] = [(); 2].map(|()| 2 + 2 * rng.below(grid.size / 2 - 1));
    let size = grid.size + 1;
    let source = |line: Index, doubled| line - Index::from(line > doubled);
    let tile = |at| grid[source(at / size, row) * grid.size + source(at % size, column)];
    Grid { size, tiles: (0..size * size).map(tile).collect() }
}

/// Whether a tile is a piece of wall with open floor on two opposite sides, and wall on the others.
pub(super) fn suits_crawlspace(grid: &Grid, at: Index) -> bool {
    use Tile::{Open, Wall};
    let sides = || grid.around(at).map(|next| grid[next]);
    grid[at] == Wall
        && !grid.on_rim(at)
        && matches!(sides(), [Open, Wall, Open, Wall] | [Wall, Open, Wall, Open])
}

fn dig_crawlspaces(grid: &mut Grid, rng: &mut SeededRng, reach: u16) {
    let safe: Vec<_> = grid.indices().filter(|&at| grid[at] == Tile::Safe).collect();
    let mut to_safety = grid.walking_field(&safe);
    let mut walls: Vec<_> = grid.indices().filter(|&at| suits_crawlspace(grid, at)).collect();
    rng.shuffle(&mut walls);
    for wall in walls {
        let exposed = |&at: &Index| grid[at] == Tile::Open && to_safety[usize::from(at)] > reach;
        if !grid.around(wall).iter().any(exposed) || !suits_crawlspace(grid, wall) {
            continue;
        }
        grid[wall] = Tile::Safe;
        let mut nearer = vec![(wall, 0)];
        while let Some((at, steps)) = nearer.pop() {
            if steps <= reach && grid[at] != Tile::Wall && steps < to_safety[usize::from(at)] {
                to_safety[usize::from(at)] = steps;
                nearer.extend(grid.around(at).map(|next| (next, steps + 1)));
            }
        }
    }
}
