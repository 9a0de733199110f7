//! The Account page: logging in and out, and looking after the account.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_protocol::{
    Confirmation, Credentials, Me, NAME_LENGTH, NewPassword, PASSWORD_LENGTH, Token,
};
use reqwest::Method;

use crate::options::Options;
use crate::platform::files::Files;
use crate::shell::history::tidy_name;
use crate::shell::online::Account;
use crate::shell::online::account::Login;
use crate::shell::online::api::{Api, Trouble};
use crate::shell::online::sync::{Syncing, saves};
use crate::shell::theme::icons;
use crate::shell::widgets::{self, Button, Holds, Look, TextField};
use crate::shell::{Dialogs, Errand, Page, Saves, Waker, clock};

#[derive(Clone, Copy, PartialEq)]
enum Ask {
    LogIn,
    Register,
    LogOut,
    ChangePassword,
    Download,
    Delete,
}

enum Done {
    LoggedIn(Login),
    LoggedOut,
    PasswordChanged,
    Downloaded(String),
    Deleted,
}

#[derive(Clone, Default)]
struct Form {
    name: String,
    password: String,
    new_password: String,
    /// The step that has been opened, and waits for a password.
    opened: Option<Ask>,
}

#[derive(Default)]
pub(super) struct Desk {
    form: Form,
    errand: Errand<Result<Done, Trouble>>,
    report: Option<Result<String, String>>,
}

pub(super) fn demand_login(
    options: Res<Options>,
    account: Res<Account>,
    mut dialogs: ResMut<Dialogs>,
) {
    if options.require_login && account.name.is_none() && dialogs.page != Some(Page::ACCOUNT) {
        dialogs.insist_on(Page::ACCOUNT);
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut account, mut syncing): (ResMut<Dialogs>, ResMut<Account>, ResMut<Syncing>),
    (options, files, waker): (Res<Options>, Res<Files>, Res<Waker>),
    mut saves: Saves,
    mut desk: Local<Desk>,
) -> Result {
    if dialogs.just_opened() {
        (desk.form, desk.report) = (default(), None);
    }
    if let Some(result) = desk.errand.collect() {
        if matches!(result, Ok(Done::LoggedIn(_) | Done::LoggedOut | Done::Deleted)) {
            *syncing = Syncing::new(true);
            account.unranked.clear();
        }
        desk.form = if result.is_ok() { default() } else { desk.form.clone() };
        desk.report = Some(
            result
                .map_err(|trouble| trouble.to_string())
                .and_then(|done| conclude(done, &mut account, &mut saves, &files)),
        );
    }
    let (desk, mut asked) = (&mut *desk, None);
    dialogs.show_page(contexts.ctx_mut()?, 400.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            asked = match &account.name {
                _ if !account.api.is_private() => {
                    widgets::complaint(
                        ui,
                        "This server does not use HTTPS, so no password will be sent to it",
                    );
                    None
                }
                Some(name) => desk.form.manage(ui, name, &sync_state(&account, &syncing, &saves)),
                None => desk.form.log_in(ui, options.require_login),
            };
            match &desk.report {
                _ if desk.errand.is_under_way() => widgets::muted(ui, "Asking the server…"),
                Some(Ok(report)) => widgets::report(ui, report),
                Some(Err(cause)) => widgets::complaint(ui, cause),
                None => {}
            }
        });
    });
    if let Some(ask) = asked.filter(|_| !desk.errand.is_under_way()) {
        desk.errand.begin(&waker, carry_out(ask, desk.form.clone(), account.api.clone()));
    }
    Ok(())
}

fn sync_state(account: &Account, syncing: &Syncing, saves: &Saves) -> String {
    match &account.trouble {
        Some(trouble) => format!("{trouble} Play is saved here, and will catch up."),
        None if !syncing.divergences.is_empty() => {
            "One of your games has two saves. Open it to choose.".to_owned()
        }
        None if syncing.is_behind(saves) => "Syncing…".to_owned(),
        None => "Your games are synced.".to_owned(),
    }
}

impl Form {
    fn log_in(&mut self, ui: &mut Ui, required: bool) -> Option<Ask> {
        let why = if required {
            "This site asks everyone to log in before playing."
        } else {
            "An account puts your scores on this server's boards, and your saves on all your devices."
        };
        widgets::muted(
            ui,
            format!("{why} Games that you have played here already will be added to it."),
        );
        let name = TextField::new(&mut self.name, "Name", NAME_LENGTH.end() + 1);
        let name = ui.add(name.holds(Holds::AccountName).takes_focus());
        let hint = "Password, of 8 characters or more";
        let password = ui.add(password_field(&mut self.password, "Password").hint(hint));
        let entered = widgets::entered(&password);
        if widgets::entered(&name) {
            password.request_focus();
        }
        let buttons = [
            (Button::new("Log In").look(Look::Primary), Ask::LogIn),
            (Button::new("Register"), Ask::Register),
        ];
        widgets::button_row(ui, 40.0, buttons).or(entered.then_some(Ask::LogIn))
    }

