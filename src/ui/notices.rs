//! Messages in a strip under the nav bar. The game makes room for it, so it covers no control.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align, Frame, Label, Layout, Margin, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::{announce, clock};

use super::dialogs::{Dialogs, Page};
use super::layout::{NAV_HEIGHT, set_strip_height};
use super::redraw::Waker;
use super::schedule::Paint;
use super::widgets::names;
use crate::ui::theme::{Palette, icons};
use crate::ui::widgets;
use crate::ui::widgets::Button;

const NEWS_LIFE: Duration = Duration::from_secs(7);

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Notices { board: Arc::default(), waker });
    app.add_systems(EguiPrimaryContextPass, show_newest.after(Paint::Dialogs));
}

/// A state of affairs, whose notice stands until it is withdrawn or dismissed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Saving,
    Damage,
    /// Its notice also goes with the scene.
    Erasure,
    Login,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Done,
    News,
    Warning,
    About(Topic),
}

type Wording = Box<dyn Fn() -> String + Send>;

struct Notice {
    text: Wording,
    kind: Kind,
    posted: Duration,
    /// Until it is, it may be about the scene that is coming.
    is_seen: bool,
}

#[derive(Default)]
struct Board {
    notices: Vec<Notice>,
    /// What was last said of each, so that a dismissed notice does not come back.
    topics: BTreeMap<Topic, String>,
    news_is_held: bool,
}

/// Can be posted to from any thread.
#[derive(Resource, Clone)]
pub(crate) struct Notices {
    board: Arc<Mutex<Board>>,
    waker: Waker,
}

impl Notices {
    /// For what has gone wrong. It goes with the scene.
    pub(crate) fn post(&self, text: String) {
        self.add(text, Kind::Warning);
    }

    /// The same, but worded when it is shown: for a task, or before the language has come.
    pub(crate) fn post_with(&self, wording: impl Fn() -> String + Send + 'static) {
        self.add_with(Box::new(wording), Kind::Warning);
    }

    pub(crate) fn unplayable(&self, cause: impl std::fmt::Display) {
        let cause = cause.to_string();
        self.post_with(move || t!("notice-unplayable", cause = translated(&cause)));
    }

    /// For what went well, but must be read: where a file was put.
    pub(crate) fn tell(&self, text: String) {
        self.add(text, Kind::Done);
    }

    /// For how the saving of a file went.
    pub(crate) fn tell_or_post(&self, outcome: Result<String, String>) {
        match outcome {
            Ok(place) => self.tell(translated(place)),
            Err(cause) => self.post(widgets::sentence(cause)),
        }
    }

    /// For news that can be missed.
    pub(crate) fn mention(&self, text: String) {
        self.add(text, Kind::News);
        self.waker.wake_after(NEWS_LIFE);
    }

    /// Drops this frame's news, which would move the controls of a round under way.
    pub(crate) fn hold_news(&self) {
        self.board().news_is_held = true;
    }

    /// Says how a topic stands; `None` withdraws its notice.
    pub(crate) fn set(&self, topic: Topic, text: Option<String>) {
        let mut board = self.board();
        if board.topics.get(&topic) == text.as_ref() {
            return;
        }
        board.notices.retain(|notice| notice.kind != Kind::About(topic));
        board.topics.remove(&topic);
        if let Some(text) = text {
            board.topics.insert(topic, text.clone());
            drop(board);
            self.add(text, Kind::About(topic));
        }
    }

    /// Another round, game or player has come, and what was said of the last no longer applies.
    pub(crate) fn change_scene(&self) {
        let stands = |notice: &Notice| match notice.kind {
            Kind::About(topic) if topic != Topic::Erasure => true,
            _ => !notice.is_seen,
        };
        self.board().notices.retain(stands);
    }

    fn add(&self, text: String, kind: Kind) {
        self.add_with(Box::new(move || text.clone()), kind);
    }

    /// It takes the place of any earlier one of its kind.
    fn add_with(&self, text: Wording, kind: Kind) {
        announce::warn(&text());
        let mut board = self.board();
        board.notices.retain(|notice| notice.kind != kind);
        board.notices.push(Notice { text, kind, posted: clock::since_launch(), is_seen: false });
        self.waker.wake();
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn show_newest(
    mut contexts: EguiContexts,
    notices: Res<Notices>,
    mut dialogs: ResMut<Dialogs>,
) -> Result {
    let (context, mut board) = (contexts.ctx_mut()?, notices.board());
    let (is_held, now) = (std::mem::take(&mut board.news_is_held), clock::since_launch());
    board.notices.retain(|it| it.kind != Kind::News || (!is_held && now < it.posted + NEWS_LIFE));
    let Some(Notice { text, kind, is_seen, .. }) = board.notices.last_mut() else {
        set_strip_height(context, 0.0);
        return Ok(());
    };

    *is_seen = true;
    let (text, export, dismiss) = (text(), t!("notice-export"), t!("notice-dismiss"));
    let palette = Palette::of(context);
    let (icon, colour) = match kind {
        Kind::Done => (icons::CHECK_CIRCLE, palette.primary),
        Kind::News => (icons::TROPHY, palette.primary),
        _ => (icons::WARNING, palette.danger),
    };
    let room = context.content_rect().with_min_y(NAV_HEIGHT);
    let narrow = room.width() < widgets::NARROW;
    let mut ui = widgets::region(context, "notice", room);
    let mut done = false;
    let frame = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(12, 6));
    let strip = frame.show(&mut ui, |ui| {
        names::group(ui, Role::Group, &t!("notice-region"));
        ui.horizontal(|ui| {
            let button = |label, icon| Button::new(label).icon(icon).icon_only(narrow).height(36.0);
            let offers_export = matches!(kind, Kind::About(topic) if *topic != Topic::Login);
            let widths = if narrow { [40.0; 2] } else { [170.0, 104.0] };
            let buttons = widths[1] + if offers_export { widths[0] + 8.0 } else { 0.0 };
            ui.label(RichText::new(icon).size(20.0).color(colour));
            let size = [ui.available_width() - buttons - 10.0, 36.0].into();
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(size);
                ui.add(
                    Label::new(RichText::new(text).size(if narrow { 13.0 } else { 15.0 })).wrap(),
                );
            });
            let export = button(export.as_str(), icons::DOWNLOAD_SIMPLE).width(widths[0]);
            if offers_export && ui.add(export).clicked() {
                dialogs.open(Page::SAVED_DATA);
                done = true;
            }
            done |= ui.add(button(dismiss.as_str(), icons::X).width(widths[1])).clicked();
        });
    });
    let strip = strip.response.rect;
    ui.painter().hline(room.x_range(), strip.bottom() - 1.0, (2.0, colour));
    set_strip_height(context, strip.height());
    if done {
        board.notices.pop();
    }
    Ok(())
}
