//! Plays a record back, for any game: with pause, step, speed and a scrubber.

use std::time::Duration;

use bevy_egui::egui::{ScrollArea, Ui};
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::{Millis, Record};

use super::round_game::{Cue, RoundGame, RoundIntent};
use crate::ui::theme::icons;
use crate::ui::widgets::{Button, Look, Row};
use crate::ui::{Waker, widgets};

/// In the order in which the button gives them.
const SPEEDS: [(f32, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];

pub(crate) struct Replay<G: RoundGame> {
    record: Record<G>,
    /// The name of whoever played it, unless that is the player.
    pub(super) owner: Option<String>,
    /// The round after `shown` of its actions.
    game: G,
    shown: usize,
    speed: usize,
    /// `None` while paused.
    next_due: Option<Duration>,
}

impl<G: RoundGame> Replay<G> {
    /// Paused at the end.
    pub(crate) fn new(record: Record<G>, owner: Option<String>) -> Self {
        let shown = record.actions().len();
        Self { game: record.game_after(shown), record, owner, shown, speed: 0, next_due: None }
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    /// As "Move 2 of 5".
    pub(crate) fn progress(&self) -> String {
        t!("playback-progress", shown = self.shown, all = self.length())
    }

    pub(crate) fn cue(&mut self, cue: Cue, waker: &Waker) {
        let was_playing = self.next_due.take().is_some();
        match cue {
            Cue::PlayOrPause if was_playing => {}
            Cue::PlayOrPause => {
                self.seek(if self.shown == self.length() { 0 } else { self.shown });
                self.play_on(waker);
            }
            Cue::Step(by) => self.seek(self.shown.saturating_add_signed(by)),
            Cue::Seek(to) => self.seek(to),
            Cue::NextSpeed => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                if was_playing {
                    self.play_on(waker);
                }
            }
        }
    }

    /// Shows the next action if it is due.
    pub(crate) fn tick(&mut self, waker: &Waker) {
        if self.next_due.take_if(|due| *due <= clock::since_launch()).is_some() {
            self.seek(self.shown + 1);
            self.play_on(waker);
        }
    }

    pub(crate) fn controls(&self, ui: &mut Ui) -> Option<Cue> {
        let (pause, play, speed) = (t!("common-pause"), t!("playback-play"), t!("playback-speed"));
        let (back, forward) = (t!("playback-back"), t!("playback-forward"));
        let icon = |label, icon| Button::new(label).icon(icon).icon_only(true);
        let play = if self.next_due.is_some() {
            icon(pause.as_str(), icons::PAUSE)
        } else {
            icon(play.as_str(), icons::PLAY)
        };
        let pressed = widgets::button_row(
            ui,
            40.0,
            [
                (icon(back.as_str(), icons::SKIP_BACK), Cue::Step(-1)),
                (play.look(Look::Primary), Cue::PlayOrPause),
                (icon(forward.as_str(), icons::SKIP_FORWARD), Cue::Step(1)),
                (Button::new(SPEEDS[self.speed].1).description(&speed), Cue::NextSpeed),
            ],
        );
        let mut shown = self.shown;
        widgets::slider(ui, &t!("playback-move"), &mut shown, 0..=self.length());
        pressed.or((shown != self.shown).then_some(Cue::Seek(shown)))
    }

    /// The action that was shown last.
    pub(crate) fn latest(&self) -> Option<&(Millis, G::Action)> {
        self.record.actions().get(self.shown.checked_sub(1)?)
    }

    /// Every action with its time, in the room that is left. Clicking one goes to it.
    pub(crate) fn log(&self, ui: &mut Ui) -> Option<Cue> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area =
            ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(20.0);
        if self.next_due.is_some() {
            let above = self.shown as f32 * Row::SMALL_HEIGHT - ui.available_height() / 2.0;
            area = area.vertical_scroll_offset(above.max(0.0));
        }
        let mut clicked = None;
        area.show_rows(ui, Row::SMALL_HEIGHT, self.length(), |ui, in_sight| {
            for (number, (time, action)) in
                (in_sight.start + 1..).zip(&self.record.actions()[in_sight])
            {
                let row =
                    Row::new(number, translated(action)).figure(widgets::clock_time(*time), 48.0);
                if ui.add(row.stands_out(number == self.shown).small().clickable()).clicked() {
                    clicked = Some(Cue::Seek(number));
                }
            }
        });
        clicked
    }

    /// Its controls, what else can be done with the round, and its log if there is room.
    pub(crate) fn panel(&self, ui: &mut Ui) -> Option<RoundIntent> {
        widgets::caption(ui, &t!("playback-caption", progress = self.progress()));
        let cue = self.controls(ui);
        let commands = [
            (t!("common-share"), RoundIntent::Share),
            (t!("playback-repeat"), RoundIntent::Repeat),
            (t!("playback-close"), RoundIntent::Back),
        ];
        let command = widgets::button_row(
            ui,
            36.0,
            commands.iter().map(|(label, intent)| (Button::new(label), *intent)),
        );
        let sought = (ui.available_height() > 50.0).then(|| ui.scope(|ui| self.log(ui)).inner);
        command.or(cue.or(sought.flatten()).map(RoundIntent::Cue))
    }

    fn length(&self) -> usize {
        self.record.actions().len()
    }

    fn seek(&mut self, to: usize) {
        let to = to.min(self.length());
        if to < self.shown {
            (self.game, self.shown) = (self.record.game_after(0), 0);
        }
        for (at, action) in &self.record.actions()[self.shown..to] {
            // Each was allowed when it was written down.
            let _ = self.game.apply(*at, action);
        }
        self.shown = to;
    }

    fn play_on(&mut self, waker: &Waker) {
        if self.shown < self.length() {
            let wait = Duration::from_secs_f32(1.0 / G::REPLAY_PACE / SPEEDS[self.speed].0);
            self.next_due = Some(clock::since_launch() + wait);
            waker.wake_after(wait);
        }
    }
}
