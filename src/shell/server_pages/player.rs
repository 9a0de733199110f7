//! Another player's page: their statistics, the replay behind a score, and a save to visit.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{message, t};
use geo_vermonter_protocol::{Player, Row};
use geo_vermonter_saves::Trouble;

use crate::online::{Account, Api, Call};
use crate::session::{GameRegistry, Request};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look};
use crate::ui::{BackgroundTask, Dialogs, Page, Waker, widgets};

pub(super) const PAGE: Page = Page { title: message!("page-player"), icon: icons::USER_CIRCLE };

#[derive(Resource, Default)]
pub(crate) struct PlayerPage {
    /// The row that was clicked, and its game.
    chosen: Option<(&'static str, Row)>,
    fetching: BackgroundTask<Result<Player, Trouble>>,
    player: Option<Player>,
    opening: BackgroundTask<Result<Request, Trouble>>,
    trouble: Option<Trouble>,
}

impl PlayerPage {
    pub(super) fn open(&mut self, game: &'static str, row: Row) -> Page {
        *self = Self { chosen: Some((game, row)), ..default() };
        PAGE
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut page): (ResMut<Dialogs>, ResMut<PlayerPage>),
    (account, registry, waker): (Res<Account>, Res<GameRegistry>, Res<Waker>),
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some((game, row)) = page.chosen.clone() else { return Ok(()) };
    let api = &account.api;
    if dialogs.just_opened() {
        page.fetching.begin(&waker, api.get(&["players", &row.name]).json());
    }
    match (page.fetching.collect(), page.opening.collect()) {
        (_, Some(Ok(request))) => {
            requests.write(request);
            dialogs.close_page();
            waker.wake();
        }
        (Some(Ok(player)), _) => page.player = Some(player),
        (Some(Err(trouble)), _) | (_, Some(Err(trouble))) => page.trouble = Some(trouble),
        (None, None) => {}
    }
    let (mut wanted, mut back) = (None, false);
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            widgets::heading(ui, &row.name, 22.0);
            ui.horizontal_wrapped(|ui| {
                let watch = t!("server-player-watch");
                let action = |label, icon| Button::new(label).icon(icon).look(Look::Primary);
                if let Some(number) =
                    row.record.filter(|_| ui.add(action(watch.as_str(), icons::PLAY)).clicked())
                {
                    wanted = Some((game.to_owned(), api.get(&["records", &number.to_string()])));
                }
                let has_one = page.player.as_ref().is_some_and(|player| player.has_city);
                for (id, label) in registry.iter().filter_map(|game| Some((game.id, game.visit?))) {
                    if has_one && ui.add(action(label, icons::TREE_EVERGREEN)).clicked() {
                        wanted = Some((id.to_owned(), api.get(&["players", &row.name, id])));
                    }
                }
                back = ui.add(Button::new(&t!("common-back"))).clicked();
            });
            page.trouble.iter().for_each(|trouble| widgets::error_text(ui, trouble));
            if let Some(player) = &page.player {
                wanted = wanted.take().or(statistics(ui, player, &registry, api));
            }
        });
    });
    if let Some((game, call)) = wanted {
        page.opening.begin(&waker, async move {
            Ok(Request::Watch { game, name: row.name, record: call.text().await? })
        });
    } else if back {
        dialogs.open(Page::HIGH_SCORES);
    }
    Ok(())
}

/// Returns the game and the call for a best round that was clicked.
fn statistics(
    ui: &mut Ui,
    player: &Player,
    registry: &GameRegistry,
    api: &Api,
) -> Option<(String, Call)> {
    widgets::muted(ui, t!("server-player-since", month = widgets::month(player.joined)));
    let mut clicked = None;
    for (played, game) in
        player.games.iter().filter_map(|played| Some((played, registry.game(&played.game)?)))
    {
        let caption = if game.rounds.is_some() {
            let (played_count, won_count) = (played.played, played.won);
            t!("server-player-tally", game = game.title, played_count, won_count)
        } else {
            game.title.to_string()
        };
        widgets::caption(ui, &caption);
        for (number, best) in (1..).zip(&played.bests) {
            let (board, list) = (game.scoring.list_of)(&best.mode);
            let name = [game.scoring.board_name(board), list].join("  ");
            let row = widgets::Row::new(number, name)
                .figure((game.scoring.score)(best.row.standing.score), 180.0)
                .unnumbered()
                .small();
            let response = ui.add(if best.row.record.is_some() { row.clickable() } else { row });
            if let Some(number) = best.row.record.filter(|_| response.clicked()) {
                clicked = Some((game.id.to_owned(), api.get(&["records", &number.to_string()])));
            }
        }
    }
    clicked
}
