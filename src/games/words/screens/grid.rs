//! Where the tiles lie, and which of them a pointer means.

use bevy_egui::egui::{Event, PointerButton, Pos2, Rect, vec2};

use crate::games::words::word_entry::Gesture;

/// A drag takes a tile only this near its middle, as a share of the pitch, so that a diagonal can
/// pass between two others.
const REACH: f32 = 0.4;

/// Where the sixteen tiles lie.
#[derive(Clone, Copy)]
pub(super) struct Grid(pub Rect);

impl Grid {
    pub(super) fn pitch(self) -> f32 {
        self.0.width() / 4.0
    }

    pub(super) fn middle(self, cell: u8) -> Pos2 {
        self.0.min + vec2(f32::from(cell % 4) + 0.5, f32::from(cell / 4) + 0.5) * self.pitch()
    }

    fn cell_within(self, reach: f32, at: Pos2) -> Option<u8> {
        let distance = |cell: &u8| self.middle(*cell).distance(at);
        (0..16)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|cell| distance(cell) <= reach * self.pitch())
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
            let cell = grid.cell_within(1.0, pos).filter(|_| grid.0.contains(pos));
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
        let grid = Grid(Rect::from_min_size(Pos2::ZERO, vec2(400.0, 400.0)));
        // It strays 20 pixels into tile 1.
        let stroke = [(50.0, 50.0), (120.0, 85.0), (250.0, 250.0)].map(Pos2::from);
        let mut cells: Vec<_> =
            stroke.array_windows().flat_map(|&[from, to]| grid.cells_passed(from, to)).collect();
        cells.dedup();
        assert_eq!(cells, [0, 5, 10]);
    }
}
