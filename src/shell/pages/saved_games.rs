//! The Saved Games page of a game that never ends.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_rules::RoundId;
use geo_vermonter_saves::{Profile, Slot};

use crate::session::{ActiveGame, GameInfo, GameRegistry, Request, SaveData};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Row};
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<SaveData>),
    (registry, active): (Res<GameRegistry>, Res<State<ActiveGame>>),
    mut deleting: Local<Option<(RoundId, String)>>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some(game) = registry.game(active.id) else { return Ok(()) };
    deleting.take_if(|_| dialogs.just_opened());
    let mut opened = None;
    dialogs.show_page(contexts.ctx_mut()?, 580.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            let Some((key, name)) = &*deleting else {
                opened = list(ui, game, saves.player(), &mut deleting);
                return;
            };
            let question = t!("saved-games-delete", name);
            let answer = widgets::confirm(
                ui,
                &question,
                [&t!("common-keep-it"), &t!("common-delete-for-good")],
            );
            if answer == Some(true) {
                saves.delete_slot(*key);
            }
            deleting.take_if(|_| answer.is_some());
        });
    });
    if let Some(key) = opened {
        requests.write(Request::OpenSave { game: game.id, key });
        dialogs.close_page();
    }
    Ok(())
}

/// Returns the save to open, which is `None` for a new game.
fn list(
    ui: &mut Ui,
    game: &GameInfo,
    player: &Profile,
    deleting: &mut Option<(RoundId, String)>,
) -> Option<Option<RoundId>> {
    let mut slots: Vec<_> = player.slots(game.id).collect();
    slots.sort_by_key(|slot| slot.summary.standing.rank());
    if slots.is_empty() {
        let advice = t!("saved-games-empty-help");
        widgets::empty_list(ui, icons::CLOCK_COUNTER_CLOCKWISE, &t!("saved-games-empty"), &advice);
        return None;
    }
    widgets::muted(ui, t!("saved-games-help"));
    let (open, mut opened) = (player.open_slot(game.id).map(|slot| slot.key), None);
    for (number, Slot { key, summary, .. }) in (1..).zip(slots) {
        let name = game.scoring.sum_up(summary);
        let name = if summary.is_ranked() { name } else { t!("saved-games-unranked", name) };
        let mut row = Row::new(number, &name).unnumbered().stands_out(open == Some(*key));
        if ui.available_width() > 480.0 {
            row = row.figure(widgets::local_date(summary.began), 120.0);
        }
        let delete = t!("common-delete");
        let delete = Button::new(&delete).description(&name).icon(icons::TRASH).icon_only(true);
        match ui.push_id(key, |ui| widgets::row_with_buttons(ui, row, [(delete, 36.0)])).inner {
            Some(0) => opened = Some(Some(*key)),
            Some(_) => *deleting = Some((*key, name.clone())),
            None => {}
        }
    }
    let label = t!("saved-games-new");
    let new_game = Button::new(&label).icon(icons::PLUS).enabled(open.is_some());
    opened.or(ui.add(new_game).clicked().then_some(None))
}
