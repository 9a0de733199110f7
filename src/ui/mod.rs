//! The look, the widgets, keys, notices and sound. It knows no game and no save.

mod accessibility;
mod alphabets;
mod art;
mod background_task;
mod dialogs;
mod drawing;
mod file_field;
mod frame_pace;
mod input_backlog;
mod keyboard;
mod keys;
mod language;
mod layout;
mod notices;
mod pointer;
mod reconcile;
mod redraw;
mod schedule;
mod settings;
mod slip_guard;
mod speaker;
mod status_line;
mod storage;
pub(crate) mod theme;
mod units;
pub(crate) mod widgets;
mod window;

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        use web::plugin as system_bridges;
    }
    _ => {
        mod native;
        use native::plugin as system_bridges;
    }
}

use bevy::prelude::*;

pub(crate) use art::{ArtLoader, Picture, SpriteSheet, variation};
pub(crate) use background_task::BackgroundTask;
pub(crate) use dialogs::{Dialogs, Page};
pub(crate) use drawing::{Drawing, DrawingTexture, to_color};
pub(crate) use file_field::FileField;
pub(crate) use frame_pace::FramePace;
pub(crate) use keyboard::Keyboard;
pub(crate) use keys::{HeldKey, Shortcut, UnpacedKeys};
pub(crate) use language::LanguageInUse;
pub(crate) use layout::{NAV_HEIGHT, below_nav, game_area};
pub(crate) use notices::{Notices, Topic};
pub(crate) use reconcile::Reconciler;
pub(crate) use redraw::Waker;
pub(crate) use schedule::{Frame, Paint};
pub(crate) use settings::Settings;
pub(crate) use speaker::Speaker;
pub(crate) use status_line::StatusLine;
pub(crate) use storage::{Downloads, PlayerFiles};
pub(crate) use units::Units;
pub(crate) use window::{grid_transform, on_grid, run_on_one_thread, to_world};

pub use input_backlog::InputBacklog;
pub use language::SystemLocale;
pub use slip_guard::SlipGuard;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<InputBacklog>().init_resource::<SlipGuard>().init_resource::<Dialogs>();
    app.add_plugins((
        schedule::plugin,
        window::plugin,
        redraw::plugin,
        drawing::plugin,
        frame_pace::plugin,
        keys::plugin,
        pointer::plugin,
        notices::plugin,
        status_line::plugin,
        speaker::plugin,
        accessibility::plugin,
        alphabets::plugin,
        language::plugin,
        system_bridges,
    ));
}
