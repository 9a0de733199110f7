//! What every game shares: the window, the look, the nav bar, saves and scores. It knows no game
//! by name; each lists itself in the [`Catalogue`].

mod accessibility;
mod art;
mod catalogue;
pub(crate) mod clock;
mod content;
mod deal_requests;
pub(crate) mod download;
pub(crate) mod endless_session;
mod errand;
mod file_field;
mod input_backlog;
mod keys;
mod name_form;
mod nav;
mod news;
mod notices;
mod online;
mod pages;
mod pointer;
mod replay;
mod requests;
mod rest;
mod round;
pub(crate) mod round_flow;
mod round_game;
mod round_session;
mod save_data;
mod score_name;
mod seeds;
mod settings;
mod slip_guard;
mod speaker;
mod stage;
pub(crate) mod theme;
pub(crate) mod widgets;
mod window;

use bevy::prelude::*;

#[allow(unused_imports, reason = "only a browser needs to know where a widget is clipped")]
pub(crate) use accessibility::widget_rects;
pub(crate) use art::Art;
pub(crate) use catalogue::{Catalogue, Listing, Rounds, Scoring};
pub(crate) use content::load_on_opening;
pub(crate) use deal_requests::{Deal, DealRequests};
pub(crate) use endless_session::{EndlessControl, EndlessSession};
pub(crate) use errand::Errand;
pub(crate) use file_field::FileField;
pub use input_backlog::InputBacklog;
pub(crate) use keys::{BriskKeys, Shortcut};
pub(crate) use name_form::NameForm;
pub(crate) use nav::{below_nav, stage};
pub(crate) use news::News;
pub(crate) use notices::Notices;
pub(crate) use pages::{Dialogs, Page, about_links};
pub(crate) use replay::Replay;
pub(crate) use requests::Request;
pub(crate) use rest::Waker;
pub(crate) use round::Round;
pub(crate) use round_game::{Cue, GivingUp, RoundGame, RoundIntent};
pub(crate) use round_session::{Friend, RoundSession};
pub(crate) use save_data::{SaveData, SavesWatch};
pub(crate) use score_name::ScoreName;
pub(crate) use seeds::{Seeds, random};
pub(crate) use settings::Settings;
pub use slip_guard::SlipGuard;
pub(crate) use speaker::Speaker;
pub(crate) use stage::{OnStage, on_stage};
pub(crate) use window::{engine, run_on_one_thread, to_world};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>().init_resource::<InputBacklog>().init_resource::<SlipGuard>();
    app.add_message::<RoundIntent>();
    app.add_plugins((
        window::plugin,
        rest::plugin,
        keys::plugin,
        pointer::plugin,
        notices::plugin,
        save_data::plugin,
        settings::plugin,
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
