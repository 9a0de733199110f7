//! The High Scores page: this device's, and the server's if there is one.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_saves::{Saves, Score};

use crate::session::{
    ActiveGame, GameInfo, GameRegistry, MapInUse, Request, SaveData, player_name,
};
use crate::shell::score_table::{Choice, Line, MOST_LISTED, table};
use crate::shell::server_pages::board::Boards;
use crate::ui::{Dialogs, widgets};

#[derive(Default)]
pub(super) struct Tabs {
    /// Everyone, everyone today, or this device, where there is a server.
    place: usize,
    choice: Choice,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (registry, active, map): (Res<GameRegistry>, Res<State<ActiveGame>>, Res<MapInUse>),
    (saves, mut boards): (Res<SaveData>, Option<Boards>),
    mut tabs: Local<Tabs>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some(game) = registry.game(active.id) else { return Ok(()) };
    if dialogs.just_opened() {
        boards.iter_mut().for_each(Boards::forget);
        tabs.choice = Choice::last_played(&saves, game, map.of(game.id));
    }
    let (tabs, mut next_page, mut asked) = (&mut *tabs, None, None);
    dialogs.show_page(contexts.ctx_mut()?, 580.0, |ui, height| {
        let top = ui.cursor().top();
        if let Some(map) = map.of(game.id).filter(|map| !map.id.is_empty()) {
            widgets::caption(ui, &map.name);
        }
        if boards.is_some() {
            let places = [t!("scores-everyone"), t!("scores-today"), t!("scores-device")];
            widgets::tabs(ui, &mut tabs.place, places);
        }
        let height = height - (ui.cursor().top() - top);
        match boards.as_mut().filter(|_| tabs.place < 2) {
            Some(boards) => {
                next_page = boards.show(ui, game, tabs.place == 1, &mut tabs.choice, height)
            }
            None if game.rounds.is_none() => {
                widgets::scroll(ui, height, |ui| asked = saved_games(ui, game, &saves))
            }
            None => asked = rounds(ui, game, &saves, &mut tabs.choice, height),
        }
    });
    if let Some(page) = next_page {
        dialogs.open(page);
    } else if let Some(request) = asked {
        requests.write(request);
        dialogs.close_page();
    }
    Ok(())
}

fn rounds(
    ui: &mut Ui,
    game: &GameInfo,
    saves: &Saves,
    choice: &mut Choice,
    height: f32,
) -> Option<Request> {
    let top = ui.cursor().top();
    let mode = choice.show(ui, &game.scoring, saves.modes(game.id).into_iter());
    let latest = saves.player().history().newest_first().next().map(|round| round.id);
    let scores = saves.high_scores(game.id, mode, MOST_LISTED).into_iter();
    let lines = scores.map(|Score { player, round }| Line {
        name: player_name(player),
        standing: round.standing,
        last_column: widgets::local_date(round.began),
        stands_out: latest == Some(round.id),
        on_click: Some(Request::Review {
            game: round.game.clone(),
            player: player.id().clone(),
            id: round.id,
            playing: false,
        }),
    });
    let mut asked = None;
    widgets::scroll(ui, height - (ui.cursor().top() - top), |ui| {
        asked = table(ui, &game.scoring, &t!("scores-date"), lines)
    });
    asked
}

/// Every player's saves are listed, but only one's own can be opened.
fn saved_games(ui: &mut Ui, game: &GameInfo, saves: &Saves) -> Option<Request> {
    let of_each =
        saves.players().map(|player| player.slots(game.id).map(move |slot| (player, slot)));
    let mut slots: Vec<_> =
        of_each.flatten().filter(|(_, slot)| slot.summary.is_ranked()).collect();
    slots.sort_by_key(|(_, slot)| slot.summary.standing.rank());
    let lines = slots.into_iter().map(|(player, slot)| {
        let is_own = player.id() == saves.player().id();
        let title = game.scoring.own_title(&slot.summary.title, slot.summary.standing);
        Line {
            name: player_name(player),
            standing: slot.summary.standing,
            last_column: title.map(translated).unwrap_or_default(),
            stands_out: is_own
                && player.open_slot(game.id).is_some_and(|open| open.key == slot.key),
            on_click: is_own.then_some(Request::OpenSave { game: game.id, key: Some(slot.key) }),
        }
    });
    table(ui, &game.scoring, "", lines)
}
