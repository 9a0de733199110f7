//! The one text field. In a browser the page lays a real one over it, and sends what is typed whole.

use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::{
    FontId, Id, Key, Margin, Memory, Response, TextBuffer, TextEdit, Ui, Widget,
};

use super::names;
use super::names::PageHint;
use crate::ui::keyboard::Keyboard;
use crate::ui::theme;

/// What a field holds, which tells a keyboard and a password manager what to offer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holds {
    Line,
    Lines,
    /// Text to be selected and copied, but not changed.
    ReadOnlyLines,
    /// And spaces, to group them. Anything else that is typed is left out.
    Digits,
    Nickname,
    AccountName,
    Password,
    NewPassword,
}

/// Enter leaves the focus in it; the screen decides what Enter means.
#[must_use]
pub(crate) struct TextField<'a> {
    text: &'a mut String,
    name: &'a str,
    hint: &'a str,
    max_chars: usize,
    holds: Holds,
    font: FontId,
    margin: Margin,
    width: f32,
    takes_focus: bool,
    reveals: bool,
}

impl<'a> TextField<'a> {
    /// The name is also its hint, unless another is given.
    pub(crate) fn new(text: &'a mut String, name: &'a str, max_chars: usize) -> Self {
        Self {
            text,
            name,
            hint: name,
            max_chars,
            holds: Holds::Line,
            font: theme::regular(16.0),
            margin: Margin::symmetric(10, 9),
            width: f32::INFINITY,
            takes_focus: false,
            reveals: false,
        }
    }

    pub(crate) fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn holds(self, holds: Holds) -> Self {
        Self { holds, ..self }
    }

    pub(crate) fn font(self, font: FontId, margin: Margin) -> Self {
        Self { font, margin, ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Whether a password can be read.
    pub(crate) fn reveals(self, reveals: bool) -> Self {
        Self { reveals, ..self }
    }

    /// While nothing else has it; but not where that would raise a keyboard on the screen.
    pub(crate) fn takes_focus(self) -> Self {
        Self { takes_focus: true, ..self }
    }

    /// Takes a whole new text from a screen reader or the page. Returns whether it differs.
    fn take_new_text(&mut self, ui: &Ui, id: Id) -> bool {
        let sent = ui.input(|input| {
            match &input.accesskit_action_requests(id, Action::SetValue).last()?.data {
                Some(ActionData::Value(text)) => Some(text.clone()),
                _ => None,
            }
        });
        let Some(sent) = sent.filter(|_| ui.is_enabled() && self.holds != Holds::ReadOnlyLines)
        else {
            return false;
        };
        let fits = |letter: &char| self.holds == Holds::Lines || !matches!(letter, '\n' | '\r');
        let sent: String = sent.chars().filter(fits).take(self.max_chars).collect();
        // With no cursor of its own, egui puts one at the end.
        TextEdit::store_state(ui.ctx(), id, Default::default());
        std::mem::replace(self.text, sent) != *self.text
    }

    fn page_hint(&self) -> PageHint {
        PageHint::Field {
            text: self.text.clone(),
            autocomplete: match self.holds {
                Holds::Digits => "one-time-code",
                Holds::Nickname => "nickname",
                Holds::AccountName => "username",
                Holds::Password => "current-password",
                Holds::NewPassword => "new-password",
                Holds::Line | Holds::Lines | Holds::ReadOnlyLines => "off",
            },
            font_size: self.font.size,
            bold: self.font == theme::bold(self.font.size),
            padding: [self.margin.top, self.margin.left],
        }
    }
}

impl Widget for TextField<'_> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        // Not its place among the widgets, which a message above it would change.
        let id = ui.layer_id().id.with(self.name);
        let replaced = self.take_new_text(ui, id);
        let mut fixed;
        let text: &mut dyn TextBuffer = if self.holds == Holds::ReadOnlyLines {
            fixed = self.text.as_str();
            &mut fixed
        } else {
            self.text
        };
        let field = match self.holds {
            Holds::Lines => TextEdit::multiline(text),
            Holds::ReadOnlyLines => TextEdit::multiline(text).desired_rows(1),
            _ => TextEdit::singleline(text).return_key(None),
        };
        let field = field.id(id).hint_text(self.hint).char_limit(self.max_chars);
        let field = field.font(self.font.clone()).margin(self.margin).desired_width(self.width);
        let is_secret = matches!(self.holds, Holds::Password | Holds::NewPassword);
        let mut response = ui.add(field.password(is_secret && !self.reveals));
        if self.holds == Holds::Digits {
            self.text.retain(|letter| letter.is_ascii_digit() || letter == ' ');
        }
        if replaced {
            response.mark_changed();
        }
        if self.takes_focus
            && ui.is_enabled()
            && !Keyboard::is_absent(ui.ctx())
            && ui.memory(Memory::focused).is_none()
        {
            response.request_focus();
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        names::edit_node(&response, |node| {
            node.set_label(self.name);
            node.set_placeholder(self.hint);
            if self.holds == Holds::ReadOnlyLines {
                node.set_read_only();
            } else {
                node.add_action(Action::SetValue);
            }
        });
        names::hint_to_page(ui.ctx(), id, self.page_hint());
        response
    }
}

/// Whether Enter was pressed in this field.
pub(crate) fn entered(field: &Response) -> bool {
    field.has_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
