//! What every game shares: the window, the look, the nav bar, saves and scores. It knows no game
//! by name; each lists itself in the [`Catalogue`].

mod accessibility;
pub(crate) mod archive;
mod art;
mod catalogue;
pub(crate) mod clock;
mod content;
pub(crate) mod download;
mod errand;
pub(crate) mod estate;
mod file_field;
mod history;
mod input_backlog;
mod keys;
mod ledger;
mod nav;
mod news;
mod notices;
mod online;
mod pages;
mod pointer;
mod replay;
mod requests;
mod rest;
mod rounds;
mod seat;
mod seeds;
mod settings;
mod signature;
mod speaker;
mod stage;
pub(crate) mod steward;
mod storage;
pub(crate) mod theme;
pub(crate) mod widgets;
mod window;

use bevy::prelude::*;

#[allow(unused_imports, reason = "only a browser needs to know where a widget is clipped")]
pub(crate) use accessibility::widget_rects;
pub(crate) use art::Art;
pub(crate) use catalogue::{Catalogue, Listing, Rounds, Scoring};
pub(crate) use content::load_on_opening;
pub(crate) use errand::Errand;
pub(crate) use estate::{Estate, Owner};
pub(crate) use file_field::FileField;
pub(crate) use history::{History, shown_name};
pub use input_backlog::InputBacklog;
pub(crate) use keys::{BriskKeys, Shortcut};
pub(crate) use nav::stage;
pub(crate) use news::News;
pub(crate) use notices::Notices;
pub(crate) use pages::{Dialogs, Page, about_links};
pub(crate) use replay::{Cue, Replay};
pub(crate) use requests::Request;
pub(crate) use rest::Waker;
pub(crate) use rounds::{Round, Saves};
pub(crate) use seat::{Friend, RoundIntent, Seat, Seated};
pub(crate) use seeds::Seeds;
pub(crate) use settings::Settings;
pub(crate) use signature::Signature;
pub(crate) use speaker::Speaker;
pub(crate) use stage::{OnStage, on_stage};
pub(crate) use steward::{Order, Orders};
pub(crate) use storage::Storage;
pub(crate) use window::{engine, run_on_one_thread, to_world};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>().init_resource::<InputBacklog>();
    app.add_plugins((
        window::plugin,
        rest::plugin,
        keys::plugin,
        pointer::plugin,
        notices::plugin,
        storage::plugin,
        settings::plugin,
        history::plugin,
        requests::plugin,
        news::plugin,
        nav::plugin,
        pages::plugin,
        stage::plugin,
        speaker::plugin,
        online::plugin,
    ));
    app.add_plugins((accessibility::plugin, crate::platform::clipboard::plugin));
}
