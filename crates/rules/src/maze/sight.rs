//! What the lantern shows.

use super::grid::Grid;
use super::{Cell, Tile};

/// How many tiles the player sees, in a straight line and rounded to the nearest.
pub const SIGHT: i32 = 4;
const SIDE: i32 = 2 * SIGHT + 1;

/// The cells in sight from one cell: a bit for each in the square around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    eye: Cell,
    bits: u128,
}

impl View {
    /// The floor to which a line is clear, and the walls that face the eye across that floor.
    pub fn new(grid: &Grid, eye: Cell) -> Self {
        let wall = |dx, dy| grid.tile(Cell::new(eye.x + dx, eye.y + dy)) == Tile::Wall;
        let outwards = |d: i32| d - i32::from(d <= 0)..d + 1 + i32::from(d >= 0);
        let mut bits = 0;
        for dy in -SIGHT..SIGHT + 1 {
            for dx in -SIGHT..SIGHT + 1 {
                if bit(dx, dy) == 0 || !line_is_clear(dx, dy, wall) {
                    continue;
                }
                bits |= bit(dx, dy);
                for y in outwards(dy) {
                    for x in outwards(dx).filter(|&x| wall(x, y)) {
                        bits |= bit(x, y);
                    }
                }
            }
        }
        Self { eye, bits }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let offset = |to: i32, from| to.saturating_sub(from).clamp(-SIDE, SIDE);
        self.bits & bit(offset(cell.x, self.eye.x), offset(cell.y, self.eye.y)) != 0
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { x, y } = self.eye;
        let set = (0..SIDE * SIDE).filter(move |bit| self.bits >> bit & 1 == 1);
        set.map(move |bit| Cell::new(x + bit % SIDE - SIGHT, y + bit / SIDE - SIGHT))
    }
}

/// Whether the lantern shows a piece of floor, without working out the rest of the view.
pub(super) fn is_in_sight(grid: &Grid, eye: Cell, floor: Cell) -> bool {
    let wall = |dx, dy| grid.tile(Cell::new(eye.x + dx, eye.y + dy)) == Tile::Wall;
    let (dx, dy) = (floor.x - eye.x, floor.y - eye.y);
    bit(dx, dy) != 0 && line_is_clear(dx, dy, wall)
}

/// No bit at all for an offset that is out of range.
fn bit(dx: i32, dy: i32) -> u128 {
    let in_range = dx * dx + dy * dy <= SIGHT * (SIGHT + 1);
    if in_range { 1 << ((dy + SIGHT) * SIDE + dx + SIGHT) } else { 0 }
}

/// Follows the exact line between two tiles' centres, which is the same from either end. It may
/// graze one wall's corner, but not slip between two.
fn line_is_clear(dx: i32, dy: i32, wall: impl Fn(i32, i32) -> bool) -> bool {
    let (mut x, mut y) = (0_i32, 0_i32);
    while (x, y) != (dx, dy) {
        // Negative if the line leaves this tile sideways, and zero if through its corner.
        let lean = (2 * x.abs() + 1) * dy.abs() - (2 * y.abs() + 1) * dx.abs();
        let next_x = if lean <= 0 { x + dx.signum() } else { x };
        let next_y = if lean >= 0 { y + dy.signum() } else { y };
        if wall(next_x, next_y) || (lean == 0 && wall(next_x, y) && wall(x, next_y)) {
            return false;
        }
        (x, y) = (next_x, next_y);
    }
    true
}
