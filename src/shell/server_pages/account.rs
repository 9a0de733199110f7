//! The Account page: logging in and out, and looking after the account.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::clock;
use geo_vermonter_saves::{ProfileId, Saves, Status, Trouble};

use super::account_form::{AccountForm, Purpose, Submitted};
use crate::online::{Account, Ask, Done, OnlineOptions, Syncing, carry_out};
use crate::session::{SaveData, player_name};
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
            Ok(t!("account-logged-in"))
        }
        Ok(Done::Deleted) => {
            saves.keep_account_as_guest();
            let guest = player_name(saves.player());
            Ok(t!("account-deleted", guest))
        }
        Ok(Done::PasswordChanged) => Ok(t!("account-password-changed")),
        Ok(Done::Downloaded(json)) => files
            .offer(&format!("geo-vermonter-account-{}", clock::today()), "json", &json)
            .map(translated),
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
                let cause = t!("account-no-https");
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
                _ if page.answer.is_under_way() => widgets::muted(ui, t!("account-asking")),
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
        Status::Working => t!("sync-working"),
        Status::Failing(trouble) => t!("sync-failing", cause = translated(trouble)),
        Status::InConflict => t!("sync-conflict"),
        Status::Refused(reason) => t!("sync-refused", cause = translated(reason)),
        Status::Synced { only_here: 0 } => t!("sync-done"),
        Status::Synced { only_here } => t!("sync-done-but", count = only_here),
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
            _ if has_lapsed => t!("account-lapsed"),
            true => t!("account-required"),
            false => t!("account-why"),
        };
        widgets::muted(ui, why);
        let name = if has_lapsed { saves.player().name() } else { "" };
        self.form.get_or_insert_with(|| AccountForm::new(Purpose::LogIn, name));
        let asked = self.fill_in(ui);
        if has_lapsed && ui.add(Button::new(&t!("account-log-out"))).clicked() {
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
        let (log_out, download) = (t!("account-log-out"), t!("account-download"));
        let buttons = [(Button::new(&log_out), false), (Button::new(&download), true)];
        let download = widgets::button_row(ui, 40.0, buttons);
        if download == Some(false) {
            self.log_out(saves);
        }
        let (change, delete) = (t!("account-change-password"), t!("account-delete"));
        let buttons = [
            (Button::new(&change), Purpose::ChangePassword),
            (Button::new(&delete).look(Look::Danger), Purpose::Delete),
        ];
        if let Some(purpose) = widgets::button_row(ui, 40.0, buttons) {
            (self.form, self.report) = (Some(AccountForm::new(purpose, "")), None);
        }
        download?.then_some(Ask::Download)
    }

    fn fill_in(&mut self, ui: &mut Ui) -> Option<Ask> {
        match self.form.as_mut()?.show(ui)? {
            Submitted::Ask(ask) => return Some(ask),
            Submitted::Mistyped => self.report = Some(Err(t!("account-mistyped"))),
            Submitted::Cancelled => self.form = None,
        }
        None
    }

    fn log_out(&mut self, saves: &mut Saves) {
        saves.log_out();
        *self = Self { report: Some(Ok(t!("account-logged-out"))), ..default() };
    }
}

/// Returns whether it has been answered.
fn offer_to_join(ui: &mut Ui, id: &ProfileId, saves: &mut Saves) -> bool {
    let Some(guest) = saves.players().find(|guest| guest.id() == id) else { return true };
    let (name, games) = (player_name(guest), tally(guest));
    ui.label(t!("account-guest-question", name, tally = games));
    let (yes, no) = (t!("account-guest-yes"), t!("account-guest-no"));
    let buttons = [(Button::new(&yes).look(Look::Primary), true), (Button::new(&no), false)];
    let answer = widgets::button_row(ui, 40.0, buttons);
    if answer == Some(true) {
        saves.take_over_guest(id);
    }
    answer.is_some()
}
