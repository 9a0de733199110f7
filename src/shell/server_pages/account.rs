//! The Account page: logging in and out, and looking after the account.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_platform::clock;
use geo_vermonter_saves::{ProfileId, Saves, Status, Trouble};

use super::account_form::{AccountForm, Purpose, Submitted};
use crate::online::{Account, Ask, Done, OnlineOptions, Syncing, carry_out};
use crate::session::SaveData;
use crate::shell::pages::players::tally;
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look};
use crate::ui::{BackgroundTask, Dialogs, Page, PlayerFiles, Waker, widgets};

#[derive(Resource, Default)]
pub(super) struct AccountPage {
    form: Option<AccountForm>,
    /// Whose request is with the server.
    asker: Option<ProfileId>,
    answer: BackgroundTask<Result<Done, Trouble>>,
    /// The guest who was playing before the login, until asked about their games.
    guest: Option<ProfileId>,
    report: Option<Result<String, String>>,
}

pub(super) fn demand_login(
    options: Res<OnlineOptions>,
    account: Res<Account>,
    mut dialogs: ResMut<Dialogs>,
) {
    if options.require_login && account.name.is_none() && dialogs.page != Some(Page::ACCOUNT) {
        dialogs.insist_on(Page::ACCOUNT);
    }
}

/// An answer counts even if the page has been closed, but not for a player who did not ask.
pub(super) fn take_answer(
    (mut page, mut account): (ResMut<AccountPage>, ResMut<Account>),
    (mut saves, files, waker): (ResMut<SaveData>, Res<PlayerFiles>, Res<Waker>),
) {
    let Some(answer) = page.answer.collect() else { return };
    let Some(asker) = page.asker.take().filter(|asker| asker == saves.player().id()) else {
        return;
    };
    match (&answer, &mut page.form) {
        (Err(trouble), Some(form)) => form.hear_refusal(&trouble.to_string()),
        _ => page.form = None,
    }
    page.report = Some(match answer {
        Ok(Done::LoggedIn(login)) => {
            let has_games = !asker.is_account() && saves.player().tally() != (0, 0);
            page.guest = has_games.then_some(asker);
            saves.log_in(login);
            Ok("You are logged in, for 30 days.".to_owned())
        }
        Ok(Done::Deleted) => {
            saves.keep_account_as_guest();
            let guest = saves.player().shown_name();
            Ok(format!("Your account is deleted. Its games are on this device, as {guest}'s."))
        }
        Ok(Done::PasswordChanged) => {
            Ok("Your password is changed, and your other devices are logged out.".to_owned())
        }
        Ok(Done::Downloaded(json)) => {
            files.offer(&format!("geo-vermonter-account-{}", clock::today()), "json", &json)
        }
        Err(trouble) => Err(trouble.to_string()),
    });
    account.follow(&saves);
    waker.wake();
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, page): (ResMut<Dialogs>, ResMut<AccountPage>),
    (account, syncing, mut saves): (Res<Account>, Res<Syncing>, ResMut<SaveData>),
    (options, waker): (Res<OnlineOptions>, Res<Waker>),
) -> Result {
    let (page, mut asked) = (page.into_inner(), None);
    if dialogs.just_opened() {
        (page.form, page.report) = (None, None);
    }
    dialogs.show_page(contexts.ctx_mut()?, 400.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            if !account.api.is_private() {
                let cause = "This server does not use HTTPS, so no password will be sent to it";
                return widgets::error_text(ui, cause);
            }
            asked = match &account.name {
                Some(name) => {
                    widgets::heading(ui, format!("{} {name}", icons::USER_CIRCLE), 20.0);
                    widgets::muted(ui, describe(syncing.decisions.status(&mut saves)));
                    page.manage(ui, &mut saves, &waker)
                }
                None => page.log_in(ui, &account, &mut saves, options.require_login),
            };
            match &page.report {
                _ if page.answer.is_under_way() => widgets::muted(ui, "Asking the server…"),
                Some(Ok(report)) => widgets::report(ui, report),
                Some(Err(cause)) => widgets::error_text(ui, cause),
                None => {}
            }
        });
    });
    if let Some(ask) = asked.filter(|_| !page.answer.is_under_way()) {
        page.asker = Some(saves.player().id().clone());
        page.answer.begin(&waker, carry_out(ask, account.api.clone()));
    }
    Ok(())
}

