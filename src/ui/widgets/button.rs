//! The one button.

use bevy_egui::egui::accesskit::{Node, Role};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo,
    WidgetType, vec2,
};

use super::names;
use crate::ui::keyboard::Keyboard;
use crate::ui::theme;
use crate::ui::theme::Palette;

const HEIGHT: f32 = 40.0;
const PADDING: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Plain,
    /// The thing to do next, or the choice that is made.
    Primary,
    Danger,
    /// On the nav bar's green.
    Nav,
    /// A band across a list.
    Heading,
    /// A choice that has been ruled out.
    Struck,
}

/// What it says of itself besides its name.
#[derive(Clone, Copy)]
enum State {
    None,
    Pressed(bool),
    Ticked(bool),
    Unfolded(bool),
}

#[derive(Clone)]
#[must_use]
pub(crate) struct Button<'a> {
    label: &'a str,
    lettering: &'a str,
    icon: Option<&'a str>,
    key: Option<&'a str>,
    description: Option<&'a str>,
    look: Look,
    state: State,
    enabled: bool,
    label_shown: bool,
    width: Option<f32>,
    height: f32,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self {
            label,
            lettering: label,
            icon: None,
            key: None,
            description: None,
            look: Look::Plain,
            state: State::None,
            enabled: true,
            label_shown: true,
            width: None,
            height: HEIGHT,
        }
    }

    /// Shows this in place of its label, which stays its name.
    pub(crate) fn lettered(self, lettering: &'a str) -> Self {
        Self { lettering, ..self }
    }

    pub(crate) fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Names its shortcut, where there is room and a keyboard.
    pub(crate) fn key(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// What a screen reader says after its name, for what is painted on it or beside it.
    pub(crate) fn description(self, description: &'a str) -> Self {
        Self { description: Some(description), ..self }
    }

    /// A tab that is open, or a tool that is in hand.
    pub(crate) fn pressed(self, pressed: bool) -> Self {
        let look = if pressed { Look::Primary } else { self.look };
        Self { state: State::Pressed(pressed), look, ..self }
    }

    /// One of a set of choices. The chosen one has a tick as well as a colour.
    pub(crate) fn chosen(self, chosen: bool) -> Self {
        if chosen { self.icon(theme::icons::CHECK) } else { self }.pressed(chosen)
    }

    /// Heads a group that it folds.
    pub(crate) fn unfolded(self, unfolded: bool) -> Self {
        let icon = if unfolded { theme::icons::CARET_DOWN } else { theme::icons::CARET_RIGHT };
        Self { state: State::Unfolded(unfolded), ..self }.look(Look::Heading).icon(icon)
    }

    /// A switch, drawn with a tick box.
    pub(crate) fn ticked(self, ticked: bool) -> Self {
        let icon = if ticked { theme::icons::CHECK_SQUARE } else { theme::icons::SQUARE };
        Self { state: State::Ticked(ticked), ..self }.icon(icon)
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn icon_only(self, icon_only: bool) -> Self {
        Self { label_shown: !icon_only, ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Its fill, its edge and its text.
    fn colours(&self, palette: &Palette) -> [Color32; 3] {
        let none = Color32::TRANSPARENT;
        match self.look {
            Look::Struck => [none, palette.line, palette.danger],
            _ if !self.enabled => [none, palette.line, palette.muted.gamma_multiply(0.6)],
            Look::Plain => [palette.card, palette.muted.gamma_multiply(0.7), palette.ink],
            Look::Primary => [palette.primary, none, palette.on_primary],
            Look::Danger => [palette.card, palette.danger.gamma_multiply(0.7), palette.danger],
            Look::Heading => [palette.meadow, none, palette.ink],
            Look::Nav => [theme::FOREST, none, theme::CREAM],
        }
    }

    /// The least width at which its lettering is not shrunk.
    pub(super) fn least_width(&self, ui: &Ui) -> f32 {
        let font = theme::bold(self.font_size());
        ui.painter().layout_no_wrap(self.text(), font, Color32::PLACEHOLDER).size().x + 8.0
    }

    fn font_size(&self) -> f32 {
        if self.label_shown { 15.0 } else { 19.0 }
    }

    fn describe(&self, node: &mut Node) {
        match self.state {
            State::None => {}
            State::Pressed(pressed) => node.set_toggled(pressed.into()),
            State::Ticked(ticked) => {
                node.set_role(Role::CheckBox);
                node.set_toggled(ticked.into());
            }
            State::Unfolded(unfolded) => node.set_expanded(unfolded),
        }
        if let Some(description) = self.description {
            node.set_description(description);
        }
        if let Some(key) = self.key {
            node.set_keyboard_shortcut(if key == "Esc" { "Escape" } else { key });
        }
    }

    fn text(&self) -> String {
        match (self.icon, self.label_shown) {
            (Some(icon), true) => format!("{icon} {}", self.lettering),
            (Some(icon), false) => icon.to_owned(),
            (None, _) => self.lettering.to_owned(),
        }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.ctx());
        let [mut fill, edge, ink] = self.colours(palette);
        let size = self.font_size();
        let lay_out = |size: f32| ui.painter().layout_no_wrap(self.text(), theme::bold(size), ink);
        let mut text = lay_out(size);
        let width = self.width.unwrap_or(text.size().x + 2.0 * PADDING);
        if text.size().x > width - 8.0 {
            text = lay_out((size * (width - 8.0) / text.size().x).floor().max(9.0));
        }
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.height), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.enabled, self.label));
        names::edit_node(&response, |node| self.describe(node));
        names::note_label(&response, self.label);

        if self.enabled && response.hovered() {
            let pressed = response.is_pointer_button_down_on();
            fill = fill.lerp_to_gamma(ink, if pressed { 0.2 } else { 0.1 });
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let painter = ui.painter();
        painter.rect(rect, theme::RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if response.has_focus() {
            painter.rect_stroke(
                rect,
                theme::RADIUS,
                Stroke::new(4.0, theme::GOLD),
                StrokeKind::Inside,
            );
            painter.rect_stroke(
                rect,
                theme::RADIUS,
                Stroke::new(1.5, theme::INK),
                StrokeKind::Inside,
            );
        }
        let align =
            if self.look == Look::Heading { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let words = align.align_size_within_rect(text.size(), rect.shrink2(vec2(8.0, 0.0)));
        painter.galley(words.min, text, ink);
        if self.look == Look::Struck {
            painter.hline(words.expand(3.0).x_range(), words.center().y, Stroke::new(1.5, ink));
        }
        if let Some(key) = self.key.filter(|_| self.enabled && !Keyboard::is_absent(ui.ctx())) {
            let name = painter.layout_no_wrap(
                Keyboard::of(ui.ctx()).name_of(key),
                theme::regular(12.0),
                ink,
            );
            let padding = Vec2::new(6.0, 2.0);
            let cap = Align2::RIGHT_CENTER
                .anchor_size(rect.right_center() - vec2(10.0, 0.0), name.size() + 2.0 * padding);
            if cap.left() > words.right() + 6.0 {
                painter.rect_stroke(
                    cap,
                    4,
                    Stroke::new(1.0, ink.gamma_multiply(0.5)),
                    StrokeKind::Inside,
                );
                painter.galley(cap.min + padding, name, ink);
            }
        }
        response
    }
}
