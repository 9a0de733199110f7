//! The Account page's fields: a name, and passwords.

use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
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
            ui.label(t!("account-delete-help"));
        }
        let entered = self.fields(ui);
        let label = t!("account-show-password");
        let shows = Button::new(&label).ticked(self.shows_passwords).height(32.0);
        self.shows_passwords ^= ui.add(shows).clicked();

        let [submit, other] = match self.purpose {
            Purpose::LogIn => [t!("account-log-in"), t!("account-register")],
            Purpose::Register => [t!("account-create"), t!("common-cancel")],
            Purpose::ChangePassword => [t!("account-change-it"), t!("common-cancel")],
            Purpose::Delete => [t!("common-delete-for-good"), t!("common-cancel")],
        };
        let is_deleting = self.purpose == Purpose::Delete;
        let submit =
            Button::new(&submit).look(if is_deleting { Look::Danger } else { Look::Primary });
        let pressed = widgets::button_row(ui, 40.0, [(submit, true), (Button::new(&other), false)]);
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
        let labels = [
            t!("account-name"),
            t!("account-password"),
            t!("account-password-hint"),
            t!("account-password-again"),
            t!("account-own-password"),
            t!("account-new-password"),
            t!("account-new-password-again"),
            t!("account-invitation"),
        ];
        let [name_label, plain, hint, again, own, new, new_again, code_label] =
            labels.each_ref().map(String::as_str);
        // One character too many is let in, to be refused.
        let secret = |text, name, holds| {
            TextField::new(text, name, PASSWORD_LENGTH.end() + 1)
                .holds(holds)
                .reveals(self.shows_passwords)
        };
        let name = TextField::new(&mut self.name, name_label, NAME_LENGTH.end() + 1)
            .holds(Holds::AccountName);
        let (password, repeated) = (&mut self.password, &mut self.repeated);
        let mut fields = match self.purpose {
            Purpose::LogIn => vec![name, secret(password, plain, Holds::Password)],
            Purpose::Register => vec![
                name,
                secret(password, plain, Holds::NewPassword).hint(hint),
                secret(repeated, again, Holds::NewPassword),
            ],
            Purpose::ChangePassword => vec![
                secret(password, own, Holds::Password),
                secret(&mut self.new_password, new, Holds::NewPassword),
                secret(repeated, new_again, Holds::NewPassword),
            ],
            Purpose::Delete => vec![secret(password, own, Holds::Password)],
        };
        let invitation = self.invitation.as_mut().filter(|_| self.purpose == Purpose::Register);
        fields.extend(invitation.map(|code| TextField::new(code, code_label, 200)));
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
