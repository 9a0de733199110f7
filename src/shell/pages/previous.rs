//! The Previous Games page: the player's unfinished rounds and then their finished ones, newest
//! first. Only the rows in sight are drawn.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{ScrollArea, Ui};
use geo_vermonter_language::{t, translated};
use geo_vermonter_rules::{Outcome, Summary};
use geo_vermonter_saves::Profile;

use crate::session::{GameRegistry, Request, SaveData};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Row};
use crate::ui::{Dialogs, Page, widgets};

/// The line above the list, and the button below.
const TRIM_HEIGHT: f32 = 96.0;

enum Press {
    Open(Request),
    Delete(Summary),
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<SaveData>),
    registry: Res<GameRegistry>,
    mut deleting: Local<Option<Summary>>,
    mut requests: MessageWriter<Request>,
) -> Result {
    deleting.take_if(|_| dialogs.just_opened());
    let (mut pressed, mut to_saved_data) = (None, false);
    dialogs.show_page(contexts.ctx_mut()?, 880.0, |ui, height| {
        if let Some(round) = &*deleting {
            let date = widgets::local_date(round.began);
            let question = t!("previous-delete", title = title(round, &registry), date);
            let answer = widgets::confirm(
                ui,
                &question,
                [&t!("common-keep-it"), &t!("common-delete-for-good")],
            );
            if answer == Some(true) {
                saves.delete_round(round.id);
            }
            deleting.take_if(|_| answer.is_some());
            return;
        }
        pressed = list(ui, saves.player(), &registry, (height - TRIM_HEIGHT).max(72.0));
        to_saved_data =
            ui.add(Button::new(&t!("transfer-open")).icon(icons::DOWNLOAD_SIMPLE)).clicked();
    });
    match pressed {
        Some(Press::Open(request)) => {
            requests.write(request);
            dialogs.close_page();
        }
        Some(Press::Delete(round)) => *deleting = Some(round),
        None if to_saved_data => dialogs.open(Page::SAVED_DATA),
        None => {}
    }
    Ok(())
}

fn list(ui: &mut Ui, player: &Profile, registry: &GameRegistry, height: f32) -> Option<Press> {
    let (unfinished, finished) = (player.unfinished(), player.history().newest_first());
    let total = unfinished.len() + finished.len();
    if total == 0 {
        let advice = t!("previous-empty-help");
        widgets::empty_list(ui, Page::PREVIOUS.icon, &t!("previous-empty"), &advice);
        return None;
    }
    let summary = match (finished.len(), unfinished.len()) {
        (count, 0) => t!("previous-total", count),
        (count, waiting) => t!("previous-total-waiting", count, waiting),
    };
    widgets::muted(ui, summary);

    let (rounds, mut pressed) = (unfinished.iter().rev().chain(finished), None);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let area = area.animated(false).auto_shrink([false, true]);
        area.show_rows(ui, Row::HEIGHT, total, |ui, in_sight| {
            widgets::scroll_by_keys(ui, height);
            for (index, round) in in_sight.clone().zip(rounds.skip(in_sight.start)) {
                let line = |ui: &mut Ui| line(ui, total - index, round, player, registry);
                pressed = pressed.take().or(ui.push_id(round.id, line).inner);
            }
        });
    });
    pressed
}

/// An unfinished round's own title may be its answer.
fn title(round: &Summary, registry: &GameRegistry) -> String {
    match (round.standing.outcome, registry.game(&round.game)) {
        (Outcome::UnderWay, Some(game)) => t!("previous-unfinished-game", game = game.title),
        (Outcome::UnderWay, None) => t!("previous-unfinished"),
        _ => translated(&round.title),
    }
}

fn line(
    ui: &mut Ui,
    number: usize,
    round: &Summary,
    player: &Profile,
    registry: &GameRegistry,
) -> Option<Press> {
    let (game, title) = (registry.game(&round.game), title(round, registry));
    let board = game.map(|game| game.scoring.board_name((game.scoring.list_of)(&round.mode).0));
    let score = round.standing.score;
    let score = game.map_or_else(|| score.to_string(), |game| (game.scoring.score)(score));
    let (result, action) = match round.standing.outcome {
        Outcome::Won => (format!("{} {score}", icons::CHECK), t!("previous-replay")),
        Outcome::Lost => (t!("previous-lost"), t!("previous-replay")),
        Outcome::UnderWay => (String::new(), t!("common-resume")),
    };
    let row = Row::new(number, format!("{} {title}", game.map_or("", |game| game.icon)))
        .figure(&result, if result.is_empty() { 0.0 } else { 64.0 })
        .figure(board.unwrap_or_default(), 96.0)
        .words(if round.is_ranked() { String::new() } else { t!("previous-unranked") }, 96.0)
        .figure(widgets::local_date(round.began), 120.0);

    let narrow = ui.available_width() < 600.0;
    let delete = t!("common-delete");
    let button = |label, icon| Button::new(label).description(&title).icon(icon);
    let buttons = [
        (button(action.as_str(), icons::PLAY).icon_only(narrow), if narrow { 36.0 } else { 128.0 }),
        (button(delete.as_str(), icons::TRASH).icon_only(true), 36.0),
    ];
    let pressed = widgets::row_with_buttons(ui, row, buttons)?;
    let (game, id) = (round.game.clone(), round.id);
    Some(match pressed {
        2 => Press::Delete(round.clone()),
        _ if result.is_empty() => Press::Open(Request::Resume { game, id }),
        _ => Press::Open(Request::Review {
            game,
            player: player.id().clone(),
            id,
            playing: pressed == 1,
        }),
    })
}
