//! The server's side of High Scores, which refreshes itself as others play.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::clock;
use geo_vermonter_protocol::Board;
use geo_vermonter_saves::Trouble;

use super::player::PlayerPage;
use crate::online::{Account, Change, Syncing};
use crate::session::GameInfo;
use crate::shell::score_table::{Choice, Line, table};
use crate::ui::{BackgroundTask, Page, Waker, widgets};

/// A busy server's notices cost one request in this long.
const PACE: Duration = Duration::from_millis(500);

#[derive(Clone, PartialEq)]
struct BoardQuery {
    game: &'static str,
    mode: String,
    today: bool,
}

#[derive(Default)]
pub(crate) struct BoardState {
    asked: Option<BoardQuery>,
    asked_at: Duration,
    stale: bool,
    task: BackgroundTask<Result<Board, Trouble>>,
    board: Option<Board>,
    trouble: Option<Trouble>,
}

/// A system that takes this as an `Option` has `None` where there is no server.
#[derive(SystemParam)]
pub(crate) struct Boards<'w, 's> {
    account: Res<'w, Account>,
    syncing: Res<'w, Syncing>,
    player_page: ResMut<'w, PlayerPage>,
    waker: Res<'w, Waker>,
    changes: MessageReader<'w, 's, Change>,
    shown: Local<'s, BoardState>,
}

impl Boards<'_, '_> {
    pub(crate) fn forget(&mut self) {
        *self.shown = default();
    }

    /// Returns the page to open, if a row was clicked.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        game: &GameInfo,
        today: bool,
        choice: &mut Choice,
        height: f32,
    ) -> Option<Page> {
        let top = ui.cursor().top();
        let modes = self.shown.board.iter().flat_map(|board| &board.modes).map(String::as_str);
        let mode = choice.show(ui, &game.scoring, modes).to_owned();
        self.refresh(BoardQuery { game: game.id, mode: mode.clone(), today });

        self.shown.trouble.iter().for_each(|trouble| widgets::error_text(ui, trouble));
        let Some(board) = self.shown.board.as_ref().filter(|board| {
            mode.is_empty() || (board.mode == mode && board.day.is_some() == today)
        }) else {
            ui.set_min_height(240.0);
            return None;
        };
        let lines = board.rows.iter().filter(|_| !mode.is_empty()).map(|row| Line {
            name: row.name.clone(),
            standing: row.standing,
            last_column: game
                .scoring
                .own_title(&row.title, row.standing)
                .map(translated)
                .unwrap_or_default(),
            stands_out: Some(&row.name) == self.account.name.as_ref(),
            on_click: Some(row),
        });
        let mut clicked = None;
        widgets::scroll(ui, height - (ui.cursor().top() - top), |ui| {
            clicked = table(ui, &game.scoring, "", lines);
            let help = t!("server-board-help");
            if self.account.name.is_none() {
                return widgets::muted(ui, format!("{help} {}", t!("server-board-log-in")));
            }
            if let Some(why) = self.syncing.decisions.why_unranked(game.id) {
                widgets::muted(ui, t!("server-board-unranked", why = translated(why)));
            }
            widgets::muted(ui, help);
        });
        Some(self.player_page.open(game.id, clicked?.clone()))
    }

    fn refresh(&mut self, query: BoardQuery) {
        let (shown, now) = (&mut *self.shown, clock::since_launch());
        match shown.task.collect() {
            Some(Ok(board)) => {
                (shown.board, shown.trouble) = (Some(board), None);
                self.waker.wake();
            }
            Some(Err(trouble)) => shown.trouble = Some(trouble),
            None => {}
        }
        let concerns_it =
            |change: &&Change| change.0.as_ref().is_none_or(|notice| notice.game == query.game);
        shown.stale |= self.changes.read().filter(concerns_it).count() > 0;
        let due = shown.stale && !shown.task.is_under_way() && now >= shown.asked_at + PACE;
        if due || shown.asked.as_ref() != Some(&query) {
            let call = self
                .account
                .api
                .get(&["leaderboards", query.game])
                .query("period", if query.today { "today" } else { "all" });
            let call = if query.mode.is_empty() { call } else { call.query("mode", &query.mode) };
            shown.task.begin(&self.waker, call.json());
            (shown.asked, shown.asked_at, shown.stale) = (Some(query), now, false);
        } else if shown.stale {
            self.waker.wake_within(PACE);
        }
    }
}
