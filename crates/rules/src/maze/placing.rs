//! Where the generator puts monsters, doors and things to find.

use super::board::{Board, Home};
use super::grid::Index;
use super::rng::SeededRng;
use super::{Item, Kind, Tile};

/// No monster begins this many steps from the start, or fewer.
const HEAD_START: u16 = 12;
/// The steps from one end of a sentry's beat to the other.
const BEAT: std::ops::RangeInclusive<u16> = 10..=16;
/// The furthest that a thing lies from the shortest path, so that it is often seen.
const DETOUR: u16 = 4;
/// Doors are over this many steps apart.
const DOOR_SPACING: u16 = 9;

/// Three in five go on the shortest path, and the rest anywhere.
pub(super) fn place_hunters(board: &mut Board, rng: &mut SeededRng, way: &[Index], count: usize) {
    let anywhere: Vec<_> = board.grid.indices().collect();
    board.homes.clear();
    for (tiles, total) in [(way, (3 * count + 2) / 5), (&anywhere, count)] {
        let mut free = fit_for_homes(board, tiles);
        while board.homes.len() < total && !free.is_empty() {
            let at = free.swap_remove(rng.below(free.len() as u16).into());
            board.homes.push(Home { at, kind: Kind::Hunter, post: at });
        }
    }
}

/// The hunters as ever, and the others on the shortest path, since they would not come to it.
/// Gives `None` if there is no room for them all.
pub(super) fn place_kinds(
    board: &mut Board,
    rng: &mut SeededRng,
    way: &[Index],
    counts: [u8; 4],
) -> Option<()> {
    place_hunters(board, rng, way, counts[0].into());
    for kind in [Kind::Sentry, Kind::Listener, Kind::Statue] {
        for _ in 0..counts[kind as usize] {
            let mut free = fit_for_homes(board, way);
            let (at, mut post) = rng.pick(&free).map(|at| (at, at))?;
            if kind == Kind::Sentry {
                let towards = board.paths.towards(at);
                free.retain(|&end| BEAT.contains(&towards.steps(end)));
                post = rng.pick(&free)?;
            }
            board.homes.push(Home { at, kind, post });
        }
    }
    (board.homes.len() == usize::from(counts.iter().sum::<u8>())).then_some(())
}

fn fit_for_homes(board: &Board, tiles: &[Index]) -> Vec<Index> {
    let grid = &board.grid;
    let from_start = grid.walking_field(&[board.start]);
    let mut free = tiles.to_vec();
    free.retain(|&at| is_bare(board, at) && from_start[usize::from(at)] > HEAD_START);
    // A home at a safe spot's door would shut the player in for ever.
    free.retain(|&at| grid.around(at).iter().all(|&next| grid[next] != Tile::Safe));
    free
}

/// Neither things nor open doors change how anything moves, so a proven route stays proven.
pub(super) fn furnish(board: &mut Board, rng: &mut SeededRng, way: &[Index], items: &[Item]) {
    let off_the_way = board.grid.walking_field(way);
    let mut near: Vec<_> =
        board.grid.indices().filter(|&at| off_the_way[usize::from(at)] <= DETOUR).collect();
    for (number, &item) in items.iter().enumerate() {
        let mut free = if number == 0 { way[..way.len().min(8)].to_vec() } else { near.clone() };
        free.retain(|&at| is_bare(board, at));
        board.items.extend(rng.pick(&free).map(|at| (at, item)));
    }
    // A door stands across a corridor from north to south, which shows its face.
    let in_corridor = |board: &Board, at| {
        use Tile::{Open, Wall};
        board.grid.around(at).map(|next| board.grid[next]) == [Open, Wall, Open, Wall]
    };
    rng.shuffle(&mut near);
    near.retain(|&at| is_bare(board, at) && in_corridor(board, at));
    while let Some(at) = near.pop() {
        board.doors.push(at);
        let from_door = board.grid.walking_field(&[at]);
        near.retain(|&other| from_door[usize::from(other)] > DOOR_SPACING);
    }
}

/// A tile's symbol has room for one thing.
fn is_bare(board: &Board, at: Index) -> bool {
    board.grid[at] == Tile::Open
        && at != board.start
        && board.homes.iter().all(|home| home.at != at && home.post != at)
        && board.items.iter().all(|item| item.0 != at)
}