    fn manage(&mut self, ui: &mut Ui, name: &str, state: &str) -> Option<Ask> {
        widgets::heading(ui, format!("{} {name}", icons::USER_CIRCLE), 20.0);
        widgets::muted(ui, state);
        let Some(ask) = self.opened else {
            let first = widgets::button_row(
                ui,
                40.0,
                [
                    (Button::new("Log Out"), Ask::LogOut),
                    (Button::new("Download My Data"), Ask::Download),
                ],
            );
            let delete = Button::new("Delete My Account").look(Look::Danger);
            self.opened = widgets::button_row(
                ui,
                40.0,
                [(Button::new("Change Password"), Ask::ChangePassword), (delete, Ask::Delete)],
            );
            return first;
        };
        if ask == Ask::Delete {
            ui.label("This removes your account, scores and saves from the server, for good. What is on this device stays.");
        }
        ui.add(password_field(&mut self.password, "Your password").takes_focus());
        let new = password_field(&mut self.new_password, "The new password");
        let entered =
            ask == Ask::ChangePassword && widgets::entered(&ui.add(new.holds(Holds::NewPassword)));
        let confirm = if ask == Ask::Delete {
            Button::new("Delete for Good").look(Look::Danger)
        } else {
            Button::new("Change It").look(Look::Primary)
        };
        let answer =
            widgets::button_row(ui, 40.0, [(confirm, true), (Button::new("Cancel"), false)]);
        if answer == Some(false) {
            *self = default();
        }
        (answer == Some(true) || entered).then_some(ask)
    }
}

/// One character too many is let in, to be refused.
fn password_field<'a>(password: &'a mut String, name: &'a str) -> TextField<'a> {
    TextField::new(password, name, PASSWORD_LENGTH.end() + 1).holds(Holds::Password)
}

async fn carry_out(
    ask: Ask,
    Form { name, password, new_password, .. }: Form,
    api: Api,
) -> Result<Done, Trouble> {
    Ok(match ask {
        Ask::LogIn | Ask::Register => {
            let route = if ask == Ask::LogIn { "login" } else { "register" };
            let Token { token } =
                api.post(&[route], &Credentials { name, password }).json().await?;
            let Me { name, .. } =
                Api { token: Some(token.clone()), ..api }.get(&["me"]).json().await?;
            Done::LoggedIn(Login { name, token })
        }
        Ask::LogOut => {
            // With the server down, this device still forgets the login.
            let _ = api.call(Method::POST, &["logout"]).text().await;
            Done::LoggedOut
        }
        Ask::ChangePassword => api
            .post(&["me", "password"], &NewPassword { password, new_password })
            .text()
            .await
            .map(|_| Done::PasswordChanged)?,
        Ask::Download => Done::Downloaded(api.get(&["me", "data"]).of_any_size().text().await?),
        Ask::Delete => api
            .post(&["me", "delete"], &Confirmation { password })
            .text()
            .await
            .map(|_| Done::Deleted)?,
    })
}

fn conclude(
    done: Done,
    account: &mut Account,
    saves: &mut Saves,
    files: &Files,
) -> Result<String, String> {
    let report = match done {
        Done::LoggedIn(login) => {
            saves.settings.name = tidy_name(&login.name);
            account.edit(&mut saves.storage, |membership| membership.login = Some(login));
            saves::open_own(account, saves);
            "You are logged in, for 30 days."
        }
        Done::LoggedOut => {
            account.edit(&mut saves.storage, |membership| membership.login = None);
            "You are logged out."
        }
        Done::Deleted => {
            saves::disown(account, saves);
            account.edit(&mut saves.storage, |membership| {
                _ = membership.login.take().map(|login| membership.cursors.remove(&login.name))
            });
            "Your account is deleted."
        }
        Done::PasswordChanged => "Your password is changed, and your other devices are logged out.",
        Done::Downloaded(json) => {
            return files.offer(
                &format!("geo-vermonter-account-{}", clock::today()),
                "json",
                &json,
            );
        }
    };
    Ok(report.to_owned())
}
