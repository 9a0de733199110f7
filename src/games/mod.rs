//! The games. Each folder implements `Playable` for its rules, and knows no other game.

mod city;
pub(crate) mod elements;
mod maze;
pub(crate) mod vermonter;
pub(crate) mod words;

use bevy::prelude::*;

use crate::session::{GameRegistry, Playable};

pub(crate) fn plugin(app: &mut App) {
    use geo_vermonter_rules::{
        city::City, elements::Elementary, maze::Maze, vermonter::Vermonter, words::Words,
    };
    GameRegistry::install(
        vec![Vermonter::info(), Words::info(), Maze::info(), Elementary::info(), City::info()],
        app,
    );
}
