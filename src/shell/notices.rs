//! Messages that stay on screen until the player dismisses them, and news that passes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Area, Order, RichText, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::theme::{self, Palette, icons};
use super::widgets::{self, Button, names};
use super::{Dialogs, Page, Waker, clock};

use crate::Paint;
use crate::platform::announce;

const PASSING: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Notices { texts: Arc::default(), waker });
    app.add_systems(EguiPrimaryContextPass, show_oldest.after(Paint::Dialogs));
}

#[derive(PartialEq)]
struct Notice {
    text: String,
    kind: Kind,
}

#[derive(PartialEq)]
enum Kind {
    Done,
    /// It goes by itself at this time.
    Passing(Duration),
    Warning,
    SavingInDoubt,
}

/// Can be posted to from any thread.
#[derive(Resource, Clone)]
pub(crate) struct Notices {
    texts: Arc<Mutex<Vec<Notice>>>,
    waker: Waker,
}

impl Notices {
    pub(crate) fn post(&self, text: String) {
        self.add(Notice { text, kind: Kind::Warning });
    }

    pub(crate) fn unplayable(&self, cause: impl std::fmt::Display) {
        self.post(format!("That cannot be played: {cause}."));
    }

    /// For what went well, but must be read: where a file was put.
    pub(crate) fn tell(&self, text: String) {
        self.add(Notice { text, kind: Kind::Done });
    }

    /// For news that can be missed. It replaces any earlier news.
    pub(super) fn mention(&self, text: String) {
        self.texts().retain(|notice| !matches!(notice.kind, Kind::Passing(_)));
        self.add(Notice { text, kind: Kind::Passing(clock::since_launch() + PASSING) });
        self.waker.wake_after(PASSING);
    }

    pub(super) fn post_offering_export(&self, text: String) {
        self.add(Notice { text, kind: Kind::SavingInDoubt });
    }

    fn add(&self, notice: Notice) {
        let mut texts = self.texts();
        if !texts.contains(&notice) {
            announce::warn(&notice.text);
            texts.push(notice);
            self.waker.wake();
        }
    }

    fn texts(&self) -> MutexGuard<'_, Vec<Notice>> {
        self.texts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn show_oldest(
    mut contexts: EguiContexts,
    notices: Res<Notices>,
    mut dialogs: ResMut<Dialogs>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let mut texts = notices.texts();
    texts.retain(
        |notice| !matches!(notice.kind, Kind::Passing(until) if until <= clock::since_launch()),
    );
    let Some(Notice { text, kind }) = texts.first() else { return Ok(()) };
    let (palette, screen) = (Palette::of(context), context.content_rect());
    // Where it covers no control: those are at the bottom of a narrow screen.
    let (corner, offset) = if screen.width() < widgets::NARROW {
        (Align2::LEFT_TOP, vec2(12.0, super::nav::HEIGHT + 12.0))
    } else {
        (Align2::LEFT_BOTTOM, vec2(20.0, -32.0))
    };
    let area =
        Area::new("notice".into()).order(Order::Tooltip).anchor(corner, offset).fade_in(false);
    let (icon, heading, colour) = match kind {
        Kind::Done => (icons::CHECK_CIRCLE, "Done", palette.primary),
        Kind::Passing(_) => (icons::TROPHY, "News", palette.primary),
        _ => (icons::WARNING, "Please note", palette.danger),
    };
    let card = widgets::card_frame(palette).stroke((2.0, colour));
    let shown = area.show(context, |ui| {
        names::group(ui, Role::Group, "Notice");
        card.show(ui, |ui| {
            ui.set_width((screen.width() - 64.0).min(380.0));
            let heading = RichText::new(format!("{icon} {heading}"));
            ui.label(heading.font(theme::bold(16.0)).color(colour));
            ui.label(text);
            ui.horizontal(|ui| {
                let export = *kind == Kind::SavingInDoubt
                    && ui.add(Button::new("Export My Games")).clicked();
                if export {
                    dialogs.open(Page::SAVED_DATA);
                }
                ui.add(Button::new("Dismiss")).clicked() || export
            })
            .inner
        })
    });
    if shown.inner.inner {
        texts.remove(0);
    }
    Ok(())
}
