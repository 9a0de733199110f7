//! The Previous Games page: every finished round, newest first. Only the rows in sight are drawn.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{ScrollArea, Ui};
use geo_vermonter_rules::Outcome;

use super::{Dialogs, Page};
use crate::platform::calendar;
use crate::shell::history::Finished;
use crate::shell::theme::icons;
use crate::shell::widgets::{self, Button, Row};
use crate::shell::{Catalogue, Request, Saves, shown_name};

/// The line above the list, and the button below.
const TRIM_HEIGHT: f32 = 96.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    catalogue: Res<Catalogue>,
    mut saves: Saves,
    mut requests: MessageWriter<Request>,
) -> Result {
    if dialogs.just_opened() {
        saves.catch_up();
    }
    let (rounds, mut asked, mut to_saved_data) = (saves.history.newest_first(), None, false);
    dialogs.show_page(contexts.ctx_mut()?, 880.0, |ui, height| {
        let total = rounds.len();
        if total == 0 {
            widgets::empty_list(
                ui,
                Page::PREVIOUS.icon,
                "No games yet",
                "Every round that you finish is kept here, won or not.",
            );
        } else {
            widgets::muted(
                ui,
                format!(
                    "{}. Choose one to see how it went.",
                    widgets::count(total, "game", "games")
                ),
            );
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let height = (height - TRIM_HEIGHT).max(72.0);
                let area = ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .animated(false);
                area.auto_shrink([false, true]).show_rows(
                    ui,
                    Row::HEIGHT,
                    total,
                    |ui, in_sight| {
                        widgets::scroll_by_keys(ui, height);
                        for (index, round) in
                            in_sight.clone().zip(rounds.clone().skip(in_sight.start))
                        {
                            let clicked = ui
                                .push_id(round.id, |ui| line(ui, total - index, round, &catalogue))
                                .inner;
                            if let Some(playing) = clicked {
                                asked = Some(Request::Review {
                                    game: round.game.clone(),
                                    id: round.id,
                                    playing,
                                });
                            }
                        }
                    },
                );
            });
        }
        to_saved_data =
            ui.add(Button::new("Export or Import").icon(icons::DOWNLOAD_SIMPLE)).clicked();
    });
    if let Some(request) = asked {
        requests.write(request);
        dialogs.close_page();
    } else if to_saved_data {
        dialogs.open(Page::SAVED_DATA);
    }
    Ok(())
}

/// If it is clicked, returns whether to play the replay.
fn line(ui: &mut Ui, number: usize, round: &Finished, catalogue: &Catalogue) -> Option<bool> {
    let game = catalogue.game(&round.game);
    let board = game.map(|game| game.scoring.boards[(game.scoring.list_of)(&round.mode).0]);
    let score = game.map_or_else(
        || round.standing.score.to_string(),
        |game| (game.scoring.score)(round.standing.score),
    );
    let result = match round.standing.outcome {
        Outcome::Won => format!("{} {score}", icons::CHECK),
        _ => "Lost".to_owned(),
    };
    let row = Row::new(number, format!("{} {}", game.map_or("", |game| game.icon), round.title))
        .figure(result, 64.0);
    let player = if round.is_ranked() { shown_name(&round.name) } else { "Unranked".to_owned() };
    let row = row.figure(board.unwrap_or_default(), 96.0).words(player, 116.0);
    let row = row.figure(calendar::local_date(round.began), 120.0);
    let narrow = ui.available_width() < 600.0;
    let button_width = if narrow { 40.0 } else { 128.0 };
    let row_width = ui.available_width() - button_width - ui.spacing().item_spacing.x;
    ui.horizontal(|ui| {
        let opened = ui.add_sized([row_width, Row::HEIGHT], row.clickable()).clicked();
        let replay = Button::new("View Replay")
            .description(&round.title)
            .icon(icons::PLAY)
            .icon_only(narrow);
        let played = ui.add(replay.width(button_width).height(Row::HEIGHT - 4.0)).clicked();
        (opened || played).then_some(played)
    })
    .inner
}
