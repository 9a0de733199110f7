//! Words with Myself: sixty seconds to find words in a grid. The rules are in
//! `geo_vermonter_rules::words`.

mod hand;
mod library;
mod listing;
mod play;
mod screens;
mod timer;
mod verdict;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use geo_vermonter_rules::Game;
use geo_vermonter_rules::words::Words;

use crate::shell::{GivingUp, RoundGame, on_stage, round_flow};
use library::Library;
#[allow(unused_imports, reason = "browsers have no command line")]
pub(crate) use library::dictionary_of;

impl RoundGame for Words {
    const GIVING_UP: GivingUp = GivingUp {
        title: "End the Round?",
        outcome: "The words that you have found count, and the time that is left is lost.",
        button: "End It",
    };
}

/// Those that run only while this game is on stage, with its dictionary.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct OwnSystems;

pub(crate) fn plugin(app: &mut App) {
    let own = || OwnSystems.run_if(on_stage(Words::ID)).run_if(resource_exists::<Library>);
    app.configure_sets(Update, own()).configure_sets(EguiPrimaryContextPass, own());
    app.add_plugins((
        listing::plugin,
        round_flow::plugin::<Words>,
        library::plugin,
        timer::plugin,
        play::plugin,
        screens::plugin,
    ));
}
