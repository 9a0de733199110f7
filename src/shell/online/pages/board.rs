//! The server's side of High Scores, which refreshes itself as others play.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use geo_vermonter_protocol::Board;
use geo_vermonter_saves::Trouble;

use super::player::Profile;
use crate::shell::online::Account;
use crate::shell::online::live::Change;
use crate::shell::online::sync::Syncing;
use crate::shell::pages::score_table::{Choice, Line, table};
use crate::shell::{Errand, Listing, Page, Waker, clock, widgets};

/// A busy server's notices cost one request in this long.
const PACE: Duration = Duration::from_millis(500);

#[derive(Clone, PartialEq)]
struct Question {
    game: &'static str,
    mode: String,
    today: bool,
}

#[derive(Default)]
pub(in crate::shell) struct Shown {
    asked: Option<Question>,
    asked_at: Duration,
    stale: bool,
    errand: Errand<Result<Board, Trouble>>,
    board: Option<Board>,
    trouble: Option<Trouble>,
}

/// A system that takes this as an `Option` has `None` where there is no server.
#[derive(SystemParam)]
pub(in crate::shell) struct Boards<'w, 's> {
    account: Res<'w, Account>,
    syncing: Res<'w, Syncing>,
    profile: ResMut<'w, Profile>,
    waker: Res<'w, Waker>,
    changes: MessageReader<'w, 's, Change>,
    shown: Local<'s, Shown>,
}

impl Boards<'_, '_> {
    pub(in crate::shell) fn forget(&mut self) {
        *self.shown = default();
    }

    /// Returns the page to open, if a row was clicked.
    pub(in crate::shell) fn show(
        &mut self,
        ui: &mut Ui,
        game: &Listing,
        today: bool,
        choice: &mut Choice,
        height: f32,
    ) -> Option<Page> {
        let top = ui.cursor().top();
        let modes = self.shown.board.iter().flat_map(|board| &board.modes).map(String::as_str);
        let mode = choice.show(ui, &game.scoring, modes).to_owned();
        self.refresh(Question { game: game.id, mode: mode.clone(), today });

        self.shown.trouble.iter().for_each(|trouble| widgets::complaint(ui, trouble));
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
                .unwrap_or_default()
                .to_owned(),
            stands_out: Some(&row.name) == self.account.name.as_ref(),
            on_click: Some(row),
        });
        let mut clicked = None;
        widgets::scroll(ui, height - (ui.cursor().top() - top), |ui| {
            clicked = table(ui, &game.scoring, "", lines);
            let login = if self.account.name.is_some() {
                ""
            } else {
                " Log in under Account to join them."
            };
            if let Some(why) =
                self.syncing.decisions.why_unranked(game.id).filter(|_| login.is_empty())
            {
                widgets::muted(ui, format!("Your latest is saved, but not ranked. {why}"));
            }
            widgets::muted(ui, format!("Each player's best, live. Choose one to see more.{login}"));
        });
        Some(self.profile.open(game.id, clicked?.clone()))
    }

    fn refresh(&mut self, question: Question) {
        let (shown, now) = (&mut *self.shown, clock::since_launch());
        match shown.errand.collect() {
            Some(Ok(board)) => {
                (shown.board, shown.trouble) = (Some(board), None);
                self.waker.wake();
            }
            Some(Err(trouble)) => shown.trouble = Some(trouble),
            None => {}
        }
        let concerns_it =
            |change: &&Change| change.0.as_ref().is_none_or(|notice| notice.game == question.game);
        shown.stale |= self.changes.read().filter(concerns_it).count() > 0;
        let due = shown.stale && !shown.errand.is_under_way() && now >= shown.asked_at + PACE;
        if due || shown.asked.as_ref() != Some(&question) {
            let call = self
                .account
                .api
                .get(&["leaderboards", question.game])
                .query("period", if question.today { "today" } else { "all" });
            let call =
                if question.mode.is_empty() { call } else { call.query("mode", &question.mode) };
            shown.errand.begin(&self.waker, call.json());
            (shown.asked, shown.asked_at, shown.stale) = (Some(question), now, false);
        } else if shown.stale {
            self.waker.wake_within(PACE);
        }
    }
}
