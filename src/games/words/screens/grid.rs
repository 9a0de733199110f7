//! Where the tiles lie, and which of them a pointer means.

use bevy::prelude::{Deref, DerefMut, Resource};
use bevy_egui::egui::{Event, PointerButton, Pos2, Rect, vec2};
use geo_vermonter_rules::words::{Size, Turn};

use crate::games::words::word_entry::Gesture;

/// A drag takes a tile only this near its middle, as a share of the pitch, so that a diagonal can
/// pass between two others.
const REACH: f32 = 0.4;

/// How far the player has turned the board.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct BoardTurn(Turn);

/// Where the tiles lie.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub rect: Rect,
    pub size: Size,
    pub turn: Turn,
}

impl Grid {
    pub(super) fn pitch(self) -> f32 {
        self.rect.width() / self.size.side() as f32
    }

    /// In the order in which the player sees them.
    pub(super) fn cells(self) -> impl Iterator<Item = u8> {
        (0..self.size.cells() as u8).map(move |place| self.turn.cell_at(self.size, place))
    }

    /// A cell's column and row, as the player sees them.
    pub(super) fn place(self, cell: u8) -> [u8; 2] {
        let (place, side) = (self.turn.place_of(self.size, cell), self.size.side() as u8);
        [place % side, place / side]
    }

    pub(super) fn middle(self, cell: u8) -> Pos2 {
        let [across, down] = self.place(cell).map(|line| f32::from(line) + 0.5);
        self.rect.min + vec2(across, down) * self.pitch()
    }

    fn cell_within(self, reach: f32, at: Pos2) -> Option<u8> {
        let distance = |cell: &u8| self.middle(*cell).distance(at);
        let nearest = self.cells().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|cell| distance(cell) <= reach * self.pitch())
    }

    /// A quick hand, or a slow frame, passes tiles between two reports of the pointer.
    fn cells_passed(self, from: Pos2, to: Pos2) -> impl Iterator<Item = u8> {
        (1..=24_u8)
            .filter_map(move |step| self.cell_within(REACH, from.lerp(to, f32::from(step) / 24.0)))
    }
}

pub(super) fn gestures_of(event: &Event, grid: Grid, held_at: &mut Option<Pos2>) -> Vec<Gesture> {
    match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
            let cell = grid.cell_within(1.0, pos).filter(|_| grid.rect.contains(pos));
            *held_at = cell.map(|_| pos);
            cell.map(Gesture::Press).into_iter().collect()
        }
        Event::PointerButton { button: PointerButton::Primary, .. } => {
            held_at.take().map(|_| Gesture::Release).into_iter().collect()
        }
        Event::PointerMoved(to) => match held_at {
            Some(from) => {
                grid.cells_passed(std::mem::replace(from, to), to).map(Gesture::DragTo).collect()
            }
            None => Vec::new(),
        },
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sloppy_diagonal_takes_neither_tile_beside_it() {
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(400.0, 400.0));
        let grid = Grid { rect, size: Size::Four, turn: Turn::default() };
        // It strays 20 pixels into tile 1.
        let stroke = [(50.0, 50.0), (120.0, 85.0), (250.0, 250.0)].map(Pos2::from);
        let mut cells: Vec<_> =
            stroke.array_windows().flat_map(|&[from, to]| grid.cells_passed(from, to)).collect();
        cells.dedup();
        assert_eq!(cells, [0, 5, 10]);
    }
}