fn describe(status: Status) -> String {
    match status {
        Status::Working => "Syncing…".to_owned(),
        Status::Failing(trouble) => format!("{trouble} Play is saved here, and will catch up."),
        Status::InConflict => "One of your games has two saves. Open it to choose.".to_owned(),
        Status::Refused(reason) => format!("{reason} It is kept on this device."),
        Status::Synced { only_here: 0 } => "Your games are synced.".to_owned(),
        Status::Synced { only_here } => format!(
            "Your finished rounds and open games are synced. {} on this device only.",
            widgets::count(only_here, "unfinished round or spare save is", "others are")
        ),
    }
}

impl AccountPage {
    fn log_in(
        &mut self,
        ui: &mut Ui,
        account: &Account,
        saves: &mut Saves,
        required: bool,
    ) -> Option<Ask> {
        let has_lapsed = account.has_lapsed(saves);
        let why = match required {
            _ if has_lapsed => "Your login has ended. Log in again to sync what you have played.",
            true => "This site asks everyone to log in before playing.",
            false => {
                "An account puts your scores on this server's boards, and your saves on all your devices."
            }
        };
        widgets::muted(ui, why);
        let name = if has_lapsed { saves.player().name() } else { "" };
        self.form.get_or_insert_with(|| AccountForm::new(Purpose::LogIn, name));
        let asked = self.fill_in(ui);
        if has_lapsed && ui.add(Button::new("Log Out")).clicked() {
            self.log_out(saves);
        }
        asked
    }

    fn manage(&mut self, ui: &mut Ui, saves: &mut Saves, waker: &Waker) -> Option<Ask> {
        if self.form.is_some() {
            return self.fill_in(ui);
        }
        if let Some(guest) = self.guest.clone() {
            if offer_to_join(ui, &guest, saves) {
                (self.guest, self.report) = (None, None);
                waker.wake();
            }
            return None;
        }
        let buttons = [(Button::new("Log Out"), false), (Button::new("Download My Data"), true)];
        let download = widgets::button_row(ui, 40.0, buttons);
        if download == Some(false) {
            self.log_out(saves);
        }
        let buttons = [
            (Button::new("Change Password"), Purpose::ChangePassword),
            (Button::new("Delete My Account").look(Look::Danger), Purpose::Delete),
        ];
        if let Some(purpose) = widgets::button_row(ui, 40.0, buttons) {
            (self.form, self.report) = (Some(AccountForm::new(purpose, "")), None);
        }
        download?.then_some(Ask::Download)
    }

    fn fill_in(&mut self, ui: &mut Ui) -> Option<Ask> {
        match self.form.as_mut()?.show(ui)? {
            Submitted::Ask(ask) => return Some(ask),
            Submitted::Mistyped => self.report = Some(Err("The two passwords differ".to_owned())),
            Submitted::Cancelled => self.form = None,
        }
        None
    }

    fn log_out(&mut self, saves: &mut Saves) {
        saves.log_out();
        *self = Self { report: Some(Ok("You are logged out.".to_owned())), ..default() };
    }
}

/// Returns whether it has been answered.
fn offer_to_join(ui: &mut Ui, id: &ProfileId, saves: &mut Saves) -> bool {
    let Some(guest) = saves.players().find(|guest| guest.id() == id) else { return true };
    let (name, games) = (guest.shown_name(), tally(guest));
    ui.label(format!("{name} has {games} on this device. Are they yours?"));
    let buttons = [
        (Button::new("Add to My Account").look(Look::Primary), true),
        (Button::new("Leave Them"), false),
    ];
    let answer = widgets::button_row(ui, 40.0, buttons);
    if answer == Some(true) {
        saves.take_over_guest(id);
    }
    answer.is_some()
}
