//! A word in a list, with its path on a small board, its points and its meaning.

use bevy_egui::egui::{
    self, Align2, Color32, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use geo_vermonter_rules::words::{Path, Size, Turn};

use super::grid::Grid;
use crate::ui::theme::Palette;
use crate::ui::{theme, widgets};

pub(super) struct WordRow<'a> {
    pub word: &'a str,
    pub meaning: &'a str,
    pub points: u32,
    pub path: Path,
    pub board: (Size, Turn),
    pub is_chosen: bool,
}

impl WordRow<'_> {
    pub(super) fn show(self, ui: &mut Ui) -> egui::Response {
        let (palette, width) = (Palette::of(ui.ctx()), ui.available_width());
        let (word, font) = (self.word.to_uppercase(), theme::regular(13.0));
        let meaning =
            ui.painter().layout(self.meaning.to_owned(), font, palette.muted, width - 64.0);
        let size = vec2(width, (meaning.size().y + 32.0).max(56.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &word));
        let description = format!("{} points. {}", self.points, self.meaning);
        widgets::names::edit_node(&response, |node| node.set_description(description));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }

        let painter = ui.painter();
        let stands_out = self.is_chosen || response.hovered() || response.has_focus();
        painter.rect_filled(
            rect,
            6,
            if stands_out { palette.meadow } else { Color32::TRANSPARENT },
        );
        let corner = Rect::from_min_size(rect.min + vec2(5.0, 6.0), egui::Vec2::splat(44.0));
        let grid = Grid { rect: corner, size: self.board.0, turn: self.board.1 };
        grid.cells()
            .for_each(|cell| _ = painter.circle_filled(grid.middle(cell), 1.4, palette.muted));
        let points: Vec<_> = self.path.cells().map(|cell| grid.middle(cell)).collect();
        for &segment in points.array_windows() {
            painter.line_segment(segment, Stroke::new(2.0, palette.danger));
        }
        points.first().inspect(|&&start| _ = painter.circle_filled(start, 3.6, palette.danger));
        let (left, right) = (rect.min + vec2(58.0, 5.0), rect.right_top() + vec2(-8.0, 5.0));
        painter.text(left, Align2::LEFT_TOP, &word, theme::bold(15.0), palette.ink);
        painter.text(right, Align2::RIGHT_TOP, self.points, theme::bold(15.0), palette.muted);
        painter.galley(left + vec2(0.0, 20.0), meaning, palette.muted);
        response
    }
}
