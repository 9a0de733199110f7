//! The page that asks who is playing, and looks after the device's guests.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_saves::{Profile, ProfileId, Saves, rounds_and_saves};

use crate::session::{NameForm, SaveData, player_name};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look, Row};
use crate::ui::{Dialogs, widgets};

#[derive(Default)]
pub(super) struct Form {
    own_name: NameForm,
    new_name: NameForm,
    /// The other guest whose play is to be deleted or taken over.
    editing: Option<ProfileId>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<SaveData>),
    mut form: Local<Form>,
) -> Result {
    if dialogs.just_opened() {
        *form = Form { own_name: NameForm::holding(saves.player().name()), ..default() };
    }
    let mut done = false;
    dialogs.show_page(contexts.ctx_mut()?, 440.0, |ui, height| {
        widgets::scroll(ui, height, |ui| match form.editing.clone() {
            Some(guest) => _ = form.editing.take_if(|_| edit_guest(ui, &guest, &mut saves)),
            None => done = form.choose(ui, &mut saves),
        });
    });
    if done {
        dialogs.close_page();
    }
    Ok(())
}

impl Form {
    /// Returns whether the question has been answered.
    fn choose(&mut self, ui: &mut Ui, saves: &mut Saves) -> bool {
        let mut done = false;
        if saves.player().id().is_account() {
            widgets::heading(ui, format!("{} {}", icons::USER_CIRCLE, saves.player().name()), 18.0);
            widgets::muted(ui, t!("players-logs-out"));
        } else {
            widgets::caption(ui, &t!("players-now"));
            done |= self
                .own_name
                .show(ui, [&t!("name-yours"), &t!("common-save")], |name| saves.rename_guest(name));
            widgets::muted(ui, t!("players-name-is-on", tally = tally(saves.player())));
        }
        ui.add_space(8.0);
        widgets::caption(ui, &t!("players-others"));
        if let Some(guest) = self.list_others(ui, saves) {
            saves.choose_guest(&guest);
            done = true;
        }
        done |= self
            .new_name
            .show(ui, [&t!("players-new-name"), &t!("players-add")], |name| saves.add_guest(name));
        widgets::muted(ui, t!("players-help"));
        done
    }

    fn list_others(&mut self, ui: &mut Ui, saves: &Saves) -> Option<ProfileId> {
        let mut others: Vec<_> =
            saves.players().filter(|it| it.id() != saves.player().id()).collect();
        others.sort_by_cached_key(|guest| guest.shown_name().to_lowercase());
        let mut chosen = None;
        for (number, guest) in (1..).zip(others) {
            let (name, edit) = (player_name(guest), t!("common-edit"));
            let rounds = t!("players-rounds", count = guest.tally().0);
            let row = Row::new(number, &name).unnumbered().figure(rounds, 96.0);
            let edit = Button::new(&edit).description(&name).icon(icons::GEAR);
            match widgets::row_with_buttons(ui, row, [(edit.icon_only(true), 40.0)]) {
                Some(0) => chosen = Some(guest.id().clone()),
                Some(_) => self.editing = Some(guest.id().clone()),
                None => {}
            }
        }
        chosen
    }
}

/// Returns whether to go back to the list.
fn edit_guest(ui: &mut Ui, id: &ProfileId, saves: &mut Saves) -> bool {
    let Some(guest) = saves.players().find(|guest| guest.id() == id) else { return true };
    let (name, player) = (player_name(guest), player_name(saves.player()));
    widgets::heading(ui, &name, 18.0);
    ui.label(t!("players-edit", name, player, tally = tally(guest)));
    let mut press = |button: Button| widgets::button_row(ui, 40.0, [(button, ())]).is_some();
    let back = press(Button::new(&t!("common-back")).look(Look::Primary));
    let (join, delete) = (
        press(Button::new(&t!("players-take-over"))),
        press(Button::new(&t!("common-delete-for-good")).look(Look::Danger)),
    );
    if join {
        saves.take_over_guest(id);
    } else if delete {
        saves.delete_guest(id);
    }
    back || join || delete
}

/// As "3 rounds and 1 saved game".
pub(crate) fn tally(player: &Profile) -> String {
    let (rounds, saves) = player.tally();
    translated(rounds_and_saves(rounds, saves))
}
