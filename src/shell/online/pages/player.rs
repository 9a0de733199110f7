//! Another player's page: their statistics, the replay behind a score, and a save to visit.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_protocol::{Player, Row};
use geo_vermonter_saves::Trouble;

use crate::shell::online::Account;
use crate::shell::online::api::{Api, Call};
use crate::shell::theme::icons;
use crate::shell::widgets::{self, Button, Look};
use crate::shell::{Catalogue, Dialogs, Errand, Page, Request, Waker};

pub(super) const PAGE: Page = Page { title: "Player", icon: icons::USER_CIRCLE };

#[derive(Resource, Default)]
pub(in crate::shell) struct Profile {
    /// The row that was clicked, and its game.
    chosen: Option<(&'static str, Row)>,
    fetching: Errand<Result<Player, Trouble>>,
    player: Option<Player>,
    opening: Errand<Result<Request, Trouble>>,
    trouble: Option<Trouble>,
}

impl Profile {
    pub(super) fn open(&mut self, game: &'static str, row: Row) -> Page {
        *self = Self { chosen: Some((game, row)), ..default() };
        PAGE
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut profile): (ResMut<Dialogs>, ResMut<Profile>),
    (account, catalogue, waker): (Res<Account>, Res<Catalogue>, Res<Waker>),
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some((game, row)) = profile.chosen.clone() else { return Ok(()) };
    let api = &account.api;
    if dialogs.just_opened() {
        profile.fetching.begin(&waker, api.get(&["players", &row.name]).json());
    }
    match (profile.fetching.collect(), profile.opening.collect()) {
        (_, Some(Ok(request))) => {
            requests.write(request);
            dialogs.close_page();
            waker.wake();
        }
        (Some(Ok(player)), _) => profile.player = Some(player),
        (Some(Err(trouble)), _) | (_, Some(Err(trouble))) => profile.trouble = Some(trouble),
        (None, None) => {}
    }
    let (mut wanted, mut back) = (None, false);
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            widgets::heading(ui, &row.name, 22.0);
            ui.horizontal_wrapped(|ui| {
                let action = |label, icon| Button::new(label).icon(icon).look(Look::Primary);
                if let Some(number) =
                    row.record.filter(|_| ui.add(action("Watch This Round", icons::PLAY)).clicked())
                {
                    wanted = Some((game.to_owned(), api.get(&["records", &number.to_string()])));
                }
                let has_one = profile.player.as_ref().is_some_and(|player| player.has_city);
                for (id, label) in
                    catalogue.games.iter().filter_map(|game| Some((game.id, game.visit?)))
                {
                    if has_one && ui.add(action(label, icons::TREE_EVERGREEN)).clicked() {
                        wanted = Some((id.to_owned(), api.get(&["players", &row.name, id])));
                    }
                }
                back = ui.add(Button::new("Back")).clicked();
            });
            profile.trouble.iter().for_each(|trouble| widgets::complaint(ui, trouble));
            if let Some(player) = &profile.player {
                wanted = wanted.take().or(statistics(ui, player, &catalogue, api));
            }
        });
    });
    if let Some((game, call)) = wanted {
        profile.opening.begin(&waker, async move {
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
    catalogue: &Catalogue,
    api: &Api,
) -> Option<(String, Call)> {
    widgets::muted(ui, format!("Here since {}.", widgets::month(player.joined)));
    let mut clicked = None;
    for (played, game) in
        player.games.iter().filter_map(|played| Some((played, catalogue.game(&played.game)?)))
    {
        let tally = if game.rounds.is_some() {
            format!(": {} played, {} won", played.played, played.won)
        } else {
            String::new()
        };
        widgets::caption(ui, &format!("{}{tally}", game.title));
        for (number, best) in (1..).zip(&played.bests) {
            let (board, list) = (game.scoring.list_of)(&best.mode);
            let name = [game.scoring.boards[board], &list].join("  ");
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
