//! Keeps the second half of a double press from whatever has taken the first one's place.
//! In a browser, `web/pointer.js` does the same for the elements that lie over the canvas.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Pos2};
use geo_vermonter_platform::clock;

use super::widgets::names;

/// Longer than a double tap, and shorter than reading a new screen.
const MOMENT: Duration = Duration::from_millis(400);
/// How far a finger strays between two taps.
const NEAR: f32 = 24.0;

/// It is public only for our own tests.
#[doc(hidden)]
#[derive(Resource, Default)]
pub struct SlipGuard {
    enter_held_until: Duration,
    second_enter_held_until: Duration,
    click: Option<Click>,
}

struct Click {
    control: Id,
    label: Option<Id>,
    at: Pos2,
    guarded_until: Duration,
}

impl SlipGuard {
    /// Whether Enter would be taken for a slip just now.
    pub fn holds_enter(&self) -> bool {
        clock::since_launch() < self.enter_held_until.max(self.second_enter_held_until)
    }

    /// Whether a click may be taken for a slip just now.
    pub fn watches_clicks(&self) -> bool {
        self.click.as_ref().is_some_and(|click| clock::since_launch() < click.guarded_until)
    }

    /// For when the screen has changed under the player's fingers.
    pub(crate) fn hold_enter(&mut self) {
        self.enter_held_until = clock::since_launch() + MOMENT;
    }

    /// For when the player has left that screen, so that there is nothing left to skip.
    pub(crate) fn release_enter(&mut self) {
        self.enter_held_until = Duration::ZERO;
    }

    /// For when Enter has closed a dialog.
    pub(super) fn hold_second_enter(&mut self) {
        self.second_enter_held_until = clock::since_launch() + MOMENT;
    }

    /// An Enter that follows it is no double press, however quickly it was typed.
    pub(super) fn note_other_key(&mut self) {
        self.second_enter_held_until = Duration::ZERO;
    }

    /// Notes what the last frame's click, if it had one, was on.
    pub(super) fn note_click(&mut self, context: &egui::Context) {
        let clicked = context.interaction_snapshot(|snapshot| snapshot.clicked);
        if let Some((control, at)) = clicked.zip(context.input(|it| it.pointer.interact_pos())) {
            let label = names::label_of(context, control);
            self.click =
                Some(Click { control, label, at, guarded_until: clock::since_launch() + MOMENT });
        }
    }

    /// Whether a press repeats a click on a control that is no longer there.
    pub(super) fn is_slip(&self, press: Pos2, context: &egui::Context) -> bool {
        let is_gone = |click: &Click| {
            let now = context.viewport(|it| it.prev_pass.widgets.get(click.control).copied());
            now.is_none_or(|it| !it.enabled || !it.rect.expand(NEAR).contains(press))
                || names::label_of(context, click.control) != click.label
        };
        let repeated = self.click.as_ref().filter(|click| click.at.distance(press) < NEAR);
        self.watches_clicks() && repeated.is_some_and(is_gone)
    }
}
