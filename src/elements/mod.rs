//! Elementary: from hydrogen to all 118 elements. The rules are in `geo_vermonter_rules::elements`.

mod listing;
mod play;
mod quotation;
mod screens;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_vermonter_rules::elements::Elementary;
use geo_vermonter_rules::elements::guide::Guide;
use geo_vermonter_rules::endless::Endless;

use crate::platform::bundle::bundled;
use crate::shell::{endless_session, load_on_opening, on_stage};

#[derive(Resource, Deref)]
struct Handbook(Guide);

/// Those that run only while this game is on stage, with its guide.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct OwnSystems;

pub(crate) fn plugin(app: &mut App) {
    let own = || OwnSystems.run_if(on_stage(Elementary::ID)).run_if(resource_exists::<Handbook>);
    app.configure_sets(Update, own()).configure_sets(EguiPrimaryContextPass, own());
    load_on_opening(app, Elementary::ID, |_| async {
        let bytes = bundled!("data/guide/guide.tsv", geo_vermonter_data::ELEMENT_GUIDE).await?;
        Guide::from_bytes(&bytes).map(Handbook).map_err(|cause| cause.to_string())
    });
    app.add_plugins((
        listing::plugin,
        endless_session::plugin::<Elementary>,
        play::plugin,
        quotation::plugin,
        screens::plugin,
    ));
}
