//! Draws the tiles, and the path through those that stand out.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};
use geo_vermonter_rules::words::{Board, Path, Tile, Words};

use super::grid::Grid;
use crate::games::words::icons;
use crate::ui::theme::{self, rgb};
use crate::ui::widgets::names;

pub(super) const TRAY: Color32 = rgb(0x5C3A21);
const IVORY: Color32 = rgb(0xFFF4D6);

/// Tiles that stand out, and the sign on each.
pub(super) struct Marking {
    pub path: Path,
    /// What the path spells, as far as that is known.
    pub letters: String,
    pub colour: Color32,
    pub icon: &'static str,
}

impl Marking {
    /// The letter that a blank on the path stands for.
    fn letter_at(&self, board: &Board, cell: u8) -> Option<char> {
        let before = Path::through(self.path.cells().take_while(|&earlier| earlier != cell))?;
        let is_in_step = self.letters.chars().count() == board.spell(self.path).chars().count();
        let letter = self.letters.chars().nth(board.spell(before).chars().count());
        letter.filter(|letter| is_in_step && letter.is_alphabetic())
    }
}

pub(super) fn draw_tiles(painter: &Painter, grid: Grid, game: &Words, marking: Option<&Marking>) {
    let pitch = grid.pitch();
    let marked = |cell| marking.filter(|marking| marking.path.contains(cell));
    let hinted = hinted(game);
    for cell in grid.cells() {
        let face =
            draw_face(painter, grid, cell, marked(cell).map_or(IVORY, |marking| marking.colour));
        if hinted.contains(cell) {
            painter.rect_stroke(
                face,
                pitch * 0.13,
                Stroke::new(pitch * 0.045, rgb(0xD98A00)),
                StrokeKind::Inside,
            );
        }
    }
    if let Some(marking) = marking {
        let points: Vec<_> = marking.path.cells().map(|cell| grid.middle(cell)).collect();
        let ribbon = marking.colour.lerp_to_gamma(Color32::WHITE, 0.55);
        for &[from, to] in points.array_windows() {
            painter.line_segment([from, to], Stroke::new(pitch * 0.17, ribbon));
        }
        for (index, &point) in points.iter().enumerate() {
            painter.circle_filled(point, pitch * if index == 0 { 0.3 } else { 0.085 }, ribbon);
        }
    }
    for (step, cell) in (1..).zip(hinted.cells()) {
        let at = grid.middle(cell) + vec2(0.29, -0.3) * pitch;
        painter.circle_filled(at, pitch * 0.125, theme::FOREST);
        painter.text(
            at,
            Align2::CENTER_CENTER,
            step,
            theme::bold((pitch * 0.18).round()),
            theme::CREAM,
        );
    }
    for (cell, &tile) in (0..).zip(game.board().tiles()) {
        draw_letter(
            painter,
            grid.middle(cell),
            pitch,
            (tile, marked(cell).and_then(|marking| marking.letter_at(game.board(), cell))),
            (marked(cell).map_or("", |marking| marking.icon), game.tile_value(tile)),
        );
    }
}

/// The tiles as buttons. Returns the one that was pressed by name.
pub(super) fn name_tiles(
    ui: &mut Ui,
    grid: Grid,
    game: &Words,
    marking: Option<&Marking>,
    playing: bool,
) -> Option<u8> {
    let (board, mut pressed) = (names::Surface::new(ui, grid.rect, "Board"), None);
    for cell in grid.cells() {
        let (tile, [column, row]) = (game.board().tiles()[usize::from(cell)], grid.place(cell));
        let face = Rect::from_center_size(grid.middle(cell), egui::Vec2::splat(grid.pitch() * 0.9));
        let describe = |node: &mut egui::accesskit::Node| {
            let letters =
                if tile.is_blank() { "Blank".to_owned() } else { tile.letters().to_uppercase() };
            node.set_label(format!("{letters}, row {}, column {}", row + 1, column + 1));
            let step = (1..).zip(hinted(game).cells()).find(|&(_, hinted)| hinted == cell);
            let hint = step.map(|(step, _)| format!("number {step} in the hint"));
            let worth = game.tile_value(tile).map(|value| format!("Worth {value}"));
            node.set_description(Vec::from_iter(worth.into_iter().chain(hint)).join(", "));
            node.set_toggled(marking.is_some_and(|marking| marking.path.contains(cell)).into());
            if !playing {
                node.set_disabled();
            }
        };
        if board.part(cell.into(), face, describe) {
            pressed = Some(cell);
        }
    }
    pressed
}

fn hinted(game: &Words) -> Path {
    let last = game.hints().last().filter(|_| !game.is_over());
    last.map(|placed| placed.path).unwrap_or_default()
}

pub(super) fn draw_face(painter: &Painter, grid: Grid, cell: u8, fill: Color32) -> Rect {
    let face = Rect::from_center_size(grid.middle(cell), egui::Vec2::splat(grid.pitch() * 0.9));
    painter.rect_filled(face, grid.pitch() * 0.13, fill.lerp_to_gamma(TRAY, 0.35));
    let face = face.with_max_y(face.bottom() - grid.pitch() * 0.045);
    painter.rect_filled(face, grid.pitch() * 0.13, fill);
    face
}

fn draw_letter(
    painter: &Painter,
    middle: Pos2,
    pitch: f32,
    (tile, letter): (Tile, Option<char>),
    (icon, value): (&str, Option<u32>),
) {
    let (letters, size) = match letter {
        _ if !tile.is_blank() => (tile.letters().to_uppercase().replace("QU", "Qu"), 0.46),
        Some(letter) => (letter.to_uppercase().to_string(), 0.46),
        None => (icons::STAR.to_owned(), 0.3),
    };
    let write = |offset: egui::Vec2, text: &str, size: f32| {
        painter.text(
            middle + offset * pitch,
            Align2::CENTER_CENTER,
            text,
            theme::bold((size * pitch).round()),
            theme::INK,
        );
    };
    write(vec2(0.0, -0.02), &letters, size);
    write(vec2(0.3, 0.27), &value.map(|it| it.to_string()).unwrap_or_default(), 0.17);
    write(vec2(-0.29, -0.3), icon, 0.19);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_shows_the_letter_that_it_stands_for_once_that_is_known() {
        let (board, path) = ("q?itabcdefghjklm".parse().unwrap(), Path::through(0..4).unwrap());
        let on_the_blank = |letters: &str| {
            Marking { path, letters: letters.to_owned(), colour: IVORY, icon: "" }
                .letter_at(&board, 1)
        };
        assert_eq!(["quoit", "qu?it", ""].map(on_the_blank), [Some('o'), None, None]);
    }
}
