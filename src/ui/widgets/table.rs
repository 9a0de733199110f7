//! Lists: a row with a number, a name and figures; and what an empty list says.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Response, RichText, Sense, Sides, Stroke, StrokeKind, Ui, Widget,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::button::Button;
use super::names;
use super::text::muted;
use crate::ui::theme;
use crate::ui::theme::Palette;

/// Columns are dropped from the right until the name has this much room.
const LEAST_NAME_WIDTH: f32 = 96.0;
/// Between words and the column to their left.
const WORDS_GAP: f32 = 12.0;

struct Column {
    text: String,
    width: f32,
    /// A figure is never cut short.
    elides: bool,
}

#[must_use]
pub(crate) struct Row {
    /// From 1; 0 for the headings.
    number: usize,
    /// Headings say this of the rows under them.
    is_numbered: bool,
    name: String,
    columns: Vec<Column>,
    stands_out: bool,
    small: bool,
    clickable: bool,
}

impl Row {
    pub(crate) const HEIGHT: f32 = 36.0;
    pub(crate) const SMALL_HEIGHT: f32 = 26.0;

    pub(crate) fn new(number: usize, name: impl Into<String>) -> Self {
        Self {
            number,
            is_numbered: true,
            name: name.into(),
            columns: Vec::new(),
            stands_out: false,
            small: false,
            clickable: false,
        }
    }

    pub(crate) fn headings(name: &str) -> Self {
        Self::new(0, name).small()
    }

    /// Adds a right-aligned column.
    pub(crate) fn figure(mut self, text: impl ToString, width: f32) -> Self {
        self.columns.push(Column { text: text.to_string(), width, elides: false });
        self
    }

    /// Adds a right-aligned column of words, which end in an ellipsis where they do not fit.
    pub(crate) fn words(mut self, text: impl Into<String>, width: f32) -> Self {
        self.columns.push(Column { text: text.into(), width, elides: true });
        self
    }

    pub(crate) fn stands_out(self, stands_out: bool) -> Self {
        Self { stands_out, ..self }
    }

    /// For a list whose order is no ranking.
    pub(crate) fn unnumbered(self) -> Self {
        Self { is_numbered: false, ..self }
    }

    pub(crate) fn small(self) -> Self {
        Self { small: true, ..self }
    }

    pub(crate) fn clickable(self) -> Self {
        Self { clickable: true, ..self }
    }

    fn shows_number(&self) -> bool {
        self.is_numbered && self.number > 0
    }

    /// With every column, even those for which there is no room.
    fn describe(&self, response: &Response) {
        let kind = if self.clickable { WidgetType::Button } else { WidgetType::Label };
        response.widget_info(|| WidgetInfo::labeled(kind, true, &self.name));
        names::edit_node(response, |node| {
            let columns = self.columns.iter().map(|column| column.text.as_str());
            let columns = columns.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ");
            let number =
                if self.shows_number() { format!("{}. ", self.number) } else { String::new() };
            if self.clickable {
                node.set_description(format!("{number}{columns}"));
            } else {
                node.set_value(format!("{number}{}, {columns}", self.name));
            }
        });
    }
}

impl Widget for Row {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.ctx());
        let size =
            vec2(ui.available_width(), if self.small { Self::SMALL_HEIGHT } else { Self::HEIGHT });
        let (rect, response) = ui.allocate_exact_size(
            size,
            if self.clickable { Sense::click() } else { Sense::hover() },
        );
        self.describe(&response);
        let pointed_at = self.clickable && response.hovered();
        if pointed_at {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }

        let text_size = if self.small { 14.0 } else { 16.0 };
        let (font, ink) = match self.number {
            0 => (theme::bold(11.5), palette.muted),
            _ if self.stands_out => (theme::bold(text_size), palette.ink),
            _ => (theme::regular(text_size), palette.ink),
        };
        let fill = match self.number % 2 {
            _ if self.stands_out || pointed_at => palette.meadow,
            1 => palette.line.gamma_multiply(0.22),
            _ => Color32::TRANSPARENT,
        };
        let painter = ui.painter();
        let ring = if response.has_focus() { Stroke::new(2.0, palette.ink) } else { Stroke::NONE };
        painter.rect(rect, 6, fill, ring, StrokeKind::Inside);

        // The same for rows of any size and their headings, so that all drop the same columns.
        let least_indent = if self.is_numbered { 36.0 } else { 10.0 };
        let is_indented_more = self.is_numbered && (self.number == 0 || !self.small);
        let indent = if is_indented_more { 54.0 } else { least_indent };
        let shows_number = self.shows_number();
        let (left, mut right, middle) =
            (rect.left() + indent, rect.right() - 10.0, rect.center().y);
        let room = right - rect.left() - least_indent;
        while self.columns.len() > 1
            && room - self.columns.iter().map(|column| column.width).sum::<f32>() < LEAST_NAME_WIDTH
        {
            self.columns.pop();
        }
        let lay_out = |text, room| {
            let mut job = LayoutJob::simple_singleline(text, font.clone(), ink);
            job.wrap = TextWrapping::truncate_at_width(room);
            painter.layout_job(job)
        };
        for Column { text, width, elides } in self.columns.into_iter().rev() {
            let text = lay_out(text, if elides { width - WORDS_GAP } else { f32::INFINITY });
            painter.galley(pos2(right - text.size().x, middle - text.size().y / 2.0), text, ink);
            right -= width;
        }
        if shows_number {
            painter.text(
                pos2(left - 9.0, middle),
                Align2::RIGHT_CENTER,
                self.number,
                theme::regular(13.0),
                palette.muted,
            );
        }
        let name = lay_out(self.name, right - left);
        painter.galley(pos2(left, middle - name.size().y / 2.0), name, ink);
        response
    }
}

/// A row that can be clicked, with buttons of these widths after it. Returns 0 if the row was
/// clicked, or the button's number from 1.
pub(crate) fn row_with_buttons<const N: usize>(
    ui: &mut Ui,
    row: Row,
    buttons: [(Button, f32); N],
) -> Option<usize> {
    const GAP: f32 = 4.0;
    let width = ui.available_width() - buttons.iter().map(|(_, width)| width + GAP).sum::<f32>();
    let shown = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let mut clicked =
            ui.add_sized([width, Row::HEIGHT], row.clickable()).clicked().then_some(0);
        for (number, (button, width)) in (1..).zip(buttons) {
            if ui.add(button.width(width).height(Row::HEIGHT - 4.0)).clicked() {
                clicked = Some(number);
            }
        }
        clicked
    });
    shown.inner
}

/// A label, with its figure at the right.
pub(crate) fn line(ui: &mut Ui, label: &str, figure: impl ToString, strong: bool) {
    let font = if strong { theme::bold(15.0) } else { theme::regular(15.0) };
    let sides = Sides::new().shrink_left().wrap();
    sides.show(
        ui,
        |ui| ui.label(RichText::new(label).font(font.clone())),
        |ui| ui.label(RichText::new(figure.to_string()).font(font.clone())),
    );
}

pub(crate) fn empty_list(ui: &mut Ui, icon: &str, heading: &str, advice: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space(40.0);
        ui.label(RichText::new(icon).size(44.0).color(Palette::of(ui.ctx()).line));
        ui.label(RichText::new(heading).font(theme::bold(18.0)));
        muted(ui, advice);
        ui.add_space(40.0);
    });
}
