//! The word that is being made: dragged, tapped or typed.

use bevy::prelude::*;
use geo_vermonter_rules::words::{Board, Path, Size, Word, Words};

/// What a finger, a mouse or a key does.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Press(u8),
    DragTo(u8),
    Release,
    Letter(char),
    Undo,
    Clear,
    Submit,
}

/// A word to be judged.
#[derive(Debug, PartialEq)]
pub(super) enum EnteredWord {
    Traced(Path),
    Typed(String),
}

#[derive(Resource, Default)]
pub(super) struct WordEntry {
    traced: Path,
    typed: String,
    grip: Grip,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Open,
    /// Down on a tile that this press selected.
    Tapping,
    /// Down on the tile that was already the last.
    TappingAgain,
    Dragging,
}

impl WordEntry {
    pub(super) fn take(&mut self, gesture: Gesture, size: Size) -> Option<EnteredWord> {
        match gesture {
            Gesture::Press(cell) => self.press(cell, size),
            Gesture::DragTo(cell) if self.grip != Grip::Open => {
                let dragged = size.dragged(self.traced, cell);
                if std::mem::replace(&mut self.traced, dragged) != dragged {
                    self.grip = Grip::Dragging;
                }
            }
            Gesture::DragTo(_) => {}
            Gesture::Release => match std::mem::take(&mut self.grip) {
                Grip::Dragging | Grip::TappingAgain if self.traced.len() == 1 => *self = default(),
                Grip::Dragging | Grip::TappingAgain => return self.take(Gesture::Submit, size),
                Grip::Open | Grip::Tapping => {}
            },
            Gesture::Letter(letter) => {
                self.traced = default();
                self.typed.extend((self.typed.chars().count() < Word::LONGEST).then_some(letter));
            }
            Gesture::Undo if self.traced.is_empty() => _ = self.typed.pop(),
            Gesture::Undo => self.traced = self.traced.back(),
            Gesture::Clear => *self = default(),
            Gesture::Submit if self.is_empty() => {}
            Gesture::Submit => {
                let Self { traced, typed, .. } = std::mem::take(self);
                return Some(if typed.is_empty() {
                    EnteredWord::Traced(traced)
                } else {
                    EnteredWord::Typed(typed)
                });
            }
        }
        None
    }

    pub(super) fn is_empty(&self) -> bool {
        self.traced.is_empty() && self.typed.is_empty()
    }

    /// `None` if what has been typed is not on the board.
    pub(super) fn path(&self, game: &Words) -> Option<Path> {
        if self.typed.is_empty() { Some(self.traced) } else { game.path_for(&self.typed) }
    }

    pub(super) fn letters(&self, board: &Board) -> String {
        if self.typed.is_empty() { board.spell(self.traced) } else { self.typed.clone() }
    }

    fn press(&mut self, cell: u8, size: Size) {
        self.typed.clear();
        self.grip =
            if self.traced.last() == Some(cell) { Grip::TappingAgain } else { Grip::Tapping };
        let up_to_it = Path::through(self.traced.cells().take_while(|&earlier| earlier != cell));
        let extended = up_to_it.and_then(|path| size.then(path, cell));
        self.traced = extended.or(Path::through([cell])).unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::Gesture::*;
    use super::*;

    fn offers(gestures: impl IntoIterator<Item = Gesture>) -> Vec<EnteredWord> {
        let mut entry = WordEntry::default();
        gestures.into_iter().filter_map(|gesture| entry.take(gesture, Size::Four)).collect()
    }

    fn taps<const N: usize>(cells: [u8; N]) -> Vec<EnteredWord> {
        offers(cells.into_iter().flat_map(|cell| [Press(cell), DragTo(cell), Release]))
    }

    fn traced<const N: usize>(cells: [u8; N]) -> [EnteredWord; 1] {
        [EnteredWord::Traced(Path::through(cells).unwrap())]
    }

    #[test]
    fn a_drag_is_played_on_letting_go_and_backing_up_undoes() {
        let drag = [Press(0), DragTo(1), DragTo(2), DragTo(1), DragTo(6), Release];
        assert_eq!(offers(drag), traced([0, 1, 6]));
        assert_eq!(offers([Press(0), DragTo(1), DragTo(0), Release, Submit]), []);
    }

    #[test]
    fn taps_are_played_by_tapping_the_last_tile_again() {
        assert_eq!(taps([0, 5, 10]), []);
        assert_eq!(taps([0, 5, 10, 10]), traced([0, 5, 10]));
    }

    #[test]
    fn tapping_an_earlier_tile_goes_back_to_it_and_a_far_one_begins_again() {
        assert_eq!(taps([0, 1, 2, 3, 1, 5, 5]), traced([0, 1, 5]));
        assert_eq!(taps([0, 1, 15, 14, 13, 13]), traced([15, 14, 13]));
    }

    #[test]
    fn typing_takes_over_from_tapping() {
        let keys = [Press(0), Release, Letter('a'), Letter('x'), Undo, Letter('n'), Submit];
        assert_eq!(offers(keys), [EnteredWord::Typed("an".to_owned())]);
    }
}
