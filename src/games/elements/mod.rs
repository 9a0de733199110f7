//! Elementary: from hydrogen to all 118 elements. The rules are in `geo_vermonter_rules::elements`.

mod guide;
mod icons;
mod info;
mod options;
mod play;
mod quotation;
mod screens;
mod selection;

use bevy::prelude::*;
use geo_vermonter_rules::elements::Elementary;
use geo_vermonter_rules::endless::Endless;

use crate::session::{GameInfo, Playable, endless_session, load_on_opening};
use guide::LoadedGuide;

pub(crate) use options::ElementsOptions;

impl Playable for Elementary {
    fn info() -> GameInfo {
        info::info(plugin)
    }
}

fn plugin(app: &mut App) {
    load_on_opening(app, Elementary::ID, |_| LoadedGuide::load());
    app.add_plugins((
        endless_session::plugin::<Elementary>,
        play::plugin,
        quotation::plugin,
        screens::plugin,
    ));
}
