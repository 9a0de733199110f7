//! The games. Each folder implements `Playable` for its rules, and knows no other game.

mod city;
pub(crate) mod elements;
mod maze;
pub(crate) mod vermonter;
pub(crate) mod words;

use bevy::prelude::*;

use crate::session::{GameInfo, GameRegistry, Playable};

pub(crate) fn plugin(app: &mut App) {
    fn info_of<G: Playable>() -> GameInfo {
        G::info()
    }
    GameRegistry::install(geo_vermonter_rules::for_every_game!(info_of).into(), app);
}
