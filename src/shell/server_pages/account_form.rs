//! The Account page's fields: a name, and passwords.

use bevy_egui::egui::Ui;
use geo_vermonter_protocol::{
    Confirmation, Credentials, NAME_LENGTH, NewPassword, PASSWORD_LENGTH,
};

use crate::online::Ask;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Holds, Look, TextField};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    LogIn,
    Register,
    ChangePassword,
    Delete,
}

pub(super) enum Submitted {
    Ask(Ask),
    /// The two copies of a new password differ.
    Mistyped,
    Cancelled,
}

pub(super) struct AccountForm {
    purpose: Purpose,
    name: String,
    password: String,
    new_password: String,
    repeated: String,
    shows_passwords: bool,
    /// Only once the server has asked for one.
    invitation: Option<String>,
}

impl AccountForm {
    pub(super) fn new(purpose: Purpose, name: &str) -> Self {
        let [password, new_password, repeated] = Default::default();
        Self {
            purpose,
            name: name.to_owned(),
            password,
            new_password,
            repeated,
            shows_passwords: false,
            invitation: None,
        }
    }

    pub(super) fn hear_refusal(&mut self, sentence: &str) {
        if sentence.contains("invitation code") {
            self.invitation.get_or_insert_default();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Submitted> {
        if self.purpose == Purpose::Delete {
            ui.label(
                "This removes your account, scores and saves from the server, for good. \
                 What is on this device stays.",
            );
        }
        let entered = self.fields(ui);
        let shows = Button::new("Show password").ticked(self.shows_passwords).height(32.0);
        self.shows_passwords ^= ui.add(shows).clicked();

        let [submit, other] = match self.purpose {
            Purpose::LogIn => ["Log In", "Register"],
            Purpose::Register => ["Create Account", "Cancel"],
            Purpose::ChangePassword => ["Change It", "Cancel"],
            Purpose::Delete => ["Delete for Good", "Cancel"],
        };
        let is_deleting = self.purpose == Purpose::Delete;
        let submit =
            Button::new(submit).look(if is_deleting { Look::Danger } else { Look::Primary });
        let pressed = widgets::button_row(ui, 40.0, [(submit, true), (Button::new(other), false)]);
        match (pressed.or((entered && !is_deleting).then_some(true))?, self.purpose) {
            (true, _) => return Some(self.submit()),
            (false, Purpose::LogIn) => self.purpose = Purpose::Register,
            (false, Purpose::Register) => self.purpose = Purpose::LogIn,
            (false, _) => return Some(Submitted::Cancelled),
        }
        None
    }

    /// Enter goes from each field to the next. Returns whether it was pressed in the last.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        // One character too many is let in, to be refused.
        let secret = |text, name, holds| {
            TextField::new(text, name, PASSWORD_LENGTH.end() + 1)
                .holds(holds)
                .reveals(self.shows_passwords)
        };
        let name =
            TextField::new(&mut self.name, "Name", NAME_LENGTH.end() + 1).holds(Holds::AccountName);
        let (password, repeated) = (&mut self.password, &mut self.repeated);
        let mut fields = match self.purpose {
            Purpose::LogIn => vec![name, secret(password, "Password", Holds::Password)],
            Purpose::Register => vec![
                name,
                secret(password, "Password", Holds::NewPassword)
                    .hint("Password, of 8 characters or more"),
                secret(repeated, "The password again", Holds::NewPassword),
            ],
            Purpose::ChangePassword => vec![
                secret(password, "Your password", Holds::Password),
                secret(&mut self.new_password, "The new password", Holds::NewPassword),
                secret(repeated, "The new password again", Holds::NewPassword),
            ],
            Purpose::Delete => vec![secret(password, "Your password", Holds::Password)],
        };
        let invitation = self.invitation.as_mut().filter(|_| self.purpose == Purpose::Register);
        fields.extend(invitation.map(|code| TextField::new(code, "Invitation code", 200)));
        let mut entered = false;
        for (place, field) in fields.into_iter().enumerate() {
            let field = ui.add(if place == 0 { field.takes_focus() } else { field });
            if std::mem::replace(&mut entered, widgets::entered(&field)) {
                field.request_focus();
            }
        }
        entered
    }

    fn submit(&self) -> Submitted {
        let (name, password) = (self.name.clone(), self.password.clone());
        Submitted::Ask(match self.purpose {
            Purpose::LogIn => Ask::LogIn(Credentials { name, password, invitation: None }),
            Purpose::Register if self.repeated == password => {
                Ask::Register(Credentials { name, password, invitation: self.invitation.clone() })
            }
            Purpose::ChangePassword if self.repeated == self.new_password => {
                Ask::ChangePassword(NewPassword { password, new_password: self.repeated.clone() })
            }
            Purpose::Register | Purpose::ChangePassword => return Submitted::Mistyped,
            Purpose::Delete => Ask::Delete(Confirmation { password }),
        })
    }
}
